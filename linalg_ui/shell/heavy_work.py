"""Work that needs much time or memory waits its turn, visibly, so that it stalls nobody else."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from linalg_core import InputError, limits
from linalg_ui.shell import budget
from linalg_ui.shell.memory import make_room
from linalg_ui.shell.turns import turn
from linalg_ui.text import t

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


@contextmanager
def table_turn(place: DeltaGenerator, cells: int) -> Iterator[None]:
    """For work on so many cells, which waits only if they are many.

    Give it an empty container, so that the spinner comes and goes without moving what follows.
    """
    work = heavy_work(t("shell.working"), cells * limits.WORK_BYTES_PER_CELL)
    with place, work if cells > _LIGHT_CELLS else nullcontext():
        yield
