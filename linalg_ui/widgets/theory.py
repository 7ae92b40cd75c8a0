"""A page's theory, folded until asked for."""

import streamlit as st

from linalg_ui.shell.links import flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import fold

THEORY = flag_field("theory")


def theory(state: PageState) -> None:
    with fold(state, THEORY, t("shell.theory"), "menu_book") as is_open:
        if is_open:
            st.markdown(t(f"{state.page}.theory"))
