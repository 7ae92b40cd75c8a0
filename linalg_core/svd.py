"""The singular value decomposition and the low-rank approximations it gives."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.arrays import (
    EPSILON,
    Array,
    Floats,
    as_floats,
    largest_entry,
    length,
    without_noise,
)
from linalg_core.conventions import runs_of_equals, standard_basis
from linalg_core.eigen import eigen
from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.matrix import Matrix, as_matrix


@dataclass(frozen=True, eq=False)
class SVD:
    u: Floats
    s: Floats
    vt: Floats
    rank: int

    def approximation(self, k: int, rows: slice = slice(None)) -> Floats:
        """The closest matrix of rank k or less."""
        self._check(k)
        return (self.u[rows, :k] * self.s[:k]) @ self.vt[:k]

    def layer(self, index: int, rows: slice = slice(None)) -> Floats:
        """σuvᵀ, counting from 0."""
        return np.outer(self.u[rows, index] * self.s[index], self.vt[index])

    def error(self, k: int) -> float:
        """‖A − Aₖ‖ in the Frobenius norm, by the Eckart–Young theorem."""
        self._check(k)
        return length(self.s[k:])

    @property
    def energy(self) -> Floats:
        """The share of Σσ² in the first 1, 2, ... layers."""
        return cumulative_energy(self.s)

    def full(self) -> tuple[Floats, Floats, Floats]:
        """Square U, rectangular Σ and square Vᵀ."""
        sigma = np.zeros((len(self.u), self.vt.shape[1]))
        np.fill_diagonal(sigma, self.s)
        u, v = self.u[:, : self.rank], self.vt[: self.rank].T
        return _completed(u, len(u)), sigma, _completed(v, len(v)).T

    def _check(self, k: int) -> None:
        if k < 0:
            raise InputError("rank_range", k=k, low=0, high=len(self.s))


def svd(A: ArrayLike) -> SVD:
    """The thin SVD. Each v starts with a positive entry, and u = Av/σ."""
    a = as_floats(A)
    u, s, vt = np.linalg.svd(a, full_matrices=False)
    noise = max(a.shape) * EPSILON * s[0]
    rank = int(np.sum(s > noise))
    if rank < len(s) and (exact := _exact_entries(A, a)) is not None:
        s, rank = _below_rounding(exact, s, rank)
    s[rank:] = 0.0
    u, v = u[:, :rank], vt[:rank].T
    for run in runs_of_equals(np.log(s[:rank]), 32 * EPSILON * max(a.shape)):
        standard = standard_basis(v[:, run])
        u[:, run], v[:, run] = u[:, run] @ (v[:, run].T @ standard), standard
    return SVD(_completed(u, len(s)), s, _completed(v, len(s)).T, rank)


def cumulative_energy(singular_values: Floats) -> Floats:
    total = np.cumsum((singular_values / largest_entry(singular_values)) ** 2)
    return total / total[-1] if total[-1] else np.ones_like(total)


def numbers_stored(rows: int, columns: int, k: int) -> int:
    return k * (rows + columns + 1)


def break_even_rank(rows: int, columns: int) -> int:
    """The largest rank that stores fewer numbers than the matrix itself."""
    return (rows * columns - 1) // (rows + columns + 1)


def _exact_entries(A: ArrayLike, a: Floats) -> Array | None:
    """A list or an array that could have been typed is as exact as a typed matrix."""
    could_be_typed = max(a.shape) <= limits.MATRIX_SIDE and (
        largest_entry(a) <= 10.0**limits.CELL_EXPONENT
    )
    return as_matrix(A).exact if isinstance(A, Matrix) or could_be_typed else None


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
    if known < count:
        # For a long table, any completion will do, and the whole complement would not fit.
        is_small = size <= limits.MATRIX_SIDE
        rest = np.linalg.qr(np.pad(columns, ((0, 0), (0, (size if is_small else count) - known))))[
            0
        ]
        rest = standard_basis(rest[:, known:]) if is_small else rest[:, known:]
        columns = np.hstack([columns, rest[:, : count - known]])
    return without_noise(columns, 1.0)
