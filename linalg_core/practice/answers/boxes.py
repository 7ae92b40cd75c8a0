"""The shape of an answer: one box for each value, and how a pasted list finds its boxes.

A link holds the boxes' texts with | between them. So a plain list in a link is a list in the
first box, and is spread just as a pasted one is.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from linalg_core.errors import InputError
from linalg_core.practice.answers.lists import Entry, Row, read_line, read_list
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.numbers import TypedNumber, read_number
from linalg_core.practice.answers.unclear import Unclear

T = TypeVar("T")

# No share or ratio that is asked for comes near this, so a bare 80 can only mean 80%.
_LEAST_BARE_PERCENTAGE = 10
_DECIMAL_COMMA = re.compile(r"[-+−]?\d+,\d+ *%?")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_RAISED = {lowered: digit for digit, lowered in _LOWERED.items()}


class Form(Enum):
    NUMBER = auto()
    SHARE = auto()
    ANY_ORDER = auto()
    LINE = auto()
    VECTOR = auto()
    DIRECTION = auto()
    """A vector of which any multiple will do."""
    MATRIX = auto()


@dataclass(frozen=True, eq=False)
class Boxes:
    form: Form
    labels: tuple[str, ...]
    """Of the values, or of the entries of a vector."""
    places: Mapping[str, int | None] = field(default_factory=dict)
    """Where each known name belongs; None for one such as λ, which fits every box."""
    vectors: tuple[str, ...] = ()
    """The name of each column. Any but one may stay empty."""

    @property
    def size(self) -> int:
        return len(self.labels)

    @property
    def count(self) -> int:
        return self.size * max(len(self.vectors), 1)

    def texts(self, answer: str) -> list[str]:
        """What each box shows. What is unclear stays where it was typed."""
        try:
            return self._spread(self._as_typed(answer))
        except (Unclear, InputError):
            return self._as_typed(answer)

    def read(self, answer: str) -> list[Typed]:
        """The values, or each vector that was given."""
        texts = self._spread(self._as_typed(answer))
        numbers = [text and self._contents(text, box)[box] for box, text in enumerate(texts)]
        given = [column for column in self.in_columns(numbers) if any(column)]
        if not given:
            raise Unclear("nothing")
        for column in given:
            if self.vectors and not all(column):
                raise Unclear("empty_entry", entry=column.index("") + 1)
            if not all(column):
                question = "empty_value" if self.form is Form.ANY_ORDER else "empty_box"
                raise Unclear(question, label=self.labels[column.index("")])
        return [Typed(tuple(map(self._number, column))) for column in given]

    def in_columns(self, items: list[T]) -> list[list[T]]:
        return [items[top : top + self.size] for top in range(0, len(items), self.size)]

    def _number(self, text: str) -> TypedNumber:
        number = read_number(text)
        if self.form is Form.SHARE and abs(complex(number.value)) >= _LEAST_BARE_PERCENTAGE:
            return number if number.is_percentage else number.as_percentage()
        return number

    def _as_typed(self, answer: str) -> list[str]:
        texts = [text.strip() for text in answer.split("|")]
        if len(texts) > self.count:  # typed for a larger matrix: a list that will not fit
            texts = [", ".join(text or "?" for text in texts)]
        return texts + [""] * (self.count - len(texts))

    def _spread(self, typed: list[str]) -> list[str]:
        contents = {box: self._contents(text, box) for box, text in enumerate(typed) if text}
        # A whole list replaces the single numbers in its way, which are an earlier try.
        lists = [box for box in contents if _is_whole_list(typed[box], contents[box], self.size)]
        replaced = {place for box in lists for place in contents[box]}
        filled: dict[int, str] = {}
        for box, numbers in contents.items():
            if list(numbers) == [box]:
                if box in replaced:
                    continue
                numbers = {box: typed[box]}  # in its own box, it keeps its spelling
            for place, number in numbers.items():
                if filled.setdefault(place, number) != number:
                    mover = next(b for b in contents if place in contents[b] and b != place)
                    raise Unclear("box_taken", text=typed[mover])
        return [filled.get(box, "") for box in range(self.count)]

    def _contents(self, text: str, box: int) -> dict[int, str]:
        """The numbers in one box's text, by the box in which each belongs."""
        rows = self._rows(text)
        column, start = divmod(box, self.size)
        found = sum(map(len, rows))
        if len(rows) > 1 or found >= self.size:
            start = 0
        is_ragged = len(rows) > 1 and any(len(row) != self.size for row in rows)
        if self.form is Form.MATRIX and len(rows) > 1:  # they could be its rows or its columns
            raise Unclear("which_box", text=text)
        if is_ragged or column * self.size + start + found > self.count or len(rows[0]) > self.size:
            raise self._misfit(text, rows)
        contents: dict[int, str] = {}
        for vector, row in enumerate(rows, column):
            for position, entry in enumerate(row, start):
                place = self._place(entry, position)
                if place >= self.size or vector * self.size + place in contents:
                    raise Unclear("which_box", text=text)
                contents[vector * self.size + place] = entry.text
        return contents

    def _rows(self, text: str) -> list[Row]:
        line = read_line(text) if self.form is Form.LINE else None
        rows = [line] if line else read_list(text, any_multiple=self.form is Form.DIRECTION)
        if not rows:
            raise InputError("cell_syntax", text=text)
        for row in rows:
            for entry in row:
                read_number(entry.text)  # only numbers are moved or counted
        if "±" in text.lstrip("± ") and self.size > 1 and self.form is not Form.ANY_ORDER:
            raise Unclear("which_sign", text=text)
        if len(rows) == 1 and len(self.vectors) > 1 and len(rows[0]) % self.size == 0:
            return self.in_columns(rows[0])
        return rows

    def _misfit(self, text: str, rows: list[Row]) -> Unclear:
        if self.size == 1 and _DECIMAL_COMMA.fullmatch(text):
            return Unclear("decimal_comma", text=text)
        if len(rows) > 1:
            return Unclear("which_box", text=text)
        return Unclear("too_many", text=text, found=len(rows[0]))

    def _place(self, entry: Entry, position: int) -> int:
        if not entry.name or self.size == 1:
            return position
        name = re.sub(r"[_()\u0302]", "", entry.name.lower())
        if name not in self.places:
            raise Unclear("unknown_name", name=entry.name)
        place = self.places[name]
        return position if place is None else place


