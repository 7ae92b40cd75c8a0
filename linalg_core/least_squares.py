"""Least squares by QR, with the shortest solution where there are many."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_core.numerics.arrays import Array, Floats, as_floats, flat_floats, length, without_noise
from linalg_core.numerics.columns import centre, column_lengths, triangle
from linalg_core.numerics.rescaling import rescaled
from linalg_core.numerics.tolerances import EPSILON

# The rounding that is left by centring b, by forming b − Ax, and by QR in a column of length 1.
_CENTRING_NOISE = 8 * EPSILON
_RESIDUAL_NOISE = 16 * EPSILON
_QR_NOISE = 32 * EPSILON
# No agreement is claimed beyond the 15 digits that a float is sure to hold.
_LEAST_ERROR = 1e-15
# Keeps a logarithm that comes out as 14.999… from being cut to 14.
_LOG_SLACK = 1e-9


@dataclass(frozen=True, eq=False)
class LeastSquares:
    """The fit that `least_squares` returns, for a matrix A of shape (m, n).

    Attributes
    ----------
    solution : ndarray of shape (n,)
        The x that minimises ‖b − Ax‖. If many do, it is the shortest.
    fitted : ndarray of shape (m,)
        Ax, which is the projection of b onto the column space of A.
    residuals : ndarray of shape (m,)
        b − Ax, which is all zero if b lies in the column space.
    rank : int
        The rank of A.

    Examples
    --------
    >>> from linalg_core import least_squares
    >>> fit = least_squares([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    >>> fit.residuals.round(3).tolist(), round(fit.r_squared, 3)
    ([1.0, -2.0, 1.0], 0.75)
    """

    solution: Floats
    fitted: Floats
    residuals: Floats
    rank: int

    @property
    def is_unique(self) -> bool:
        """Whether only one x is best, which is so if the columns of A are independent."""
        return self.rank == len(self.solution)

    @property
    def sum_of_squares(self) -> float:
        """The sum of the squared residuals, ‖b − Ax‖²."""
        return length(self.residuals) ** 2

    @property
    def r_squared(self) -> float | None:
        """R², the share of b's variation about its mean that is fitted; None for a constant b."""
        b = self.fitted + self.residuals
        spread = length(centre(b[:, None])[0])
        if spread <= _CENTRING_NOISE * length(b):
            return None
        return 1 - (length(self.residuals) / spread) ** 2


def least_squares(A: ArrayLike, b: ArrayLike) -> LeastSquares:
    """Find the x that brings Ax closest to b.

    Lists and arrays are solved by QR. A small matrix from `parse_matrix` is solved in exact
    arithmetic. If the columns of A are dependent, the shortest of the many solutions is returned.

    Parameters
    ----------
    A : array-like of shape (m, n)
        A real matrix, with a row for each equation.
    b : array-like of shape (m,)
        The right-hand side, as a flat list, one row or one column.

    Returns
    -------
    LeastSquares
        The `solution` x, the `fitted` values Ax, the `residuals` b − Ax, and the `rank` of A.

    Examples
    --------
    The line y = c + dx that best fits (0, 6), (1, 0) and (2, 0) is y = 5 − 3x.

    >>> from linalg_core import least_squares
    >>> fit = least_squares([[1, 0], [1, 1], [1, 2]], [6, 0, 0])
    >>> fit.solution.round(3)
    array([ 5., -3.])
    """
    a = as_floats(A)
    target = flat_floats(b)
    if len(target) != len(a):
        raise InputError("vector_length", expected=len(a), found=len(target))
    if isinstance(A, Matrix) and (system := exact_system(A, b)) is not None:
        return _by_normal_equations(*system)
    return _by_qr(a, target)


def _by_qr(A: Floats, b: Floats) -> LeastSquares:
    """With A = QR, the closest Ax has Rx = Qᵀb. That x is called y while it is in even units."""
    even = rescaled(A, b)
    R, Qtb = _factorise(even.A, even.b)
    y, null_space = _solve(R, Qtb, even.rounding)
    x = even.original_solution(y)
    if len(null_space):
        x = _shortest(x, even.original_directions(null_space))
    r = _zero_if_rounding(even.b - even.A @ y, b, y)
    return LeastSquares(x, fitted=b - r, residuals=r, rank=len(x) - len(null_space))


def _factorise(A: Floats, b: Floats) -> tuple[Floats, Floats]:
    """R and Qᵀb. Factorising [A b] gives both without forming Q, which is as large as A."""
    R = triangle(A, b)[: A.shape[1]]
    return R[:, :-1], R[:, -1]


def _solve(R: Floats, Qtb: Floats, rounding: Floats) -> tuple[Floats, Floats]:
    """A best y for Ry = Qᵀb, and R's null space in rows.

    Dependent columns leave rounding in R where zeros belong, and dividing by it gives nonsense.
    """
    U, sigma, Vt = np.linalg.svd(R)
    # A direction counts if it stands clear of the rounding in the columns that it combines.
    floor = _QR_NOISE * np.sqrt(len(Vt)) + np.abs(Vt[: len(sigma)]) @ rounding
    kept = np.flatnonzero(sigma > floor)
    null_space = without_noise(np.delete(Vt, kept, axis=0), 1.0)
    if len(null_space):
        return Vt[kept].T @ (U[:, kept].T @ Qtb / sigma[kept]), null_space
    return np.asarray(np.linalg.solve(R, Qtb)), null_space


def _shortest(x: Floats, null_space: Floats) -> Floats:
    """x less its part in the null space, which adds length and leaves Ax as it is."""
    Q = np.linalg.qr(null_space.T)[0]
    return np.asarray(x - Q @ (Q.T @ x))


def _zero_if_rounding(r: Floats, b: Floats, y: Floats) -> Floats:
    """A b in the column space must not seem to miss it. The columns that y weighs have length 1."""
    if length(r) <= _RESIDUAL_NOISE * (length(b) + np.abs(y).sum()):
        return np.zeros_like(r)
    return r


def _by_normal_equations(A: Array, b: Array) -> LeastSquares:
    """AᵀAx = Aᵀb squares the condition number, which costs exact numbers nothing."""
    x = exact_solution(A, b)
    p = A @ x
    r = b - p
    return LeastSquares(x.astype(float), p.astype(float), r.astype(float), elimination.rank(A))


def exact_system(A: ArrayLike, b: ArrayLike) -> tuple[Array, Array] | None:
    """A and b as surds, if exact work on the two together is quick."""
    a = as_matrix(A)
    together = as_matrix(np.column_stack([a.numbers, as_vector(b).numbers[0]])).exact
    return None if together is None or a.exact is None else (together[:, :-1], together[:, -1])


def exact_solution(a: Array, b: Array) -> Array:
    """A solution of the normal equations, less its part in the null space."""
    reduced, pivots = elimination.reduce_rows(np.column_stack([a.T @ a, a.T @ b]))
    x = elimination.surds([[0] * a.shape[1]])[0]
    x[pivots] = reduced[: len(pivots), -1]
    if len(pivots) in (0, len(x)):
        return np.asarray(x)
    rows = reduced[: len(pivots), :-1]
    return np.asarray(rows.T @ (elimination.inverse(rows @ rows.T) @ (rows @ x)))


@dataclass(frozen=True)
class Conditioning:
    condition: float
    """Of A; that of AᵀA is its square. Infinite for dependent columns."""
    normal_digits: int | None
    """Digits of the QR solution that the normal equations reproduce; None if they break down."""


def conditioning(A: ArrayLike, b: ArrayLike) -> Conditioning:
    a, target = as_floats(A), flat_floats(b)
    result = least_squares(A, b)
    if not result.is_unique:
        return Conditioning(np.inf, None)
    # Long columns first, and then R: its small singular values stay accurate.
    condition = float(np.linalg.cond(triangle(a, order=np.argsort(-column_lengths(a)))))
    try:
        with np.errstate(all="ignore"):
            gap = length(np.linalg.solve(a.T @ a, a.T @ target) - result.solution)
    except np.linalg.LinAlgError:
        gap = np.nan
    if not np.isfinite(gap):
        return Conditioning(condition, None)
    error = max(gap / (length(result.solution) or 1.0), _LEAST_ERROR)
    return Conditioning(condition, max(int(-np.log10(error) + _LOG_SLACK), 0))
