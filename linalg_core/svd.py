"""The singular value decomposition and the low-rank approximations it gives."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import eigen
from linalg_core.eigen.scales import Block
from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.numerics.arrays import (
    Array,
    Floats,
    as_floats,
    largest_entry,
    length,
    without_noise,
)
from linalg_core.numerics.conventions import runs_of_equals, standard_basis
from linalg_core.numerics.tolerances import EPSILON, singular_value_noise

# A singular value this far below the largest has lost half of its digits to rounding.
_HALF_THE_DIGITS = 1e-8
# Each pass halves the orders of magnitude between the rows, and between the columns.
_EVENING_PASSES = 12
# The rounding that those passes leave, beside the largest singular value.
_EVEN_NOISE = 1e-13
# Singular values count as one repeated value within this share of each other, times the side.
_TIE_PER_ROW = 32 * EPSILON


@dataclass(frozen=True, eq=False)
class SVD:
    """The thin decomposition A = UΣVᵀ that `svd` returns. A is m×n, and p = min(m, n).

    Attributes
    ----------
    u : ndarray of shape (m, p)
        The left singular vectors, in orthonormal columns.
    s : ndarray of shape (p,)
        The singular values, from largest to smallest.
    vt : ndarray of shape (p, n)
        The right singular vectors, in orthonormal rows.
    rank : int
        The number of singular values that are not zero.

    Examples
    --------
    >>> from linalg_core import svd
    >>> result = svd([[3, 0], [4, 5]])
    >>> result.rank, round(result.condition, 3), round(result.error(1), 3)
    (2, 3.0, 2.236)
    >>> result.energy.round(3)
    array([0.9, 1. ])
    """

    u: Floats
    s: Floats
    vt: Floats
    rank: int

    @property
    def shape(self) -> tuple[int, int]:
        """The shape (m, n) of the matrix that was factorised."""
        return len(self.u), self.vt.shape[1]

    def approximation(self, k: int, rows: slice = slice(None)) -> Floats:
        """Return Aₖ, the closest matrix of rank k or less, or only the given slice of its rows."""
        self._check(k)
        return (self.u[rows, :k] * self.s[:k]) @ self.vt[:k]

    def layer(self, index: int, rows: slice = slice(None)) -> Floats:
        """Return the rank-1 term σuvᵀ at this index, counted from 0, or a slice of its rows."""
        return np.outer(self.u[rows, index] * self.s[index], self.vt[index])

    def error(self, k: int) -> float:
        """Return ‖A − Aₖ‖ in the Frobenius norm, by the Eckart–Young theorem."""
        self._check(k)
        return length(self.s[k:])

    @property
    def energy(self) -> Floats:
        """The share of Σσ² in the first 1, 2, ... layers."""
        return cumulative_energy(self.s)

    @property
    def condition(self) -> float:
        """The condition number: the largest singular value over the smallest, or infinity."""
        return float(self.s[0]) / float(self.s[-1]) if self.rank == len(self.s) else np.inf

    def full(self) -> tuple[Floats, Floats, Floats]:
        """Return the full SVD: U of shape (m, m), Σ of shape (m, n) and Vᵀ of shape (n, n)."""
        sigma = np.zeros(self.shape)
        np.fill_diagonal(sigma, self.s)
        u, v = self.u[:, : self.rank], self.vt[: self.rank].T
        return _completed(u, len(u)), sigma, _completed(v, len(v)).T

    def _check(self, k: int) -> None:
        if k < 0:
            raise InputError("rank_range", k=k, low=0, high=len(self.s))


def svd(A: ArrayLike) -> SVD:
    """Compute the thin singular value decomposition A = UΣVᵀ.

    The signs are the same on every machine: the first non-zero entry of each v is positive, and
    u = Av/σ unless σ = 0. A singular value that is only rounding error is returned as exactly 0.

    Parameters
    ----------
    A : array-like of shape (m, n)
        A real matrix, as nested lists, an array or the result of `parse_matrix`.

    Returns
    -------
    SVD
        With p = min(m, n), it has `u` of shape (m, p), the p singular values `s` from largest to
        smallest, `vt` of shape (p, n), and the `rank`. Its methods give low-rank approximations
        and the full SVD.

    Examples
    --------
    >>> from linalg_core import svd
    >>> result = svd([[3, 0], [4, 5]])
    >>> result.s.round(3)
    array([6.708, 2.236])
    >>> result.vt.round(3)
    array([[ 0.707,  0.707],
           [ 0.707, -0.707]])
    >>> result.approximation(1).round(3)
    array([[1.5, 1.5],
           [4.5, 4.5]])
    """
    a = as_floats(A)
    u, s, vt = np.linalg.svd(a, full_matrices=False)
    rank = int(np.sum(s > singular_value_noise(a.shape, s[0])))
    if s[-1] < _HALF_THE_DIGITS * s[0] and (typed := _as_typed(A, a)):
        if Block(a, np.abs(a)).is_uneven:
            u, s, vt = _across_scales(a)
            rank = min(max(rank, _rank_in_even_units(a)), int(np.count_nonzero(s)))
        if rank < len(s) and typed.exact is not None:
            s, rank = _below_rounding(typed.exact, s, rank)
    s[rank:] = 0.0
    u, v = u[:, :rank], vt[:rank].T
    for run in runs_of_equals(np.log(s[:rank]), _TIE_PER_ROW * max(a.shape)):
        standard = standard_basis(v[:, run])
        u[:, run], v[:, run] = u[:, run] @ (v[:, run].T @ standard), standard
    return SVD(_completed(u, len(s)), s, _completed(v, len(s)).T, rank)


def feet_on_line(rows: Floats, degrees: float) -> Floats:
    """Where each row's perpendicular meets the line through the origin at this angle."""
    along = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
    return without_noise(np.outer(rows @ along, along), largest_entry(rows))


