"""Worked steps on a projector, where the clicker shows one frame at a time."""

from functools import partial

import streamlit as st

from linalg_core.steps.frames import frames_of
from linalg_core.steps.terms import Solution
from linalg_ui.classroom.lectures.position import position_on, progress_of
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press
from linalg_ui.widgets.steps import REACHED, show_frame

# The state's generation and its input when the board was last drawn.
_LAST_SEEN = ScratchKey[tuple[int, object]](lambda: (-1, None))


def show_board(state: PageState, solution: Solution, places: int) -> tuple[int, int]:
    """Returns how many frames have been shown, and how many there are."""
    frames, here = frames_of(solution), position_on(state)
    count = reached = len(frames)
    if here is None:
        _start_again_after_an_edit(state)
        reached = min(state[REACHED], count)
    elif state.sight.withholds_answer:
        reached = min(progress_of(state, here).steps, count - 1)
    show_frame(solution, frames[reached - 1] if reached else None, places)
    if here is None:  # in a lecture, the scene's buttons do this
        with st.container(horizontal=True, gap="xsmall"):
            for name, label, target in (
                ("previous", "previous", reached - 1),
                ("next", "next_step", reached + 1),
            ):
                with st.container(key=f"{name}-scene", width="content"):
                    press(
                        t(f"lectures.{label}"),
                        f"{name}-frame",
                        partial(state.__setitem__, REACHED, target),
                        about=lambda: state[REACHED],
                        disabled=not 0 <= target <= count,
                        type="primary" if name == "next" else "secondary",
                    )
    return reached, count


def _start_again_after_an_edit(state: PageState) -> None:
    generation, subject = state.scratch[_LAST_SEEN]
    if generation == state.generation and subject != state.subject():
        state[REACHED] = 0
    state.scratch[_LAST_SEEN] = state.generation, state.subject()
