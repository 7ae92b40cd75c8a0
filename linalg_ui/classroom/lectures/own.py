"""The visitor's own lectures, which the browser's storage owns. See lecture_store.js.

A change is an operation that waits here until the browser has stored its result. If another tab
got in first, the operation is applied again to what that tab left.
"""

import hashlib
import re
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from linalg_core import InputError, limits
from linalg_ui.classroom.lectures.files import check_size, parse_lecture, to_text
from linalg_ui.classroom.lectures.model import Lecture
from linalg_ui.shell.address import OWN, visit
from linalg_ui.shell.scratch import ScratchKey

_UNDO_DEPTH = 20
_NO_TEXTS = {"lecture": "", "before": "", "saved": ""}


@dataclass(frozen=True)
class _Contents:
    lecture: Lecture | None = None
    history: tuple[Lecture, ...] = ()
    """What Undo goes back to. The browser keeps the last of them."""
    saved: str = ""
    """The digest of the lecture that was last saved to a file or loaded from one."""

    def holding(self, lecture: Lecture) -> "_Contents":
        if self.lecture is None or self.lecture == lecture:
            return replace(self, lecture=lecture)
        history = (*self.history, self.lecture)[-_UNDO_DEPTH:]
        return replace(self, lecture=lecture, history=history)

    def in_a_file(self) -> "_Contents":
        return replace(self, saved=_digest(self.file()))

    def undone(self) -> "_Contents":
        if not self.history:
            return self
        return replace(self, lecture=self.history[-1], history=self.history[:-1])

    def file(self) -> str:
        return to_text(self.lecture.renumbered()) if self.lecture else ""

    def texts(self) -> dict[str, str]:
        return {
            "lecture": to_text(self.lecture) if self.lecture else "",
            "before": to_text(self.history[-1]) if self.history else "",
            "saved": self.saved,
        }


class OwnLecture:
    def __init__(self) -> None:
        self.damage: InputError | None = None
        self._texts, self._stored, self._latest = _NO_TEXTS, _Contents(), _Contents()
        self._waiting: dict[int, Callable[[_Contents], _Contents]] = {}
        self._count = self._saving = 0

    @property
    def exists(self) -> bool:
        return bool(self._latest.lecture or self.damage)

    @property
    def lecture(self) -> Lecture:
        return self._latest.lecture or Lecture()

    @property
    def can_undo(self) -> bool:
        return bool(self._latest.history)

    @property
    def is_in_no_file(self) -> bool:
        return bool(self.lecture.scenes) and self._latest.saved != _digest(self._latest.file())

    @property
    def stored_text(self) -> str:
        return self._texts["lecture"]

    def change(self, edit: Callable[[Lecture], Lecture]) -> None:
        """Every change can be undone, so none needs confirming."""
        if self.damage:
            raise self.damage
        check_size(edit(self.lecture))
        self._operate(lambda contents: contents.holding(edit(contents.lecture or Lecture())))

    def load(self, lecture: Lecture) -> None:
        self._operate(lambda contents: contents.holding(lecture).in_a_file())

    def undo(self) -> None:
        self._operate(_Contents.undone)

    def delete(self) -> None:
        self.damage = None
        self._operate(lambda _: _Contents())

    def save(self) -> None:
        """The browser makes the file as it stores this, so the file has every earlier edit."""
        self._operate(_Contents.in_a_file)
        self._saving = self._count

    def proposal(self) -> dict[str, Any] | None:
        if not self._waiting:
            return None
        name = re.sub(r"\W+", "-", self.lecture.title).strip("-")[:60] or "lecture"
        file = [f"{name}.toml", self._latest.file()] if self._saving in self._waiting else None
        texts = self._latest.texts()
        return {"number": self._count, "base": self._texts, "texts": texts, "file": file}

    def hear(self, report: dict[str, Any]) -> None:
        """What the browser holds, and the number of the last proposal that it took."""
        for number in [number for number in self._waiting if number <= report["applied"]]:
            self._stored = self._waiting.pop(number)(self._stored)
        self.damage, self._texts = None, report["texts"]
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
            lecture = parse_lecture(texts["lecture"]) if texts["lecture"] else None
            history = (parse_lecture(texts["before"]),) if texts["before"] else ()
        except InputError as error:
            self.damage, self._waiting = error.without_frames(), {}
            return _Contents()
        contents = _Contents(lecture, history, texts["saved"])
        # A lecture of version 1 was saved as the very text that is stored.
        return contents.in_a_file() if texts["saved"] == _digest(texts["lecture"]) else contents


class Library:
    def __init__(self) -> None:
        self.is_wanted = False
        """The browser sends its lectures only to a session that needs them."""
        self.is_known = False
        self.is_unstored = False
        """The browser's storage is full or closed, so a reload would lose something."""
        self._lectures: dict[str, OwnLecture] = defaultdict(OwnLecture)

    def __getitem__(self, name: str) -> OwnLecture:
        return self._lectures[name]

    def names(self) -> list[str]:
        """The oldest first."""
        return sorted(name for name, each in self._lectures.items() if each.exists)

    def new_name(self) -> str:
        if len(self.names()) >= limits.LECTURES:
            raise InputError("library_full", limit=limits.LECTURES)
        return OWN if self.is_known and not self.names() else f"{OWN}-{time.time_ns() // 1000:x}"

    def message(self) -> dict[str, Any]:
        proposals = {name: p for name, each in self._lectures.items() if (p := each.proposal())}
        return {"proposals": proposals, "isWanted": self.is_wanted}

    def hear(self, report: dict[str, Any]) -> None:
        self.is_known, self.is_unstored = True, report["hasFailed"]
        for name, each in report["lectures"].items():
            self[name].hear(each)


_LIBRARY = ScratchKey(Library)


def library(*, is_needed: bool = True) -> Library:
    found = visit().site.scratch[_LIBRARY]
    found.is_wanted |= is_needed
    return found


def is_own(name: str) -> bool:
    return name.startswith(OWN)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
