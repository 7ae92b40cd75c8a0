"""A page's theory, folded until asked for."""

import streamlit as st

from linalg_ui.links import flag_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.prediction import is_asking

THEORY = flag_field("theory")


def theory(state: PageState) -> None:
    if is_asking(state) or state.withholds_answer:
        return
    with fold(state, THEORY, t("shell.theory"), "menu_book") as is_open:
        if is_open:
            st.markdown(t(f"{state.page}.theory"))
