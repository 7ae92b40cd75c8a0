"""A page's code as a Jupyter notebook."""

import json


def notebook(title: str, note: str, code: str) -> str:
    imports, _, body = code.partition("\n\n")
    cells: list[dict[str, object]] = [{"cell_type": "markdown", "source": f"# {title}\n\n{note}"}]
    for source in (imports, body):
        cells.append(
            {"cell_type": "code", "source": source, "execution_count": None, "outputs": []}
        )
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
