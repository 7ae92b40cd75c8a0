"""Least squares by QR, with the shortest solution where there are many."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_core.numerics.arrays import EPSILON, Array, Floats, as_floats, flat_floats, length
from linalg_core.pca import centre, column_lengths, rounding_error


@dataclass(frozen=True, eq=False)
class LeastSquares:
    solution: Floats
    fitted: Floats
    residuals: Floats
    """b − Ax; all zero if b lies in the column space."""
    rank: int

    @property
    def is_unique(self) -> bool:
        return self.rank == len(self.solution)

    @property
    def sum_of_squares(self) -> float:
        return length(self.residuals) ** 2

    @property
    def r_squared(self) -> float | None:
        """Against the mean of b; None if b is constant."""
        b = self.fitted + self.residuals
        spread = length(centre(b[:, None])[0])
        if spread <= 8 * EPSILON * length(b):
            return None
        return 1 - (length(self.residuals) / spread) ** 2


def least_squares(A: ArrayLike, b: ArrayLike) -> LeastSquares:
    """The x that brings Ax closest to b. Typed matrices are solved exactly."""
    a = as_floats(A)
    target = flat_floats(b)
    if len(target) != len(a):
        raise InputError("vector_length", expected=len(a), found=len(target))
    if isinstance(A, Matrix) and (system := exact_system(A, b)) is not None:
        x = exact_solution(*system)
        fitted = system[0] @ x
        parts = [part.astype(float) for part in (x, fitted, system[1] - fitted)]
        return LeastSquares(parts[0], parts[1], parts[2], elimination.rank(system[0]))
    return _by_qr(a, target)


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


def _by_qr(a: Floats, b: Floats) -> LeastSquares:
    """On columns that are centred, if one of them is constant, and scaled to length 1.

    Unscaled, a column of years or timestamps would make the others look like rounding error.
    """
    constant = np.flatnonzero((a == a[0]).all(axis=0) & (a[0] != 0))
    design, shifts, level = a.copy(), np.zeros(a.shape[1]), 0.0
    if len(constant):
        design, shifts = centre(a)
        design[:, constant[0]], shifts[constant[0]], level = a[0, constant[0]], 0.0, b[0]
    scales = column_lengths(design)
    noise = np.divide(rounding_error(a), scales, out=np.zeros_like(scales), where=scales > 0)
    scales[scales == 0] = 1.0
    design /= scales
    triangle = np.asarray(np.linalg.qr(np.column_stack([design, b - level]), mode="r"))
    r, qtb = triangle[: a.shape[1], :-1], triangle[: a.shape[1], -1]
    u, s, vt = np.linalg.svd(r)
    # A direction counts if it stands clear of the rounding in the columns that it combines.
    floor = 32 * EPSILON * np.sqrt(a.shape[1]) + np.abs(vt[: len(s)]) @ noise
    kept = np.flatnonzero(s > floor)
    if len(kept) == a.shape[1]:
        y = np.linalg.solve(r, qtb)
    else:
        y = vt[kept].T @ (u[:, kept].T @ qtb / s[kept])

    def in_original_units(coefficients: Floats, offset: float = 0.0) -> Floats:
        x = coefficients / scales
        if len(constant):
            x[constant[0]] += (offset - shifts @ x) / a[0, constant[0]]
        return x

    x = in_original_units(y, level)
    if len(kept) < a.shape[1]:
        spare = np.delete(vt, kept, axis=0)
        spare[np.abs(spare) < 64 * EPSILON] = 0.0
        null = np.linalg.qr(np.array([in_original_units(v) for v in spare]).T)[0]
        x = x - null @ (null.T @ x)
    residuals = b - level - design @ y
    if length(residuals) <= 16 * EPSILON * (length(b) + np.abs(y).sum()):
        residuals[:] = 0.0
    return LeastSquares(x, b - residuals, residuals, len(kept))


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
    triangle = np.asarray(np.linalg.qr(a[:, np.argsort(-column_lengths(a))], mode="r"))
    condition = float(np.linalg.cond(triangle))
    try:
        with np.errstate(all="ignore"):
            gap = length(np.linalg.solve(a.T @ a, a.T @ target) - result.solution)
    except np.linalg.LinAlgError:
        gap = np.nan
    if not np.isfinite(gap):
        return Conditioning(condition, None)
    error = max(gap / (length(result.solution) or 1.0), 1e-15)
    return Conditioning(condition, max(int(-np.log10(error) + 1e-9), 0))
