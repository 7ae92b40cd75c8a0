"""The visitor's own lecture, which the browser's storage owns. See lecture_store.js.

A change is an operation that waits here until the browser has stored its result. If another tab
got in first, the operation is applied again to what that tab left.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from linalg_core import InputError
from linalg_ui.classroom.lectures.model import Lecture, check_size, parse_lecture, to_text
from linalg_ui.shell.address import visit
from linalg_ui.shell.scratch import ScratchKey

OWN = "own"

_UNDO_DEPTH = 20
_NO_TEXTS = {"lecture": "", "before": "", "saved": ""}


@dataclass(frozen=True)
class _Contents:
    lecture: Lecture = field(default_factory=Lecture)
    history: tuple[Lecture, ...] = ()
    """What Undo goes back to. The browser keeps the last of them."""
    saved: str = ""
    """The digest of the lecture that was last saved to a file or loaded from one."""

    def holding(self, lecture: Lecture) -> "_Contents":
        if lecture == self.lecture:
            return self
        history = (*self.history, self.lecture)[-_UNDO_DEPTH:]
        return replace(self, lecture=lecture, history=history)

    def in_a_file(self) -> "_Contents":
        return replace(self, saved=_digest(self.lecture))

    def undone(self) -> "_Contents":
        if not self.history:
            return self
        return replace(self, lecture=self.history[-1], history=self.history[:-1])

    def texts(self) -> dict[str, str]:
        before = to_text(self.history[-1]) if self.history else ""
        return {"lecture": to_text(self.lecture), "before": before, "saved": self.saved}


class OwnLecture:
    def __init__(self) -> None:
        self.is_known = False
        """Whether the browser has said what it holds."""
        self.damage: InputError | None = None
        self._texts, self._stored, self._latest = _NO_TEXTS, _Contents(), _Contents()
        self._waiting: dict[int, Callable[[_Contents], _Contents]] = {}
        self._count = self._saving = 0

    @property
    def lecture(self) -> Lecture:
        return self._latest.lecture

    @property
    def can_undo(self) -> bool:
        return bool(self._latest.history)

    @property
    def is_in_no_file(self) -> bool:
        return bool(self.lecture.scenes) and self._latest.saved != _digest(self.lecture)

    @property
    def stored_text(self) -> str:
        return self._texts["lecture"]

    def change(self, edit: Callable[[Lecture], Lecture]) -> None:
        """Every change can be undone, so none needs confirming."""
        if self.damage:
            raise self.damage
        check_size(edit(self.lecture))
        self._operate(lambda contents: contents.holding(edit(contents.lecture)))

    def load(self, lecture: Lecture) -> None:
        self._operate(lambda contents: contents.holding(lecture).in_a_file())

    def undo(self) -> None:
        self._operate(_Contents.undone)

    def save(self) -> None:
        """The browser makes the file as it stores this, so the file has every earlier edit."""
        self._operate(_Contents.in_a_file)
        self._saving = self._count

    def proposal(self) -> dict[str, Any] | None:
        if not self._waiting:
            return None
        texts = self._latest.texts()
        file = texts["lecture"] if self._saving in self._waiting else None
        return {"number": self._count, "base": self._texts, "texts": texts, "file": file}

    def hear(self, report: dict[str, Any]) -> None:
        """What the browser holds, and the number of the last proposal that it took."""
        for number in [number for number in self._waiting if number <= report["applied"]]:
            self._stored = self._waiting.pop(number)(self._stored)
        self.is_known, self.damage, self._texts = True, None, report["texts"]
        if self._texts != self._stored.texts():
            self._stored = self._read(self._texts)
        self._latest = self._stored
        for operation in self._waiting.values():
            self._latest = operation(self._latest)

    def _operate(self, operation: Callable[[_Contents], _Contents]) -> None:
        self._count += 1
        self._waiting[self._count], self._latest = operation, operation(self._latest)

    def _read(self, texts: dict[str, str]) -> _Contents:
        try:
            lecture = parse_lecture(texts["lecture"]) if texts["lecture"] else Lecture()
            history = (parse_lecture(texts["before"]),) if texts["before"] else ()
        except InputError as error:
            self.damage, self._waiting = error.without_frames(), {}
            return _Contents()
        return _Contents(lecture, history, texts["saved"])


_OWN_LECTURE = ScratchKey(OwnLecture)


def own_lecture() -> OwnLecture:
    return visit().site.scratch[_OWN_LECTURE]


def _digest(lecture: Lecture) -> str:
    return hashlib.sha256(to_text(lecture).encode()).hexdigest()
