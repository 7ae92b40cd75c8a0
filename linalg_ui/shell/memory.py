"""Settings and housekeeping of the server process, which all visitors share."""

import ctypes
import gc
import logging
import platform
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import count

import pyarrow
import streamlit as st
from threadpoolctl import threadpool_limits

from linalg_core import limits
from linalg_ui.shell import budget, internals
from linalg_ui.shell.address import Visit

_SWEEP_SECONDS = 3
_SWEEPS_PER_THAW = 40
_LULL_SECONDS, _LULLS_AWAITED = 0.05, 60
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8


@dataclass
class _Stay:
    session: str
    last_seen: float
    erase_session: Callable[[], None]


_log = logging.getLogger(__name__)
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_stays: dict[Visit, _Stay] = {}
_modules_when_frozen = 0
_setting_up = threading.Lock()
_has_run = threading.Event()


def look_after(visit: Visit) -> None:
    """Notes a finished run, so that what it leaves is freed. The first one sets the server up."""
    with _setting_up:  # a class's first runs end together, and `cache` would let each of them in
        _set_up()
    _has_run.set()
    _stays[visit] = _Stay(internals.session_id(), time.monotonic(), internals.session_eraser())
    if len(sys.modules) > _modules_when_frozen + 20:
        threadpool_limits(1)  # several SVDs that each want every core stall one another
        _refreeze()


def make_room(needs: int) -> bool:
    """Whether so many bytes fit, if need be without the results that nobody is looking at."""
    if budget.fits(needs):
        return True
    for visit, stay in _stays.copy().items():
        is_here = internals.is_connected(stay.session)
        for state in list(visit.pages.values()):
            if not is_here or state.page != visit.current:
                state.forget_results()
        if not is_here:
            internals.drop_downloads(stay.session)
    internals.drop_unused_downloads()
    _collect()
    return budget.fits(needs)


@cache
def _set_up() -> None:
    internals.take_runs_in_turn()
    internals.work_out_the_theme_once()
    internals.keep_uploads_in_memory((limits.FILE_MEGABYTES + 2) * 2**20)
    # Left alone, glibc and Arrow keep the arrays that each thread has freed.
    pyarrow.set_memory_pool(pyarrow.system_memory_pool())
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, 2**19)
        _glibc.mallopt(_M_ARENA_MAX, 2)
    gc.set_threshold(100_000)  # the sweeper collects, so Python need hardly ever
    threading.Thread(target=_sweep, name="sweeper", daemon=True).start()


def _refreeze() -> None:
    """Frozen, the objects that imports made cost a collection nothing.

    Freezing also catches live sessions, so it has to be undone and redone now and then.
    """
    global _modules_when_frozen
    _modules_when_frozen = len(sys.modules)
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _sweep() -> None:
    """Streamlit's own collection after every run took 40% of a busy server's time."""
    for sweep in count(1):
        time.sleep(_SWEEP_SECONDS)
        try:
            _sweep_once(thaw=sweep % _SWEEPS_PER_THAW == 0)
        except Exception:  # without this thread nothing would ever be freed again
            _log.exception("A sweep failed")


def _sweep_once(*, thaw: bool) -> None:
    internals.drop_unused_downloads()
    has_forgotten = forget_those_who_left(internals.is_connected, time.monotonic())
    if thaw:
        _refreeze()
    if thaw or has_forgotten or _has_run.is_set():
        _wait_for_a_lull()
        _collect(only_young=not has_forgotten)


def _wait_for_a_lull() -> None:
    """A collection would hold up the pages that a class's next scene has just woken."""
    for _ in range(_LULLS_AWAITED):
        _has_run.clear()
        time.sleep(_LULL_SECONDS)
        if not _has_run.is_set():
            return


def _collect(*, only_young: bool = False) -> None:
    """What runs leave is young. Looking through every visitor's objects takes far longer."""
    gc.collect(1 if only_young else 2)
    if _glibc:
        _glibc.malloc_trim(0)


def forget_those_who_left(is_connected: Callable[[str], bool], now: float) -> bool:
    """Returns whether there were any."""
    has_forgotten = False
    for visit, stay in _stays.copy().items():
        if is_connected(stay.session):
            stay.last_seen = now
        elif now - stay.last_seen > _seconds_kept():
            visit.forget()
            stay.erase_session()
            del _stays[visit]
            has_forgotten = True
    return has_forgotten


def _seconds_kept() -> float:
    """A visitor may have left a whole sweep after being seen, and Streamlit counts from then."""
    return float(st.get_option("server.disconnectedSessionTTL")) + 2 * _SWEEP_SECONDS