def cumulative_energy(singular_values: Floats) -> Floats:
    total = np.cumsum((singular_values / largest_entry(singular_values)) ** 2)
    return total / total[-1] if total[-1] else np.ones_like(total)


def numbers_stored(rows: int, columns: int, k: int) -> int:
    return k * (rows + columns + 1)


def break_even_rank(rows: int, columns: int) -> int:
    """The largest rank that stores fewer numbers than the matrix itself."""
    return (rows * columns - 1) // (rows + columns + 1)


def _as_typed(A: ArrayLike, a: Floats) -> Matrix | None:
    """A list or an array that could have been typed is as exact as a typed matrix."""
    if isinstance(A, Matrix):
        return A
    if max(a.shape) > limits.MATRIX_SIDE or largest_entry(a) > 10.0**limits.CELL_EXPONENT:
        return None
    matrix = as_matrix(A)
    return matrix if all(isinstance(e, Surd) for row in matrix.entries for e in row) else None


def _across_scales(a: Floats) -> tuple[Floats, Floats, Floats]:
    """U, σ and Vᵀ by LAPACK's Jacobi method, which rows or columns of any size leave accurate."""
    # Slow to import, and seldom needed.
    from scipy.linalg.lapack import dgejsv  # type: ignore[import-untyped]

    if len(a) < a.shape[1]:
        v, s, ut = _across_scales(a.T)
        return ut.T, s, v.T
    # Pivot on rows and columns, and neither drop nor perturb what is tiny.
    s, u, v, scale, *_ = dgejsv(a, joba=2, jobr=0, jobp=0)
    return u, s * (scale[0] / scale[1]), v.T


def _rank_in_even_units(a: Floats) -> int:
    """Scaling rows and columns changes no rank, but lifts the small ones above rounding."""
    for _ in range(_EVENING_PASSES):
        rows, columns = (np.sqrt(np.abs(a).max(axis, keepdims=True)) for axis in (1, 0))
        a = a / np.where(rows, rows, 1) / np.where(columns, columns, 1)
    return int(np.linalg.matrix_rank(a, rtol=_EVEN_NOISE))


def _below_rounding(exact: Array, s: Floats, rank: int) -> tuple[Floats, int]:
    """Singular values that are tiny but not zero, from the exact AᵀA."""
    if elimination.rank(exact) > rank:
        tall = exact if len(exact) >= exact.shape[1] else exact.T
        squares = eigen(tall.T @ tall)
        if squares.exact:
            return np.sqrt(squares.values.real), int(np.count_nonzero(squares.values))
    return s, rank


def _completed(columns: Floats, count: int) -> Floats:
    """Orthonormal columns, extended to `count` of them."""
    size, known = columns.shape
    if known < count and size <= limits.MATRIX_SIDE:
        rest = np.linalg.qr(np.pad(columns, ((0, 0), (0, size - known))))[0]
        columns = np.hstack([columns, standard_basis(rest[:, known:])[:, : count - known]])
    elif known < count:
        # For a long table any completion will do, and one that is zero below `count` rows is cheap.
        rest = np.linalg.qr(columns[:count], mode="complete")[0][:, known:]
        columns = np.pad(columns, ((0, 0), (0, count - known)))
        columns[:count, known:] = rest
    return without_noise(columns, 1.0)
