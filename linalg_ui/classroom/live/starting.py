"""The button that turns a lecture into a live class."""

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.live.roles import role, start_class
from linalg_ui.shell.address import LECTURE, PROJECTOR, visit
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t

# The lecture that the lobby will begin.
UP_NEXT = Field("next", "", LECTURE.read, str)

_REFUSAL = ScratchKey[InputError | None](lambda: None)


def start_button(state: PageState, lecture: str, *, disabled: bool = False) -> None:
    def start() -> None:
        try:
            start_class()
        except InputError as error:
            state.scratch[_REFUSAL] = error.without_frames()
        else:
            state[UP_NEXT], visit().site[PROJECTOR] = lecture, True

    if role().room is None:  # the answers of one that has ended are still to be had
        st.button(t("live.start"), key=f"start-class-{lecture}", disabled=disabled, on_click=start)


def say_if_refused(state: PageState) -> None:
    if error := state.scratch.take(_REFUSAL):
        st.error(explain(error))
