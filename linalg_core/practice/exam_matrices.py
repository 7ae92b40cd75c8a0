"""Matrices that can be factorised by hand: whole eigenvalues, and eigenvectors of small entries.

Shared seeds depend on every draw here: change a matrix only under a new topic name.
"""

from itertools import combinations

import numpy as np

from linalg_core.exact.elimination import null_space, surds
from linalg_core.numerics.arrays import Array
from linalg_core.practice.dice import Dice, is_full, until
from linalg_core.practice.eigen import gap_squared

_LARGEST_IN_A_VECTOR = 3
# A cubic's first root is found among the divisors of the determinant.
_LARGEST_DETERMINANT = 64
_ORTHOGONAL_ROWS = (
    ((1, 1, 0), (1, -1, 0), (0, 0, 1)),
    ((1, 2, 0), (2, -1, 0), (0, 0, 1)),
    ((1, 1, 1), (1, -1, 0), (1, 1, -2)),
    ((1, 2, 2), (2, 1, -2), (2, -2, 1)),
)


def to_diagonalise(dice: Dice, level: int) -> Array:
    """2×2; mostly 3×3 with zeros to expand along; 3×3 with a repeated eigenvalue."""
    kinds = {
        1: ("distinct", "distinct", "defective"),
        2: ("distinct", "distinct", "distinct", "defective", "complex"),
        3: ("repeated", "repeated", "repeated", "defective", "defective"),
    }
    kind, size = dice.pick(kinds[level]), 2 if level == 1 else 3
    if kind == "complex":
        return until(lambda: dice.matrix(2, 2, -4, 5), lambda a: gap_squared(a) in (-4, -16, -36))

    def similar() -> Array:
        start = np.diag(dice.shuffled(range(-2, 6 if size == 2 else 5))[:size])
        if kind != "distinct":
            start[1, 1] = start[0, 0]
        if kind == "defective":
            start[0, 1] = dice.pick((1, -1, 2))
        return dice.similar_to(start, 6)

    fewest_zeros = 2 if level == 2 else 0
    return until(
        similar, lambda a: abs(a).max() <= 7 and np.sum(a == 0) >= fewest_zeros and _is_tidy(a)
    )


def symmetric(dice: Dice, level: int) -> Array:
    """2×2; 3×3; 3×3 with a repeated eigenvalue, which takes Gram–Schmidt."""
    if level == 1:
        return until(lambda: dice.symmetric(2, -4, 7), _is_tidy)
    rows = np.array(dice.pick(_ORTHOGONAL_ROWS[2:] if level == 3 else _ORTHOGONAL_ROWS))
    rows = rows[:, dice.shuffled(range(3))] * [1, dice.pick((1, -1)), dice.pick((1, -1))]
    if level == 3:
        spike = dice.pick((1, -1)) * np.outer(rows[0], rows[0])
        return until(lambda: np.asarray(dice.whole(-5, 5) * np.eye(3, dtype=int) + spike), _is_tidy)
    # 90 is a multiple of every squared length, so 90 times each projection is whole.
    projections = np.array([90 // (row @ row) * np.outer(row, row) for row in rows])
    ninetyfold = until(
        lambda: np.tensordot(dice.shuffled(range(-4, 8))[:3], projections, 1),
        lambda a: not (a % 90).any() and _is_tidy(a // 90),
    )
    return np.asarray(ninetyfold // 90)


def for_svd(dice: Dice, level: int) -> Array:
    """2×2; 3×2 or 2×3; 3×3."""
    shape = dice.pick({1: [(2, 2)], 2: [(3, 2), (3, 2), (2, 3)], 3: [(3, 3)]}[level])
    low, high = {1: (-3, 4), 2: (-2, 2), 3: (-1, 2)}[level]
    return until(
        lambda: dice.matrix(*shape, low, high),
        lambda a: a.any(axis=0).all() and _is_tidy(a.T @ a) and _is_tidy(a @ a.T),
    )


def _is_tidy(a: Array) -> bool:
    if not is_full(a):
        return False
    values = _whole_eigenvalues(a)
    if len(values) < len(a) or (len(a) == 3 and abs(np.prod(values)) > _LARGEST_DETERMINANT):
        return False
    shifted = (surds((a - value * np.eye(len(a), dtype=int)).tolist()) for value in set(values))
    entries = [entry for matrix in shifted for vector in null_space(matrix) for entry in vector]
    return all(abs(entry.rational_part) <= _LARGEST_IN_A_VECTOR for entry in entries)


def _whole_eigenvalues(a: Array) -> list[int]:
    """Of a 2×2 or 3×3 matrix, with their repeats."""
    pairs = combinations(range(len(a)), 2)
    polynomial = [1, -a.trace(), sum(a[i, i] * a[j, j] - a[i, j] * a[j, i] for i, j in pairs)]
    if len(a) == 3:
        polynomial.append(-a[0] @ np.cross(a[1], a[2]))
    bound = abs(a).sum(axis=1).max()
    roots, candidates = [], np.arange(-bound, bound + 1)
    for order in range(len(a)):  # an m-fold root is a root of the first m − 1 derivatives too
        derivative = np.polyder(np.array(polynomial), order)
        candidates = candidates[np.polyval(derivative, candidates) == 0]
        roots += candidates.tolist()
    return roots
