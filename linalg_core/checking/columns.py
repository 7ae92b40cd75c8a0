"""Tests of written columns. Each passes if some numbers that would be written so pass it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from linalg_core.checking.verdict import Finding, Verdict, fault
from linalg_core.checking.written import Written
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array, Floats, largest_entry, length
from linalg_core.numerics.tolerances import NOISE

# Room for the floats in which the truth is known.
FLOAT_SLACK = 1e-10
_MOST_ROUNDS = 200


@dataclass(frozen=True, eq=False)
class Space:
    """The vectors that go with one eigenvalue, singular value or variance."""

    value: complex
    basis: Array
    exact_value: Surd | None = None

    @property
    def dimension(self) -> int:
        return int(self.basis.shape[1])


def spaces_of(values: Floats, vectors: Floats) -> list[Space]:
    """From falling values and a square matrix of vectors, whose spare columns go with 0."""
    values = np.pad(values, (0, len(vectors) - len(values)))
    starts = np.flatnonzero(np.r_[True, values[1:] < values[:-1] * (1 - FLOAT_SLACK)])
    bases = np.split(vectors, starts[1:], axis=1)
    return [Space(values[start], basis) for start, basis in zip(starts, bases, strict=True)]


def is_near(entry: Written, truth: complex, noise: float = 0.0) -> bool:
    return bool(abs(entry.middle - truth) <= entry.slack + FLOAT_SLACK * abs(truth) + noise)


def spaces_at(entry: Written, spaces: Sequence[Space]) -> list[Space]:
    """Those whose value may be written as this entry, the nearest first."""
    noise = NOISE * max(abs(space.value) for space in spaces)

    def fits(space: Space) -> bool:
        if entry.is_exact and space.exact_value is not None:
            return bool(entry.entries.item() == space.exact_value)
        return is_near(entry, space.value, 0.0 if entry.is_exact else noise)

    return sorted(filter(fits, spaces), key=lambda space: abs(entry.values - space.value))


def lies_in(vector: Written, basis: Array) -> bool:
    return comes_within(vector.slack + FLOAT_SLACK * length(vector.values), basis, vector.middle)


def comes_within(allowed: Floats, basis: Array, target: Array) -> bool:
    """Whether a combination of the columns misses no entry of the target by more than is allowed.

    Lawson's method: least squares again and again, with more weight on the entries missed most.
    """
    basis = basis * (allowed.min() / allowed)[:, None]
    axes, target = np.linalg.qr(basis)[0], target / allowed
    target = target - axes @ (axes.conj().T @ target)
    weights = np.full(len(target), 1 / len(target))
    for _ in range(_MOST_ROUNDS):
        root = np.sqrt(weights)
        gaps = abs(target - axes @ np.linalg.lstsq(axes * root[:, None], target * root)[0])
        if gaps.max() <= 1:
            return True
        if weights @ gaps**2 > 1:  # even the best mean square is too large
            return False
        weights = weights * gaps / (weights @ gaps)
    return False


def depends_on(vector: Written, others: Sequence[Written]) -> bool:
    basis = np.column_stack([other.middle / largest_entry(other.values) for other in others])
    slacks = np.column_stack([other.slack / largest_entry(other.values) for other in others])
    weights = np.linalg.lstsq(basis, vector.middle)[0]
    allowed = vector.slack + slacks @ abs(weights) + FLOAT_SLACK * length(vector.values)
    return comes_within(allowed, basis, vector.middle)


def is_unit(vector: Written) -> bool:
    if vector.is_exact:
        return bool(vector.entries @ vector.entries == 1)
    sizes = abs(vector.middle)
    shortest, longest = length(np.maximum(sizes - vector.slack, 0)), length(sizes + vector.slack)
    return shortest - FLOAT_SLACK <= 1 <= longest + FLOAT_SLACK


def are_orthogonal(u: Written, v: Written) -> bool:
    if u.is_exact and v.is_exact:
        return not u.entries @ v.entries
    allowed = abs(u.middle) @ v.slack + u.slack @ (abs(v.middle) + v.slack)
    noise = FLOAT_SLACK * length(u.values) * length(v.values)
    return bool(abs(u.middle @ v.middle) <= allowed + noise)


def product(left: Array, right: Array) -> Array:
    """Exact if both are."""
    if left.dtype == object and right.dtype == object:
        return np.asarray(left @ right, dtype=object)
    result = np.asarray(left.astype(complex) @ right.astype(complex))
    noise = NOISE * (abs(left.astype(complex)) @ abs(right.astype(complex)))
    return np.where(abs(result) <= noise, 0, result if result.imag.any() else result.real)


def diagonal_of(matrix: Written) -> Written:
    indices = np.arange(min(matrix.shape))
    return matrix[indices, indices].sensible()


def off_diagonal(name: str, matrix: Written) -> Verdict | None:
    """The first entry off the diagonal that is not zero, apart from a computer's noise."""
    sizes = abs(matrix.values) * (1 - np.eye(len(matrix), matrix.shape[1]))
    for column, row in np.argwhere((sizes > matrix.slack).T):
        return fault(Finding.NOT_DIAGONAL, name, column, row=int(row) + 1)
    return None


def complex_column(**factors: Written) -> Verdict | None:
    for name, factor in factors.items():
        for index in np.flatnonzero(factor.values.imag.any(axis=0)):
            return fault(Finding.NOT_REAL, name, index)
    return None


def zero_column(name: str, factor: Written) -> Verdict | None:
    for index in np.flatnonzero(~factor.values.any(axis=0)):
        return fault(Finding.ZERO_COLUMN, name, index)
    return None


def not_unit(name: str, factor: Written) -> Verdict | None:
    for index in range(factor.shape[1]):
        if not is_unit(v := factor[:, index]):
            return fault(Finding.NOT_UNIT, name, index, square=product(v.numbers, v.numbers).item())
    return None


def not_orthogonal(name: str, factor: Written) -> Verdict | None:
    """For columns that each lie in their space, so that only two of one space can fail."""
    columns = [factor.column(index) for index in range(factor.shape[1])]
    for (i, u), (j, v) in combinations(enumerate(columns), 2):
        if not are_orthogonal(u, v):
            if depends_on(v, [u]):
                return fault(Finding.DEPENDENT, name, i, j)
            dot = product(u.numbers, v.numbers).item()
            return fault(Finding.NOT_ORTHOGONAL, name, i, j, dot=dot)
    return None


def misplaced(
    factor: Written, index: int, candidates: Sequence[Sequence[Space]]
) -> tuple[int, int] | None:
    """This column and a later one that is not in its own space, if this one belongs there."""

    def fits(column: int, place: int) -> bool:
        return any(lies_in(factor.column(column), space.basis) for space in candidates[place])

    later = range(index + 1, factor.shape[1])
    return next(((index, j) for j in later if fits(index, j) and not fits(j, j)), None)


def is_falling(values: Written) -> bool:
    return bool((np.diff(values.values) <= FLOAT_SLACK * values.values[1:]).all())
