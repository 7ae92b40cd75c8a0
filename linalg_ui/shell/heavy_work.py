"""Work that needs much time or memory waits its turn, visibly, so that it stalls nobody else."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from linalg_core import InputError, limits
from linalg_ui.shell.memory import make_room
from linalg_ui.text import t

_LIGHT_CELLS = 5_000
# One at a time leaves the second core to everyone's dragging and typing.
_turn = threading.Lock()


@contextmanager
def heavy_work(label: str, needs: int = 0) -> Iterator[None]:
    """`needs` is the most bytes that the work will add. With no room, it raises an InputError."""
    with st.spinner(label, show_time=True):
        notice = st.empty()
        while not _turn.acquire(timeout=1):
            notice.caption(t("shell.queued"))  # which also lets a newer run stop this one
        try:
            notice.empty()
            need_room(needs)
            yield
        finally:
            _turn.release()


def need_room(needs: int) -> None:
    """Work that learns its size on the way calls this inside `heavy_work`."""
    if not make_room(needs):
        raise InputError("server_full")


@contextmanager
def table_turn(place: DeltaGenerator, cells: int) -> Iterator[None]:
    """For work on so many cells, which waits only if they are many.

    Give it an empty container, so that the spinner comes and goes without moving what follows.
    """
    work = heavy_work(t("shell.working"), cells * limits.WORK_BYTES_PER_CELL)
    with place, work if cells > _LIGHT_CELLS else nullcontext():
        yield
