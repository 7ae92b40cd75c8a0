"""Runs a visitor's page again when something that it shows has changed on the server.

One thread looks on behalf of all pages, so a page that has no news costs no run.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from linalg_ui.shell import internals

# For what changes without an announcement, such as who is connected.
_LOOK_SECONDS = 2.0
# A burst of announcements is served by one look.
_REST_SECONDS = 0.02


@dataclass
class _Watch:
    look: Callable[[], object]
    seen: object
    wake: Callable[[], bool]
    not_before: float


_log = logging.getLogger(__name__)
_watches: dict[str, _Watch] = {}
_announced, _starting = threading.Event(), threading.Lock()


def announce() -> None:
    _announced.set()


def watch(look: Callable[[], object], seen: object, pause: float = 0, fragment: str = "") -> None:
    """Wakes the page, or its `fragment`, once `look` differs from `seen` and `pause` is over."""
    wake = internals.waker(fragment)
    _watches[internals.session_id()] = _Watch(look, seen, wake, time.monotonic() + pause)
    if _starting.acquire(blocking=False):  # never released, so that there is one thread
        threading.Thread(target=_keep_looking, name="news", daemon=True).start()
    if look() != seen:
        announce()


def stop_watching() -> None:
    _watches.pop(internals.session_id(), None)


def _keep_looking() -> None:
    while True:
        _announced.wait(_LOOK_SECONDS)
        _announced.clear()
        for session, each in _watches.copy().items():
            try:
                _look_for(session, each)
            except Exception:  # without this thread no class would move again
                _log.exception("A page could not be woken")
        time.sleep(_REST_SECONDS)


def _look_for(session: str, each: _Watch) -> None:
    if _watches.get(session) is not each:  # it has begun another run
        return
    if not internals.is_connected(session):  # a page runs again when its connection is back
        _watches.pop(session, None)
    elif each.look() != each.seen and not (time.monotonic() >= each.not_before and each.wake()):
        announce()
