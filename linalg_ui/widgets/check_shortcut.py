"""A tool that leads to "Check my work", which on a phone lies two screens down, past the answer."""

import streamlit as st

from linalg_ui.components.bridge import renderer
from linalg_ui.shell.address import visit
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.press import press

_IS_WANTED = ScratchKey[bool](bool)


def shortcut(state: PageState, tools: Slot, fold: Field[bool]) -> None:
    def go() -> None:
        state[fold], state.scratch[_IS_WANTED] = True, True

    with tools:
        press(t("check.tool"), "to-own-work", go, type="tertiary", icon=":material/fact_check:")


def scroll_if_wanted(state: PageState) -> None:
    if state.scratch.take(_IS_WANTED):
        with st.container(key="hidden-scroll"):
            renderer("widgets/check_shortcut.js")(key="scroll", data=visit().runs)
