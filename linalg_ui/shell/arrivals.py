"""Uploads come in only as fast as they are read. The rest wait in their browsers."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from linalg_ui.shell import budget, turns

# Unread files may always take this much, and more where that leaves room to read them.
_LEAST_SHARE = 30 * budget.MEGABYTE
_ROOM_TO_READ = 300 * budget.MEGABYTE
# With nothing to read for so long, the files ahead are slow or abandoned, and are not waited for.
_LULL_SECONDS = 3.0
# A file waits for this many times its size to be free, so that it starves none before it.
_ROOM_PER_BYTE = 6
# How long it waits for slow files on their way.
_PATIENCE_SECONDS = 120
_LOOK_SECONDS = 0.2


@dataclass(frozen=True, eq=False)
class Arrival:
    name: str
    data: bytes

    def __post_init__(self) -> None:
        _unread[id(self)] = self


_unread = WeakValueDictionary[int, Arrival]()


class Door:
    """Used only from the server's event loop."""

    def __init__(self, unclaimed: Callable[[], int], has_room: Callable[[int], bool]) -> None:
        self._unclaimed, self._has_room = unclaimed, has_room
        self._on_the_way = 0
        self._last_busy = 0.0

    @asynccontextmanager
    async def admission(self, size: int) -> AsyncIterator[bool]:
        """Waits until a file of this size may come in. Gives False if there will be no room."""
        if not await self._wait(size):
            yield False
            return
        self._on_the_way += size
        try:
            with budget.promised(size):
                yield True
        finally:
            self._on_the_way -= size
            self._last_busy = time.monotonic()

    async def _wait(self, size: int) -> bool:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while size > budget.ORDINARY:
            now, room = time.monotonic(), budget.room()
            if not turns.is_idle():
                self._last_busy = now
            is_lull = now - self._last_busy > _LULL_SECONDS
            ahead = self._on_the_way + self._unclaimed() + _unread_bytes()
            has_share = ahead + size <= max(_LEAST_SHARE, room + ahead - _ROOM_TO_READ)
            if _ROOM_PER_BYTE * size <= room and (has_share or not ahead or is_lull):
                break
            if is_lull and (not self._on_the_way or now > deadline):
                # Waiting will bring no more room. A file is copied once as it is handed over.
                if not self._has_room(2 * size):
                    return False
                break
            await asyncio.sleep(_LOOK_SECONDS)
        self._last_busy = time.monotonic()
        return True


def _unread_bytes() -> int:
    arrivals = [reference() for reference in _unread.valuerefs()]  # other threads add to it
    return sum(len(arrival.data) for arrival in arrivals if arrival)
