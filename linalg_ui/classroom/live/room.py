"""One class: what is on the projector, who is there, and what they have answered.

Whoever holds the `Room` controls it. A student holds only a `Seat`.
"""

import hashlib
import threading
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from linalg_core import InputError, limits
from linalg_ui.classroom.live.answers import Answer, Point
from linalg_ui.classroom.live.record import Poll, QuickPoll, Record, Round, as_copy

Clock = Callable[[], float]

# A phone that has gone to sleep should not leave at once.
_PRESENT_SECONDS = 60


@dataclass(frozen=True)
class Slide:
    """What the phones follow. Two are equal if a phone need not draw the second."""

    scene: str = ""
    page: str = ""
    words: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The scene's question and takeaway, by language."""
    key: str = ""
    """That of the poll."""
    round: int = 1
    is_revealed: bool = False
    poll: Poll | None = field(default=None, compare=False)
    parameters: Mapping[str, str] = field(default_factory=dict, compare=False)
    gathered: Any = field(default=None, compare=False)
    """What was made of the room's data."""
    gathered_from: int = 0
    """The version of the answers, once the phones may see what was made of them."""

    @property
    def is_open(self) -> bool:
        return self.poll is not None and not self.is_revealed


@dataclass(slots=True)
class _Member:
    seen: float = -_PRESENT_SECONDS
    allowance: float = limits.ANSWER_BURST
    answered: float = 0.0


