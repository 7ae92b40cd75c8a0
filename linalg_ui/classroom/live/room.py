"""One class: what is on the projector, who is there, and what they have answered.

Whoever holds the `Room` controls it. A student holds only a `Seat`.
"""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from linalg_core import InputError, limits
from linalg_ui.classroom.live.answers import Answer, Form, Point

Clock = Callable[[], float]

# A phone looks in every second, but one that has gone to sleep should not leave at once.
_PRESENT_SECONDS = 60


@dataclass(frozen=True, eq=False)
class Slide:
    """What the phones follow."""

    topic: str = ""
    """Names the question, in the same way after a restart."""
    round: int = 1
    form: Form | None = None
    is_revealed: bool = False
    title: str = ""
    labels: tuple[str, ...] = ()
    """The title and the names of the choices or films are kept with the answers."""
    content: Any = None
    """For the phones' page. The room does not look inside."""
    has_truth: bool = False
    """Then a guess stands once it has had its verdict, even if the lecturer steps back."""

    @property
    def is_open(self) -> bool:
        return self.form is not None and not self.is_revealed


@dataclass
class Round:
    number: int
    title: str
    labels: tuple[str, ...]
    answers: dict[int, Answer] = field(default_factory=dict)
    """By the number of each member."""


@dataclass(slots=True)
class _Member:
    number: int
    seen: float
    allowance: float = limits.ANSWER_BURST
    answered: float = 0.0
    version: int = 0


class Room:
    def __init__(self, code: str, clock: Clock, *, is_resumed: bool = False) -> None:
        self.code = code
        self.life = secrets.token_hex(8)
        """Differs after a restart, which tells the phones to send their answers again."""
        self.slide = Slide()
        self.has_ended = False
        self.version = 0
        """Goes up with every change to the answers."""
        self.opened = self.hosted = clock()
        self._clock, self._is_resumed = clock, is_resumed
        self._lock = threading.RLock()
        self._members: dict[str, _Member] = {}
        self._rounds: dict[tuple[str, int], Round] = {}
        self._judged: set[tuple[str, int, int]] = set()

    def show(self, slide: Slide) -> None:
        with self._lock:
            if self.slide.has_truth and self.slide.is_revealed:
                topic = self.slide.topic
                for n in range(1, self.slide.round + 1):
                    self._judged |= {(topic, n, member) for member in self.answers(topic, n)}
            self.slide = slide

    def stay(self) -> None:
        """The lecturer is still there."""
        self.hosted = self._clock()

    def end(self) -> None:
        with self._lock:
            self.has_ended, self.slide = True, Slide()

    def head_count(self) -> int:
        since = self._clock() - _PRESENT_SECONDS
        with self._lock:
            return sum(member.seen > since for member in self._members.values())

    def answers(self, topic: str, round_number: int) -> dict[int, Answer]:
        with self._lock:
            found = self._rounds.get((topic, round_number))
            return dict(found.answers) if found else {}

    def rounds(self) -> list[Round]:
        with self._lock:
            return [replace(each, answers=dict(each.answers)) for each in self._rounds.values()]

    def clear_round(self) -> None:
        with self._lock:
            for number in self.answers(self.slide.topic, self.slide.round):
                self.remove(number)

    def remove(self, number: int, point: Point | None = None) -> None:
        """One point of a member's answer in this round, or all of it."""
        with self._lock:
            found = self._rounds.get((self.slide.topic, self.slide.round))
            if not found or number not in found.answers:
                return
            kept = tuple(each for each in found.answers[number].points if each != point)
            if point and kept:
                found.answers[number] = replace(found.answers[number], points=kept)
            else:
                del found.answers[number]
                self._judged.discard((self.slide.topic, self.slide.round, number))
            list(self._members.values())[number - 1].version += 1
            self.version += 1

    def knows(self, token: str) -> bool:
        return token in self._members

    def seat(self, token: str) -> "Seat":
        """`token` is a browser's own random name, so a reload or a second tab keeps its seat."""
        with self._lock:
            if token not in self._members:
                is_full = self.head_count() >= limits.ROOM_PHONES
                if is_full or len(self._members) >= limits.ROOM_SEATS:
                    raise InputError("room_full", limit=limits.ROOM_PHONES)
                self._members[token] = _Member(len(self._members) + 1, self._clock())
            return Seat(self, self._members[token])

    def _take(self, member: _Member, topic: str, round_number: int, answer: Answer) -> None:
        with self._lock:
            slide = self.slide
            if not slide.is_open or (topic, round_number) != (slide.topic, slide.round):
                raise InputError("question_closed")
            if (topic, round_number, member.number) in self._judged:
                raise InputError("question_closed")
            self._spend_allowance(member)
            self._store(member, round_number, answer)

    def _take_again(self, member: _Member, topic: str, round_number: int, answer: Answer) -> None:
        """What a restart lost. It may be for a closed round, so it never replaces an answer."""
        with self._lock:
            slide = self.slide
            is_current = topic == slide.topic and 1 <= round_number <= slide.round
            is_missing = member.number not in self.answers(topic, round_number)
            if self._is_resumed and slide.form and is_current and is_missing:
                self._store(member, round_number, answer)

    def _spend_allowance(self, member: _Member) -> None:
        now = self._clock()
        earned = (now - member.answered) * limits.ANSWERS_A_SECOND
        member.allowance, member.answered = min(member.allowance + earned, limits.ANSWER_BURST), now
        if member.allowance < 1:
            raise InputError("too_quick")
        member.allowance -= 1

    def _store(self, member: _Member, round_number: int, answer: Answer) -> None:
        slide = self.slide
        assert slide.form is not None
        slide.form.check(answer)
        key = (slide.topic, round_number)
        is_new = key not in self._rounds or member.number not in self._rounds[key].answers
        if is_new and sum(len(r.answers) for r in self._rounds.values()) >= limits.ROOM_ANSWERS:
            raise InputError("room_answers", limit=f"{limits.ROOM_ANSWERS:,}")
        found = self._rounds.setdefault(key, Round(round_number, slide.title, slide.labels))
        found.answers[member.number] = answer
        member.version += 1
        self.version += 1


class Seat:
    """A student's place: the slide, and that student's own answers."""

    def __init__(self, room: Room, member: _Member) -> None:
        self._room, self._member = room, member
        self.code, self.life, self.number = room.code, room.life, member.number

    @property
    def slide(self) -> Slide:
        return self._room.slide

    @property
    def has_ended(self) -> bool:
        return self._room.has_ended

    def look_in(self) -> object:
        """Counts the student as present. What it returns changes when their page has to."""
        self._member.seen = self._room._clock()
        return self._room.slide, self._member.version, self._room.has_ended

    def own_answers(self, slide: Slide) -> dict[int, Answer]:
        """By round."""
        rounds = {n: self._room.answers(slide.topic, n) for n in range(1, slide.round + 1)}
        return {n: found[self.number] for n, found in rounds.items() if self.number in found}

    def answer(self, slide: Slide, answer: Answer) -> None:
        """Replaces this student's earlier answer in that round."""
        self._room._take(self._member, slide.topic, slide.round, answer)

    def answer_again(self, topic: str, round_number: int, answer: Answer) -> None:
        self._room._take_again(self._member, topic, round_number, answer)
