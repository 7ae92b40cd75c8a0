"""A student's way into a live class."""

import streamlit as st

from linalg_core import InputError
from linalg_ui.app.run import run
from linalg_ui.classroom.live.phone import follow
from linalg_ui.classroom.live.roles import role
from linalg_ui.shell.address import ROOM, visit
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.press import press

FIELDS = ()

_MISTYPED = ScratchKey[InputError | None](lambda: None)


def render(state: PageState) -> None:
    own, code = role(), visit().site[ROOM]
    with st.container(key="following"):
        if own.seat:
            state.goal = t("join.in_class", code=code)
            follow(state, own.seat)
        else:
            _ask_for_code(state, code, own.refusal)


def _ask_for_code(state: PageState, code: str, refusal: InputError | None) -> None:
    def enter() -> None:
        try:
            visit().site[ROOM] = ROOM.read(session_value("typed-code"))
        except InputError as error:
            state.scratch[_MISTYPED] = error.without_frames()
        else:
            state.scratch[_MISTYPED] = None

    if error := state.scratch[_MISTYPED] or refusal:
        (st.info if error.code == "room_ended" else st.warning)(explain(error))
    with st.form("code", border=False):
        st.text_input(t("join.code"), code, max_chars=12, key="typed-code", autocomplete="off")
        press(t("join.enter"), "join", enter, submits=True, type="primary")


if __name__ == "__main__":
    run()
