"""Work that needs much time or memory waits its turn, visibly, so that it stalls nobody else."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from linalg_core import InputError
from linalg_ui.shell import budget
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

T = TypeVar("T")

# One at a time leaves the second core to everyone's dragging and typing.
_turn = threading.Lock()
_LIGHT_CELLS = 5_000


@contextmanager
def heavy_work(label: str, needs: int = 0) -> Iterator[None]:
    """`needs` is the most bytes that the work will add. With no room, it raises an InputError."""
    with st.spinner(label, show_time=True):
        notice = st.empty()
        while not _turn.acquire(timeout=1):
            notice.caption(t("shell.queued"))  # also lets a newer run stop this one
        try:
            notice.empty()
            if needs and needs > budget.room():
                raise InputError("server_full")
            yield
        finally:
            _turn.release()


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
            return remembered_in_turn(state, name, inputs, t("shell.working"), compute)
        return state.remembered(name, inputs, compute)
