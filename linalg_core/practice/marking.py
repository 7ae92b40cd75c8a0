"""Kinds of answer. Each knows whether what was read from the boxes is the same."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array, unit
from linalg_core.practice.answers.matching import Typed

# Unit vectors nearer to dependent than this may be one direction, rounded in two ways.
_ROUNDED_DEPENDENCE = 0.02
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
        return len(typed) == len(self.vectors) and self.holds(typed) and are_independent(typed)

    def holds(self, typed: Sequence[Typed]) -> bool:
        """Whether every typed vector lies in it, be they enough or not."""
        basis = np.array(self.vectors).astype(float).T
        return all(vector.lies_in(basis) for vector in typed)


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


def are_independent(typed: Sequence[Typed]) -> bool:
    sizes = np.linalg.svd(np.array([unit(vector.values) for vector in typed]), compute_uv=False)
    is_rounded = any(vector.is_rounded for vector in typed)
    return bool(sizes[-1] > (_ROUNDED_DEPENDENCE if is_rounded else _EXACT_DEPENDENCE))
