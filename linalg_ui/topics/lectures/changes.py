"""Which lecture and scene are being edited, and how a change reaches them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures.model import Lecture
from linalg_ui.classroom.lectures.own import library
from linalg_ui.shell.address import EDITED, OPEN_SCENE
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain

# The place is the id of the scene that was being changed, or 0.
_REFUSAL = ScratchKey[tuple[int, InputError] | None](lambda: None)


@contextmanager
def refusing(state: PageState, place: int = 0) -> Iterator[None]:
    """Keeps a callback's error for `show_refusal` at the same place."""
    try:
        yield
    except InputError as error:
        state.scratch[_REFUSAL] = place, error.without_frames()


def show_refusal(state: PageState, place: int = 0) -> None:
    """It stays until the next change, since the browser's receipt runs the page again at once."""
    with st.container():
        if (refusal := state.scratch[_REFUSAL]) and refusal[0] == place:
            st.error(explain(refusal[1]))


def change(state: PageState, name: str, edit: Callable[[Lecture], Lecture], place: int = 0) -> None:
    state.scratch[_REFUSAL] = None
    with refusing(state, place):
        library()[name].change(edit)


def open_lecture(state: PageState, name: str) -> None:
    """In the editor. The empty name goes back to the library."""
    state[EDITED], state[OPEN_SCENE], state.scratch[_REFUSAL] = name, 0, None


def create(state: PageState, lecture: Lecture) -> None:
    with refusing(state):
        name = library().new_name()
        library()[name].change(lambda _: lecture.renumbered())
        open_lecture(state, name)
