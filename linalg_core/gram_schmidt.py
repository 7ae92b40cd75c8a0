"""A = QR by the Gram–Schmidt process, exactly where the entries allow it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import as_matrix, as_vector
from linalg_core.numerics.arrays import Array, Floats, length, unit, without_noise
from linalg_core.numerics.tolerances import NOISE

# The root of a longer number is slow to find, and too long to read.
_MOST_DIGITS_UNDER_A_ROOT = 40


@dataclass(frozen=True, eq=False)
class QR:
    """The factorisation A = QR that `qr` returns, for a matrix of shape (m, n) and rank r.

    An entry is an exact number if it has a closed form, and otherwise a float. Use
    `.astype(float)` to get an array of floats.

    Attributes
    ----------
    Q : ndarray of shape (m, r)
        An orthonormal column for each pivot.
    R : ndarray of shape (r, n)
        A row for each pivot, in echelon form with positive leading entries.
    pivots : tuple of int
        The columns of A that are not combinations of those before them, counted from 0.
    orthogonal : tuple of ndarray
        What is left of each of these without its projection on the earlier ones.

    Examples
    --------
    >>> from linalg_core import qr
    >>> result = qr([[3, 6, 1], [4, 8, 3]])
    >>> result.pivots, result.Q.tolist()
    ((0, 2), [[3/5, -4/5], [4/5, 3/5]])
    """

    Q: Array
    R: Array
    pivots: tuple[int, ...]
    orthogonal: tuple[Array, ...]

    def coordinates(self, b: ArrayLike) -> Array:
        """Return Qᵀb, the coordinates of b's projection onto the columns of Q."""
        column = as_vector(b, len(self.Q)).numbers.T
        return np.array([_along(v, column)[0] for v in self.orthogonal], dtype=object)


def qr(A: ArrayLike) -> QR:
    """Factorise A = QR by Gram–Schmidt. A dependent column adds no column to Q.

    Parameters
    ----------
    A : array-like of shape (m, n)
        Any real matrix.

    Returns
    -------
    QR
        `Q` of shape (m, r) and `R` of shape (r, n), where r is the rank of A.

    Examples
    --------
    >>> qr([[3, 6, 1], [4, 8, 3]]).R.tolist()
    [[5, 10, 3], [0, 0, 1]]
    """
    a = as_matrix(A).numbers
    left = _exact_remainders(a) if a.dtype == object else _rounded_remainders(a)
    Q, R = np.zeros((len(a), len(left)), object), np.zeros((len(left), a.shape[1]), object)
    for index, (pivot, v) in enumerate(left.items()):
        size = _exact_length(v)
        Q[:, index] = _direction(v) if size is None else v / size
        R[index, pivot:] = [*_along(v, v[:, None]), *_along(v, a[:, pivot + 1 :])]
    return QR(Q, R, tuple(left), tuple(left.values()))


def _exact_remainders(a: Array) -> dict[int, Array]:
    left: dict[int, Array] = {}
    for index, column in enumerate(a.T):
        if (v := elimination.orthogonalised(column, left.values())).any():
            left[index] = v
    return left


def _rounded_remainders(a: Floats) -> dict[int, Floats]:
    left: dict[int, Floats] = {}
    for index in np.flatnonzero(a.any(axis=0)).tolist():
        column, qs = unit(a[:, index]), [unit(v) for v in left.values()]
        # The second pass removes what the rounding of the first has left along the others.
        v = elimination.orthogonalised(elimination.orthogonalised(column, qs), qs)
        # A combination of the earlier columns carries the rounding of each, times its weight.
        earlier = np.reshape([unit(a[:, pivot]) for pivot in left], (-1, len(a)))
        weights = np.linalg.lstsq(earlier.T, column, rcond=None)[0]
        if length(v) > NOISE * (1 + np.abs(weights).sum()):
            left[index] = v * length(a[:, index])
    return left


def _exact_length(v: Array) -> Surd | None:
    if v.dtype != object:
        return None
    factor = Surd(elimination.content(v))
    square: Surd = (v / factor) @ (v / factor)
    size = square.sqrt() if square.digits <= _MOST_DIGITS_UNDER_A_ROOT else None
    return None if size is None else size * factor


def _direction(v: Array) -> Floats:
    return elimination.to_direction(v) if v.dtype == object else without_noise(unit(v), 1.0)


def _along(v: Array, columns: Array) -> list[Surd | float]:
    """The component of each column in the direction of v."""
    if v.dtype != object or columns.dtype != object:
        q = _direction(v)
        return [float(without_noise(q @ c, length(c))) for c in columns.T.astype(float)]
    if (size := _exact_length(v)) is not None:
        return list(v @ columns / size)
    # Exact until the last moment, since the terms of a dot product may all but cancel.
    peak = max(v, key=lambda entry: abs(entry.approximation()))
    w = v / peak * peak.sign()
    return [float(dot) / length(w.astype(float)) for dot in w @ columns]
