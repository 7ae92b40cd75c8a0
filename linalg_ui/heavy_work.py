"""Work that needs much time or memory waits its turn, visibly, so that it stalls nobody else."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from linalg_ui.state import PageState
from linalg_ui.text import t

T = TypeVar("T")

# One at a time leaves the second core to everyone's dragging and typing.
_turn = threading.Lock()
_LIGHT_CELLS = 5_000


@contextmanager
def heavy_work(label: str) -> Iterator[None]:
    with st.spinner(label, show_time=True):
        notice = st.empty()
        while not _turn.acquire(timeout=1):
            notice.caption(t("shell.queued"))  # also lets a newer run stop this one
        try:
            notice.empty()
            yield
        finally:
            _turn.release()


def computed(
    state: PageState, name: str, inputs: object, cells: int, compute: Callable[[], T]
) -> T:
    """A result on a table of so many cells: worked out, in turn if it is large, and remembered."""

    def in_turn() -> T:
        with heavy_work(t("shell.working")):
            return compute()

    with st.container():  # the spinner comes and goes without moving what follows
        return state.remembered(name, inputs, in_turn if cells > _LIGHT_CELLS else compute)
