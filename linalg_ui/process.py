"""Settings of the server process, which all visitors share."""

import gc
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st
from threadpoolctl import threadpool_limits

from linalg_ui.state import PageState
from linalg_ui.text import t

T = TypeVar("T")

_REFREEZE_SECONDS = 120
_heavy_slots = threading.Semaphore(2)
_tuned = {"modules": 0.0, "time": 0.0}


def keep_tuned() -> None:
    """Repeat after new imports, which bring objects and BLAS libraries of their own.

    Streamlit collects all garbage after every run, 85 ms unless long-lived objects are frozen.
    Freezing also catches live sessions, so now and then everything is thawed and collected.
    """
    imported = len(sys.modules) > _tuned["modules"] + 20
    if imported or time.monotonic() > _tuned["time"] + _REFREEZE_SECONDS:
        _tuned.update(modules=len(sys.modules), time=time.monotonic())
        threadpool_limits(1)  # several SVDs that each want every core stall one another
        gc.unfreeze()
        gc.collect()
        gc.freeze()


def computed(state: PageState, name: str, inputs: object, compute: Callable[[], T]) -> T:
    """A result on a visitor's table: worked out in turn, and then remembered."""

    def in_turn() -> T:
        with heavy_work(t("shell.working")):
            return compute()

    with st.container():  # the spinner comes and goes without moving what follows
        return state.remembered(name, inputs, in_turn)


@contextmanager
def heavy_work(label: str) -> Iterator[None]:
    """Take a turn at work that needs much time or memory, with a visible wait."""
    with st.spinner(label, show_time=True):
        notice = st.empty()
        while not _heavy_slots.acquire(timeout=1):
            notice.caption(t("shell.queued"))  # also lets a newer run stop this one
        try:
            notice.empty()
            yield
        finally:
            _heavy_slots.release()
