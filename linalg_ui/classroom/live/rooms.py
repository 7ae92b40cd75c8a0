"""The classes of this server, and who may enter which.

A room's code is worked out from the lecturer's secret. So after a restart the secret opens the same
room again with nothing stored here, and the code alone opens nothing.
"""

import hashlib
import re
import threading
import time
from collections.abc import Callable

from linalg_core import InputError, limits
from linalg_core.reading.class_code import CODE_LENGTH, SIGNS
from linalg_ui.classroom.live.record import Record, from_copy
from linalg_ui.classroom.live.room import Clock, Room, Seat

_TOKEN = re.compile(r"[0-9a-f]{32}")
# When every room is taken, one that has been empty this long makes way.
_DESERTED_SECONDS = 120


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(_TOKEN.fullmatch(text))


class Rooms:
    def __init__(self, announce: Callable[[], None], clock: Clock = time.time) -> None:
        self._announce, self._clock = announce, clock
        self._lock, self._deriving = threading.RLock(), threading.Lock()
        self._by_secret: dict[str, Room] = {}

    def start(self, secret: str, leader: str) -> Room:
        record = Record(self._code_of(secret), self._clock(), leader)
        return self.serve(secret, Room(record, self._clock, self._announce))

    def find(self, secret: str) -> Room | None:
        self.forget_old()
        return self._by_secret.get(secret)

    def restored(self, secret: str, copy: str) -> Room | None:
        """The room that a browser's copy holds, if this is its secret. It is not yet served."""
        record = from_copy(copy)
        if record is None or record.code != self._code_of(secret):
            return None
        record.has_ended |= self._is_over(record)
        return Room(record, self._clock, self._announce)

    def serve(self, secret: str, room: Room) -> Room:
        """Lets phones find it. If another tab was quicker, that tab's room is returned."""
        with self._lock:
            if found := self.find(secret):
                return found
            if self._with_code(room.code):  # one chance in a hundred million
                raise InputError("too_many_rooms", limit=limits.ROOMS)
            self._make_way()
            room.stay()
            self._by_secret[secret], room.is_served = room, True
        self._announce()
        return room

    def join(self, code: str, token: str) -> Seat:
        self.forget_old()
        with self._lock:
            room = self._with_code(code)
            if room is None:
                raise InputError("no_such_room", room=code)
            if room.has_ended:
                raise InputError("room_ended")
            phones = sum(each.head_count() for each in self._by_secret.values())
            if phones >= limits.SERVER_PHONES and not room.knows(token):
                raise InputError("server_full_of_phones", limit=limits.SERVER_PHONES)
            return room.seat(token)

    def forget_old(self) -> None:
        since = self._clock() - 60 * limits.ROOM_IDLE_MINUTES
        with self._lock:
            for secret, room in list(self._by_secret.items()):
                if self._is_over(room.record) and not room.has_ended:
                    room.end()
                if room.hosted < since:
                    self._by_secret.pop(secret).is_served = False

    def _is_over(self, record: Record) -> bool:
        return self._clock() - record.opened > 3600 * limits.ROOM_HOURS

    def _with_code(self, code: str) -> Room | None:
        return next((room for room in self._by_secret.values() if room.code == code), None)

    def _make_way(self) -> None:
        """Nothing is lost by it, since the lecturer's browser has the record."""
        rooms, since = self._by_secret, self._clock() - _DESERTED_SECONDS
        if len(rooms) < limits.ROOMS:
            return
        spare = [
            secret
            for secret, room in rooms.items()
            if room.has_ended or (room.hosted < since and not room.head_count())
        ]
        if not spare:
            raise InputError("too_many_rooms", limit=limits.ROOMS)
        rooms.pop(min(spare, key=lambda secret: rooms[secret].hosted)).is_served = False

    def _code_of(self, secret: str) -> str:
        """Slow on purpose: with a quick hash, minutes would find a secret for a given code."""
        with self._deriving:  # each takes 16 MB
            digest = hashlib.scrypt(secret.encode(), salt=b"linalg-explorer", n=2**14, r=8, p=1)
        value, base = int.from_bytes(digest), len(SIGNS)
        return "".join(SIGNS[value // base**place % base] for place in range(CODE_LENGTH))
