"""Work that needs much time or memory waits its turn, visibly, so that it stalls nobody else."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import streamlit as st

from linalg_core import InputError, limits
from linalg_ui.shell import budget
from linalg_ui.shell.memory import make_room
from linalg_ui.shell.state import PageState
from linalg_ui.shell.turns import turn
from linalg_ui.text import t

T = TypeVar("T")

_LIGHT_CELLS = 5_000


@contextmanager
def heavy_work(label: str, needs: int = 0) -> Iterator[None]:
    """`needs` is the most bytes that the work will add. With no room, it raises an InputError."""
    with st.spinner(label, show_time=True):
        notice = st.empty()
        # The caption also lets a newer run stop this one.
        with turn(needs, make_room, lambda: notice.caption(t("shell.queued"))):
            notice.empty()
            yield


def more_room(needs: int) -> AbstractContextManager[None]:
    """Inside `heavy_work`, for work that learns its size on the way."""
    if not make_room(needs):
        raise InputError("server_full")
    return budget.promised(needs)


def remembered_in_turn(
    state: PageState,
    name: str,
    inputs: object,
    label: str,
    compute: Callable[[], T],
    needs: int = 0,
) -> T:
    """Stored before the turn ends, so that a click during the work does not throw it away."""

    def in_turn() -> T:
        with heavy_work(label, needs):
            return state.remembered(name, inputs, compute)

    return state.remembered(name, inputs, in_turn)


def computed(
    state: PageState, name: str, inputs: object, cells: int, compute: Callable[[], T]
) -> T:
    """A result on a table of so many cells: worked out, in turn if it is large, and remembered."""
    with st.container():  # the spinner comes and goes without moving what follows
        if cells > _LIGHT_CELLS:
            needs = cells * limits.WORK_BYTES_PER_CELL
            return remembered_in_turn(state, name, inputs, t("shell.working"), compute, needs)
        return state.remembered(name, inputs, compute)