def joined(texts: Sequence[str]) -> str:
    """The boxes as one text for a link. A typed bar becomes its wide twin."""
    return "|".join(text.strip().replace("|", "｜") for text in texts).rstrip("|")


def one_number(label: str, form: Form = Form.NUMBER) -> Boxes:
    return Boxes(form, (label,))


def in_any_order(count: int, symbol: str, *other_names: str) -> Boxes:
    return Boxes(Form.ANY_ORDER, numbered(symbol, count), _places((symbol, *other_names), count))


def in_order(*labels: str) -> Boxes:
    names = (label.translate(_RAISED) for label in labels)
    return Boxes(Form.VECTOR, labels, {name: place for place, name in enumerate(names)})


def slope_and_intercept() -> Boxes:
    """A slope called a is asked about: it is y = ax + b in some books and y = a + bx in others."""
    places = dict.fromkeys(("m", "slope", "기울기"), 0)
    places |= dict.fromkeys(("c", "b", "intercept", "절편", "y절편"), 1)
    return Boxes(Form.LINE, ("m", "c"), places)


def columns(size: int, *vectors: str, form: Form = Form.DIRECTION) -> Boxes:
    places = _places(("x", "v", "u", "w"), size) | dict(zip("xyz", range(size), strict=False))
    return Boxes(form, numbered("x", size), places, vectors)


def matrix_columns(*names: str) -> Boxes:
    """Of a square matrix."""
    return columns(len(names), *names, form=Form.MATRIX)


def numbered(symbol: str, count: int) -> tuple[str, ...]:
    return tuple(symbol + str(index + 1).translate(_LOWERED) for index in range(count))


def _places(symbols: Sequence[str], count: int) -> dict[str, int | None]:
    indexed = {f"{symbol}{index + 1}": index for symbol in symbols for index in range(count)}
    return {**dict.fromkeys(symbols), **indexed}


def _is_whole_list(text: str, contents: Mapping[int, str], size: int) -> bool:
    """Not 0,8 or 1 1/2, which may well be meant as one number."""
    if len(contents) < max(size, 2) or _DECIMAL_COMMA.fullmatch(text):
        return False
    return len(contents) > 2 or bool(re.search(r"[,;=±\[x]|\\pm", text))