class Room:
    def __init__(self, record: Record, clock: Clock, announce: Callable[[], None]) -> None:
        self.record, self.code = record, record.code
        self.slide = Slide()
        self.version = 0
        """Goes up with every change to the answers."""
        self.hosted = clock()
        self.is_served = False
        """Whether phones can find it. The server lets go of a room whose lecturer has left."""
        self._clock, self._announce = clock, announce
        self._lock = threading.RLock()
        self._members: dict[int, _Member] = defaultdict(_Member)
        self._copy = (-1, "")

    @property
    def has_ended(self) -> bool:
        return self.record.has_ended

    def show(self, slide: Slide, place: str) -> None:
        """`place` is the address at which the lecturer can take up this slide again."""
        with self._lock:
            place = place or self.record.place
            is_new = (slide, place) != (self.slide, self.record.place)
            self.slide, self.record.place = slide, place
            if slide.poll:
                self._file(slide.poll)
            if slide.poll and slide.poll.questions and slide.is_revealed:
                for (key, _), found in self.record.rounds.items():
                    found.judged.update(found.answers if key == slide.key else ())
            if is_new:
                self._changed()

    def put_quick_poll(self, quick: QuickPoll | None) -> None:
        with self._lock:
            self.record.quick_poll = quick
            self.record.quick_polls = quick.number if quick else self.record.quick_polls
            self._changed()

    def lead_from(self, tab: str) -> None:
        with self._lock:
            self.record.leader = tab
            self._changed()

    def stay(self) -> None:
        """The lecturer is still there."""
        self.hosted = self._clock()

    def end(self) -> None:
        with self._lock:
            self.record.has_ended, self.slide = True, Slide()
            self._changed()

    def head_count(self) -> int:
        since = self._clock() - _PRESENT_SECONDS
        return sum(member.seen > since for member in self._members.copy().values())

    def copy(self) -> tuple[int, str]:
        """The record's revision, and its text for the lecturer's browser."""
        with self._lock:
            if self._copy[0] != self.record.revision:
                self._copy = self.record.revision, as_copy(self.record)
            return self._copy

    def poll_of(self, scene: str) -> Poll | None:
        """The question that this scene asked last."""
        with self._lock:
            return next((p for p in reversed(self.record.polls.values()) if p.scene == scene), None)

    def answers(self, key: str, round_number: int) -> dict[int, Answer]:
        with self._lock:
            return dict(self.record.rounds.get((key, round_number), Round()).answers)

    def rounds(self) -> list[tuple[Poll, int, dict[int, Answer]]]:
        with self._lock:
            polls = self.record.polls
            return [(polls[key], n, self.answers(key, n)) for key, n in self.record.rounds]

    def clear_round(self, key: str, round_number: int) -> None:
        with self._lock:
            for number in self.answers(key, round_number):
                self.remove(key, round_number, number)

    def remove(self, key: str, round_number: int, number: int, point: Point | None = None) -> None:
        """One point of a participant's answer, or all of it."""
        with self._lock:
            found = self.record.rounds.get((key, round_number), Round())
            if number not in found.answers:
                return
            kept = tuple(each for each in found.answers[number].points if each != point)
            if point and kept:
                found.answers[number] = replace(found.answers[number], points=kept)
            else:
                del found.answers[number]
                found.judged.discard(number)
            self.version += 1
            self._changed()

    def knows(self, token: str) -> bool:
        return self._digest(token) in self.record.seats

    def seat(self, token: str) -> "Seat":
        """`token` is a browser's own random name, so a reload or a second tab keeps its seat."""
        with self._lock:
            seats = self.record.seats
            if not self.knows(token):
                if self.head_count() >= limits.ROOM_PHONES or len(seats) >= limits.ROOM_SEATS:
                    raise InputError("room_full", limit=limits.ROOM_PHONES)
                seats[self._digest(token)] = len(seats) + 1
                self._changed()
            seat = Seat(self, seats[self._digest(token)])
            seat.look_in()
            return seat

    def _digest(self, token: str) -> str:
        """The lecturer gets a copy, and must not be able to take a student's seat elsewhere."""
        return hashlib.sha256(f"{self.code}{token}".encode()).hexdigest()[:16]

    def _changed(self) -> None:
        self.record.revision += 1
        self._announce()

    def _file(self, poll: Poll) -> None:
        """Each edit of the input makes a poll, and those that nobody answered are not kept."""
        polls, answered = self.record.polls, {key for key, _ in self.record.rounds}
        for key, other in list(polls.items()):
            if key == poll.key or (other.scene == poll.scene and key not in answered):
                del polls[key]
        polls[poll.key] = poll

    def _take(self, number: int, key: str, round_number: int, answer: Answer) -> None:
        with self._lock:
            slide, rounds = self.slide, self.record.rounds
            found = rounds.get((key, round_number), Round())
            if found.answers.get(number) == answer:  # sent again, perhaps too late
                return
            is_current = slide.is_open and (key, round_number) == (slide.key, slide.round)
            if not (slide.poll and is_current) or number in found.judged:
                raise InputError("question_closed")
            self._spend_allowance(self._members[number])
            slide.poll.form.check(answer)
            is_full = sum(len(each.answers) for each in rounds.values()) >= limits.ROOM_ANSWERS
            if is_full and number not in found.answers:
                raise InputError("room_answers", limit=f"{limits.ROOM_ANSWERS:,}")
            rounds.setdefault((key, round_number), found).answers[number] = answer
            self.version += 1
            self._changed()

    def _spend_allowance(self, member: _Member) -> None:
        now = self._clock()
        earned = (now - member.answered) * limits.ANSWERS_A_SECOND
        member.allowance, member.answered = min(member.allowance + earned, limits.ANSWER_BURST), now
        if member.allowance < 1:
            raise InputError("too_quick")
        member.allowance -= 1


class Seat:
    """A student's place: the slide, and that student's own answers."""

    def __init__(self, room: Room, number: int) -> None:
        self._room, self.code, self.number = room, room.code, number

    @property
    def slide(self) -> Slide:
        return self._room.slide

    @property
    def is_gone(self) -> bool:
        return self._room.has_ended or not self._room.is_served

    def look_in(self) -> object:
        """Counts the student as present. What it returns changes when their page has to."""
        member, slide = self._room._members[self.number], self.slide
        member.seen = self._room._clock()
        return slide, self.own_answers(slide), self.is_gone

    def own_answers(self, slide: Slide) -> dict[int, Answer]:
        """By round, whichever round the slide is in."""
        rounds = {n: self._room.record.rounds.get((slide.key, n), Round()) for n in (1, 2)}
        return {
            n: answer for n, each in rounds.items() if (answer := each.answers.get(self.number))
        }

    def is_judged(self, slide: Slide) -> bool:
        return self.number in self._room.record.rounds.get((slide.key, slide.round), Round()).judged

    def answer(self, slide: Slide, answer: Answer) -> None:
        """Replaces this student's earlier answer in that round."""
        self._room._take(self.number, slide.key, slide.round, answer)
