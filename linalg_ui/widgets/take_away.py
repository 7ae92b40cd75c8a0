"""What leaves a page: its code, its LaTeX, and links that carry its matrix to other pages."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from linalg_ui import sitemap
from linalg_ui.address import visit
from linalg_ui.input_code import Attachment
from linalg_ui.links import flag_field
from linalg_ui.notebook import notebook
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import fold

CODE = flag_field("code")


def take_away(
    state: PageState,
    code: Callable[[], str],
    latex: Callable[[], str] | None = None,
    attachment: Attachment | None = None,
) -> None:
    with fold(
        state, CODE, t("take_away.title" if latex else "take_away.code_only"), "code"
    ) as is_open:
        if not is_open:
            return
        source = code()
        st.code(source, height="content" if source.count("\n") < 24 else 420)
        note = t(f"{state.page}.code_note")
        st.caption(note)
        if attachment:
            st.caption(t("take_away.attached", name=attachment.name))
        with st.container(horizontal=True, gap="xsmall"):
            _download(
                t("take_away.notebook"),
                partial(notebook, t(f"{state.page}.title"), note, source, attachment),
                f"{state.page}.ipynb",
                "application/x-ipynb+json",
            )
            if attachment:
                _download(attachment.name, attachment.content, attachment.name)
        if latex:
            st.code(latex(), language="latex", wrap_lines=True)


def carry(**links: tuple[str, Mapping[str, str]]) -> None:
    """Each link is a page and its parameters, labelled by its name under `take_away.carry`."""
    with st.container(horizontal=True, gap="xsmall", key="carry"):
        for name, (stem, parameters) in links.items():
            st.page_link(
                sitemap.page(stem),
                label=t(f"take_away.carry.{name}"),
                icon=":material/arrow_forward:",
                query_params={**parameters, **visit().site.parameters()},
            )


def _download(
    label: str, content: Callable[[], str | bytes], file_name: str, mime: str | None = None
) -> None:
    """The file is made only when it is asked for."""
    st.download_button(
        label, content, file_name, mime, on_click="ignore", icon=":material/download:"
    )
