"""All that a class has done, and the copy of it that the lecturer's browser keeps."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass, field
from typing import Any

import numpy as np

from linalg_core import limits
from linalg_ui.classroom.lectures.progress import Progress
from linalg_ui.classroom.live.answers import Answer, Form, answer_from_json
from linalg_ui.classroom.question import Question, Sketch

_FORMAT = 1
_MOST_BYTES = 4 * 10**6


@dataclass(frozen=True, eq=False)
class Poll:
    """One question, about one input."""

    key: str
    scene: str
    """The name of the lecture's scene that asks it."""
    title: str
    subject: tuple[str, ...]
    """The input, as a link writes it."""
    form: Form
    labels: tuple[str, ...] = ()
    """The names of the films."""
    questions: Mapping[str, Question] = field(default_factory=dict)
    """By language, and with the truth. A scene that gathers data has none."""
    matrix: str = ""
    """For the phones to show, if the question is about one."""
    lecture: str = ""
    """Its title. This and the rest are for the file of answers."""
    place: int = 0
    input: str = ""


@dataclass(frozen=True)
class QuickPoll:
    """One that belongs to no scene."""

    number: int
    progress: Progress
    truth: str | None = None


@dataclass
class Round:
    """By the number of each participant."""

    answers: dict[int, Answer] = field(default_factory=dict)
    judged: set[int] = field(default_factory=set)
    """A guess that has had its verdict stands, even if the lecturer steps back."""


@dataclass
class Record:
    code: str
    opened: float
    leader: str
    """The tab that the phones follow."""
    revision: int = 0
    has_ended: bool = False
    place: str = ""
    """The address of the scene that the class was last at."""
    quick_poll: QuickPoll | None = None
    quick_polls: int = 0
    """How many there have been."""
    bookmarks: dict[str, dict[str, str]] = field(default_factory=dict)
    seats: dict[str, int] = field(default_factory=dict)
    """Each participant's number, by a digest of their browser's token."""
    polls: dict[str, Poll] = field(default_factory=dict)
    """By key, with the one that was asked last at the end."""
    rounds: dict[tuple[str, int], Round] = field(default_factory=dict)


def as_copy(record: Record) -> str:
    rounds = [
        [key, number, [[n, a.as_json(), n in each.judged] for n, a in each.answers.items()]]
        for (key, number), each in record.rounds.items()
    ]
    contents = vars(record) | {"polls": list(map(asdict, record.polls.values())), "rounds": rounds}
    contents["quick_poll"] = record.quick_poll and astuple(record.quick_poll)
    text = json.dumps([_FORMAT, contents], default=np.ndarray.tolist, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode())).decode()


def from_copy(copy: str) -> Record | None:
    """None if it is damaged or of another format: a browser's storage may hold anything."""
    try:
        version, contents = json.loads(
            zlib.decompressobj().decompress(b64decode(copy), _MOST_BYTES)
        )
        polls = {poll.key: poll for poll in map(_poll, contents["polls"])}
        rounds = {(key, int(n)): _round(polls[key], rows) for key, n, rows in contents["rounds"]}
        if quick := contents["quick_poll"]:
            quick = QuickPoll(int(quick[0]), Progress(*quick[1]), quick[2])
        record = Record(**contents | {"polls": polls, "rounds": rounds, "quick_poll": quick})
        answers = sum(len(each.answers) for each in rounds.values())
        fits = answers <= limits.ROOM_ANSWERS and len(record.seats) <= limits.ROOM_SEATS
        return record if version == _FORMAT and fits and record.opened > 0 else None
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, zlib.error):
        return None


def _round(poll: Poll, rows: Any) -> Round:
    found = Round()
    for number, sent, is_judged in rows:
        poll.form.check(answer := answer_from_json(sent))
        found.answers[int(number)] = answer
        if is_judged:
            found.judged.add(int(number))
    return found


def _poll(kept: dict[str, Any]) -> Poll:
    form = Form(**kept["form"] | {"point_counts": tuple(kept["form"]["point_counts"])})
    questions = {code: _question(each) for code, each in kept["questions"].items()}
    lists = {name: tuple(kept[name]) for name in ("subject", "labels")}
    parts: dict[str, Any] = {**kept, **lists, "form": form, "questions": questions}
    return Poll(**parts)


def _question(kept: dict[str, Any]) -> Question:
    """Enough for a verdict. Its text is Markdown, which is not taken from a browser."""
    if sketch := kept["sketch"]:
        arrays = {name: sketch[name] and np.array(sketch[name]) for name in ("start", "pivot")}
        sketch = Sketch(**sketch | arrays)
    looks: dict[str, Any] = {name: bool(kept[name]) for name in ("is_share", "is_lettered")}
    return Question("", kept["truth"], kept["options"], sketch=sketch, **looks)
