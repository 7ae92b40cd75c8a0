"""The one convention for sign, order and choice of basis."""

from itertools import pairwise

import numpy as np

from linalg_core.numerics.arrays import Array, largest_entry, length

# An entry this far below the largest may be a rounded zero, so it must not decide a sign.
_NEGLIGIBLE = 1e-10
# An axis with a shorter shadow on a space is perpendicular to it, and the shadow is rounding.
_LEAST_SHADOW = 1e-7


def descending(value: complex) -> tuple[float, float]:
    """Sort key: largest real part first, and a + bi before a − bi."""
    return -value.real, -value.imag


def leading_sign(vector: Array) -> complex:
    """The sign (or phase) to divide by so that the first non-zero entry is positive."""
    first = vector[np.argmax(np.abs(vector) > _NEGLIGIBLE * largest_entry(vector))]
    sign: complex = first / abs(first) if first else 1.0
    return sign


def oriented(columns: Array) -> Array:
    return np.asarray(columns / [leading_sign(column) for column in columns.T])


def standard_basis(orthonormal: Array) -> Array:
    """The orthonormal basis of the same space that a hand calculation finds.

    Row reduction followed by Gram–Schmidt gives vectors that end in as many zeros as they can.
    Projecting the last axes first finds the same ones, whichever basis LAPACK returned.
    """
    rest = orthonormal.conj()
    found: list[Array] = []
    for axis in reversed(range(len(rest))):
        if len(found) == rest.shape[1]:
            break
        size = length(rest[axis])
        if size > _LEAST_SHADOW:
            direction = rest[axis] / size
            for _ in range(2):  # the second pass removes what rounding left
                rest = rest - np.outer(rest @ direction.conj(), direction)
            found.append(direction)
    return oriented(orthonormal @ np.array(found[::-1]).T)


def runs_of_equals(ordered: Array, tolerance: float) -> list[slice]:
    """Split sorted values where neighbours differ by more than `tolerance`."""
    cuts = [0, *(np.flatnonzero(np.abs(np.diff(ordered)) > tolerance) + 1), len(ordered)]
    return [slice(start, stop) for start, stop in pairwise(cuts) if stop > start]
