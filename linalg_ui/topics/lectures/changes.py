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

_REFUSAL = ScratchKey[InputError | None](lambda: None)


@contextmanager
def _refusing(state: PageState) -> Iterator[None]:
    """Keeps a callback's error until the next change, since more runs follow at once."""
    state.scratch[_REFUSAL] = None
    try:
        yield
    except InputError as error:
        state.scratch[_REFUSAL] = error.without_frames()


def show_refusal(state: PageState) -> None:
    with st.container():
        if refusal := state.scratch[_REFUSAL]:
            st.error(explain(refusal))


def change(state: PageState, name: str, edit: Callable[[Lecture], Lecture]) -> None:
    with _refusing(state):
        library()[name].change(edit)


def open_lecture(state: PageState, name: str) -> None:
    """In the editor. The empty name goes back to the library."""
    state[EDITED], state[OPEN_SCENE], state.scratch[_REFUSAL] = name, 0, None


def create(state: PageState, lecture: Lecture) -> None:
    with _refusing(state):
        name = library().new_name()
        library()[name].change(lambda _: lecture.renumbered())
        open_lecture(state, name)
