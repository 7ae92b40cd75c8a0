"""Kinds of answer. Each knows a way to write itself, and whether a typed answer is the same."""

import re
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from linalg_core.answers import Typed, read_numbers
from linalg_core.arrays import Array, unit
from linalg_core.errors import InputError
from linalg_core.exact.surd import Surd
from linalg_core.reading.typography import plain

_EQUATION = re.compile(
    r"(?:y=)?(?:(?P<before>-?[\d./]+)(?=[-+]))?"
    r"(?P<m>[-+]?[\d./()*]*)x(?P<over>/\d+)?(?(before)|(?P<after>[-+][\d./]+)?)"
)
_SECOND_NAMED_FIRST = re.compile(r"\s*(?:c|b|y|x_?[2₂])\s*=(.*?)[,; ]\s*(?:m|a|x|x_?[1₁])\s*=(.*)")


def _in_order_of_names(text: str) -> str:
    named = _SECOND_NAMED_FIRST.fullmatch(text)
    return f"{named[2]}, {named[1].strip(', ')}" if named else text


@dataclass(frozen=True, eq=False)
class Numbers:
    """In any order, unless `ordered`. A repeated value may be given once."""

    values: tuple[Surd | complex, ...]
    ordered: bool = False

    @property
    def key(self) -> str:
        return ", ".join(map(str, self.values))

    def accepts(self, text: str) -> bool:
        typed = read_numbers(_in_order_of_names(text) if self.ordered else text)
        distinct = tuple(dict.fromkeys(self.values))
        wanted = (
            distinct if len(typed.values) == len(distinct) and not self.ordered else self.values
        )
        orders = [wanted] if self.ordered else permutations(wanted)
        return len(typed.values) == len(wanted) and any(
            all(typed.is_near(index, complex(value)) for index, value in enumerate(order))
            for order in orders
        )


@dataclass(frozen=True, eq=False)
class Line(Numbers):
    """Slope and intercept: in that order, by name in any order, or as y = mx + c."""

    ordered: bool = True

    def accepts(self, text: str) -> bool:
        if equation := _EQUATION.fullmatch("".join(plain(text).split())):
            slope = {"": "1", "+": "1", "-": "-1"}.get(equation["m"], equation["m"].rstrip("*"))
            intercept = equation["before"] or equation["after"] or "0"
            return super().accepts(f"{slope}{equation['over'] or ''}, {intercept}")
        return super().accepts(text)


@dataclass(frozen=True, eq=False)
class Share:
    """As a fraction, a decimal, or a percentage with or without its sign."""

    value: Surd | float

    @property
    def key(self) -> str:
        return str(self.value)

    def accepts(self, text: str) -> bool:
        typed = read_numbers(text)
        if len(typed.values) != 1:
            return False
        if "%" in text or abs(typed.values[0]) <= 1 or float(self.value) > 1:
            slack = typed.slack[0] or 0.005 * ("%" in text)
            return replace(typed, slack=np.array([slack])).is_near(0, float(self.value))
        return self.accepts(f"{text}%")


@dataclass(frozen=True, eq=False)
class Span:
    """Any basis of the same line or plane, so any sign and scale."""

    vectors: tuple[Array, ...]

    @property
    def key(self) -> str:
        return "; ".join(", ".join(map(str, vector)) for vector in self.vectors)

    def accepts(self, text: str) -> bool:
        typed = self._read(text)
        sizes = np.linalg.svd(np.array([unit(vector.values) for vector in typed]), compute_uv=False)
        is_basis = (
            len(typed) == len(self.vectors)
            and sizes[-1] > 0.02 * any(v.slack.any() for v in typed) + 1e-9
        )
        return is_basis and self.holds(text)

    def holds(self, text: str) -> bool:
        """Whether every typed vector lies in it, be they enough or not."""
        basis = np.array(self.vectors).astype(float).T
        return all(vector.lies_in(basis) for vector in self._read(text))

    def _read(self, text: str) -> list[Typed]:
        typed, size = read_numbers(text, rows=True), len(self.vectors[0])
        if len(typed.values) % size:
            raise InputError("vector_length", expected=size, found=len(typed.values))
        vectors = list(map(Typed, typed.values.reshape(-1, size), typed.slack.reshape(-1, size)))
        if not all(vector.values.any() for vector in vectors):
            raise InputError("zero_vector")
        return vectors


@dataclass(frozen=True, eq=False)
class Choice:
    key: str
    options: tuple[str, ...] = ()

    def accepts(self, text: str) -> bool:
        if self.options and text not in self.options:
            raise InputError("no_answer")
        return text == self.key


Answer = Numbers | Share | Span | Choice
