"""A page's code as a Jupyter notebook."""

import json
from base64 import b64encode

from linalg_ui.writing.input_code import Attachment, file_line


def notebook(title: str, note: str, code: str, attachment: Attachment | None = None) -> str:
    imports, _, body = code.partition("\n\n")
    cells: list[dict[str, object]] = [{"cell_type": "markdown", "source": f"# {title}\n\n{note}"}]
    if attachment:
        opening = file_line(attachment.name)
        lines = ["file = io.BytesIO(attached)" if x == opening else x for x in body.split("\n")]
        held = f"attached = base64.b64decode('{b64encode(attachment.content()).decode()}')"
        folded = {"metadata": {"jupyter": {"source_hidden": True}, "cellView": "form"}}
        cells += [
            _code_cell(f"import base64\nimport io\n{imports}"),
            _code_cell(f"# {attachment.name}\n{held}") | folded,
            _code_cell("\n".join(lines)),
        ]
    else:
        cells += [_code_cell(imports), _code_cell(body)]
    document = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}
        },
        "cells": [
            {"id": f"cell-{index}", "metadata": {}, **cell} for index, cell in enumerate(cells)
        ],
    }
    return json.dumps(document, ensure_ascii=False, indent=1)


def _code_cell(source: str) -> dict[str, object]:
    return {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
