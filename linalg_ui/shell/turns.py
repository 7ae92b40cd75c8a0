"""The queue for heavy work: one at a time, and only with room for it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from linalg_core import InputError
from linalg_ui.shell import budget

# One at a time leaves the second core to everyone's dragging and typing.
_turn = threading.Lock()
_queue: set[object] = set()
# How long work without room waits for the others in the queue to let go of their files.
_PATIENCE_SECONDS = 20
_LOOK_SECONDS = 1.0


def is_idle() -> bool:
    return not _queue


@contextmanager
def turn(
    needs: int, has_room: Callable[[int], bool], while_waiting: Callable[[], object]
) -> Iterator[None]:
    place = object()
    _queue.add(place)
    try:
        _acquire(needs, has_room, while_waiting)
        try:
            with budget.promised(needs):
                yield
        finally:
            _turn.release()
    finally:
        _queue.remove(place)


def _acquire(
    needs: int, has_room: Callable[[int], bool], while_waiting: Callable[[], object]
) -> None:
    deadline = None
    while True:
        while not _turn.acquire(timeout=_LOOK_SECONDS):
            while_waiting()
        is_admitted = False
        try:
            is_admitted = has_room(needs)
        finally:
            if not is_admitted:
                _turn.release()
        if is_admitted:
            return
        deadline = deadline or time.monotonic() + _PATIENCE_SECONDS
        if len(_queue) == 1 or time.monotonic() > deadline:
            raise InputError("server_full")
        while_waiting()
        time.sleep(_LOOK_SECONDS)
