"""The classes of this server, and who may enter which.

A room's code is worked out from the lecturer's secret. So after a restart the secret opens the same
room again with nothing stored here, and the code alone opens nothing.
"""

import hashlib
import re
import secrets
import threading
import time

from linalg_core import InputError, limits
from linalg_core.reading.class_code import CODE_LENGTH, SIGNS
from linalg_ui.classroom.live.room import Clock, Room, Seat

_TOKEN = re.compile(r"[0-9a-f]{32}")
# When every room is taken, one that has been empty this long makes way.
_DESERTED_SECONDS = 120


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(_TOKEN.fullmatch(text))


class Rooms:
    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._lock, self._deriving = threading.Lock(), threading.Lock()
        self._rooms: dict[str, tuple[Room, str]] = {}

    def start(self) -> tuple[Room, str]:
        """A new room and its secret."""
        secret = secrets.token_hex(16)
        return self._open(self._code_of(secret), secret, is_resumed=False), secret

    def find(self, code: str, secret: str) -> Room | None:
        """The room, if it is there and this is its secret."""
        room, known = self._entry(code)
        return room if is_token(secret) and secrets.compare_digest(known, secret) else None

    def resume(self, code: str, secret: str) -> Room | None:
        """The same, but a room that a restart has lost is opened again."""
        if room := self.find(code, secret):
            return room
        if not is_token(secret) or self._code_of(secret) != code:
            return None
        return self._open(code, secret, is_resumed=True)

    def join(self, code: str, token: str) -> Seat:
        room, _ = self._entry(code)
        if room is None:
            raise InputError("no_such_room", room=code)
        if room.has_ended:
            raise InputError("room_ended")
        with self._lock:
            if self.phones() >= limits.SERVER_PHONES and not room.knows(token):
                raise InputError("server_full_of_phones", limit=limits.SERVER_PHONES)
            return room.seat(token)

    def phones(self) -> int:
        return sum(room.head_count() for room, _ in self._rooms.copy().values())

    def forget_old(self) -> None:
        now = self._clock()
        with self._lock:
            for code, (room, _) in list(self._rooms.items()):
                is_old = now - room.opened > 3600 * limits.ROOM_HOURS
                if is_old or now - room.hosted > 60 * limits.ROOM_IDLE_MINUTES:
                    room.end()
                    del self._rooms[code]

    def _entry(self, code: str) -> tuple[Room | None, str]:
        self.forget_old()
        return self._rooms.get(code, (None, ""))

    def _open(self, code: str, secret: str, *, is_resumed: bool) -> Room:
        self.forget_old()
        with self._lock:
            if code not in self._rooms:
                self._make_way()
                self._rooms[code] = Room(code, self._clock, is_resumed=is_resumed), secret
            room, known = self._rooms[code]
        if not secrets.compare_digest(known, secret):  # one chance in a hundred million
            raise InputError("too_many_rooms", limit=limits.ROOMS)
        return room

    def _make_way(self) -> None:
        if len(self._rooms) < limits.ROOMS:
            return
        since = self._clock() - _DESERTED_SECONDS
        deserted = [r for r, _ in self._rooms.values() if r.hosted < since and not r.head_count()]
        if not deserted:
            raise InputError("too_many_rooms", limit=limits.ROOMS)
        room = min(deserted, key=lambda each: (bool(each.rounds()), each.hosted))
        room.end()
        del self._rooms[room.code]

    def _code_of(self, secret: str) -> str:
        """Slow on purpose: with a quick hash, minutes would find a secret for a given code."""
        with self._deriving:  # each takes 16 MB
            digest = hashlib.scrypt(secret.encode(), salt=b"linalg-explorer", n=2**14, r=8, p=1)
        value, base = int.from_bytes(digest), len(SIGNS)
        return "".join(SIGNS[value // base**place % base] for place in range(CODE_LENGTH))


ROOMS = Rooms()
