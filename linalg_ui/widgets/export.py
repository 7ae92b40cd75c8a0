"""What leaves a page: its code, a notebook of it, and its result in LaTeX."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from linalg_ui.shell.links import flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.download import download
from linalg_ui.writing.input_code import Attachment
from linalg_ui.writing.notebook import notebook

CODE = flag_field("code")
_ATTACHMENT_BYTES_PER_CELL = 20
# The attachment in Base64, in the copies that writing it as JSON makes.
_NOTEBOOK_BYTES_PER_CELL = 36


@dataclass(frozen=True)
class Export:
    """Nothing is written until its fold is opened."""

    code: Callable[[], str]
    latex: Callable[[], str] | None = None
    attachment: Attachment | None = None
    cells: int = 0
    """How many numbers the attachment holds."""


def export_fold(state: PageState, export: Export) -> None:
    code, latex, attachment = export.code, export.latex, export.attachment
    with fold(state, CODE, t("export.title" if latex else "export.code_only"), "code") as is_open:
        if not is_open:
            return
        source = code()
        st.code(source, height="content" if source.count("\n") < 24 else 420)
        note = t(f"{state.page}.code_note")
        st.caption(note)
        if attachment:
            st.caption(t("export.attached", name=attachment.name))
        with st.container(horizontal=True, gap="xsmall"):
            download(
                t("export.notebook"),
                partial(notebook, t(f"{state.page}.title"), note, source, attachment),
                f"{state.page}.ipynb",
                "application/x-ipynb+json",
                needs=export.cells * _NOTEBOOK_BYTES_PER_CELL,
            )
            if attachment:
                needs = export.cells * _ATTACHMENT_BYTES_PER_CELL
                download(attachment.name, attachment.content, attachment.name, needs=needs)
        if latex:
            st.code(latex(), language="latex", wrap_lines=True)
