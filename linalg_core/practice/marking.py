"""Kinds of answer. Each knows whether what was read from the boxes is the same."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np

from linalg_core.checking.columns import depends_on, lies_in
from linalg_core.checking.written import JUST_UNDER, Written
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.practice.answers.matching import Typed, as_columns

_EXACT_DEPENDENCE = 1e-9


@dataclass(frozen=True, eq=False)
class Numbers:
    """In any order, unless `ordered`. A repeated value is given as often as it repeats."""

    values: tuple[Surd | complex, ...]
    ordered: bool = False

    def accepts(self, typed: Sequence[Typed]) -> bool:
        return self.how_many_right(typed[0]) == len(self.values)

    def how_many_right(self, typed: Typed) -> int:
        orders = [self.values] if self.ordered else permutations(self.values)
        return max(
            sum(typed.is_near(index, complex(value)) for index, value in enumerate(order))
            for order in orders
        )


@dataclass(frozen=True, eq=False)
class Share:
    value: Surd | float

    def accepts(self, typed: Sequence[Typed]) -> bool:
        return typed[0].is_near(0, float(self.value))


@dataclass(frozen=True, eq=False)
class Span:
    """Any basis of the same line or plane, so any sign and scale."""

    vectors: tuple[Array, ...]

    def accepts(self, typed: Sequence[Typed]) -> bool:
        return len(typed) == len(self.vectors) and self.holds_independent(typed)

    def holds(self, typed: Sequence[Typed]) -> bool:
        """Whether every typed vector lies in it, be they enough or not."""
        return self._holds(_columns(as_columns(typed)))

    def holds_independent(self, typed: Sequence[Typed]) -> bool:
        """Decimals are first taken at their word, since 0.5 may be exactly a half."""
        written = as_columns(typed)
        readings = (_columns(written.with_slack(0)), _columns(written))
        return any(self._holds(vectors) and _are_independent(vectors) for vectors in readings)

    def _holds(self, vectors: list[Written]) -> bool:
        basis = np.array(self.vectors).astype(float).T
        return all(_lies_in(vector, basis) for vector in vectors)


@dataclass(frozen=True, eq=False)
class Choice:
    key: str
    options: tuple[str, ...] = ()


Answer = Numbers | Share | Span | Choice


def is_same(one: Answer, other: Answer) -> bool:
    """A slip may happen to give the right answer, as transposing does for a symmetric matrix."""
    match one, other:
        case Numbers(), Numbers():
            first, second = (np.array(answer.values).astype(complex) for answer in (one, other))
            if not other.ordered:
                first, second = np.sort(first), np.sort(second)
            return np.allclose(first, second)
        case Share(), Share():
            return bool(np.isclose(float(one.value), float(other.value)))
        case Span(), Span():
            together = np.array([*one.vectors, *other.vectors]).astype(float)
            return bool(np.linalg.matrix_rank(together, _EXACT_DEPENDENCE) == len(other.vectors))
    return False


def _columns(matrix: Written) -> list[Written]:
    return [matrix.column(index) for index in range(matrix.shape[1])]


def _lies_in(vector: Written, basis: Array) -> bool:
    """With every entry rounded, or every entry cut short: (1.00, 1.01) is not along (1, 1)."""
    slack = (vector.slack - abs(vector.lean)) * JUST_UNDER
    rounded, cut = (replace(vector, slack=slack, lean=times * vector.lean) for times in (0, 2))
    return lies_in(rounded, basis) or lies_in(cut, basis)


def _are_independent(vectors: list[Written]) -> bool:
    return not any(depends_on(vectors[j], vectors[:j]) for j in range(1, len(vectors)))
