"""A = PDP⁻¹ in real numbers, with the eigenvectors that one finds by hand."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.limits import EXACT_ROOTS_SIDE
from linalg_core.numerics.arrays import Array, Floats, without_noise
from linalg_core.steps.characteristic import eigenvalue
from linalg_core.steps.eigen import as_read_off, shown_vectors
from linalg_core.steps.terms import grid

# Past this condition number, the inverse of a P in floats has fewer than four good digits.
_TOO_SKEWED = 1e12


@dataclass(frozen=True, eq=False)
class RealForm:
    spectrum: Eigen
    """With the very eigenvectors that P is made of."""
    basis: Array
    """P. A complex pair has the columns Re v and Im v."""
    middle: Array
    """D, or C with a block [[a, −b], [b, a]] for each pair, where Av = (a − bi)v."""
    inverse: Array | None
    """None if the columns of P are too nearly dependent for floats."""

    @property
    def letter(self) -> str:
        return "C" if self.spectrum.values.imag.any() else "D"

    @property
    def pair(self) -> Eigenspace | None:
        """Of a 2×2 matrix with complex eigenvalues, the eigenspace that v is taken from."""
        if self.middle.shape != (2, 2) or self.letter == "D":
            return None
        return self.spectrum.spaces[int(float(self.middle[1, 0]) > 0)]

    @property
    def factors(self) -> dict[str, Array]:
        """By their symbols in LaTeX, from left to right."""
        undo = {} if self.inverse is None else {"P^{-1}": self.inverse}
        return {"P": self.basis, self.letter: self.middle, **undo}


def real_form(A: ArrayLike | Eigen) -> RealForm | None:
    """Factorise A as PDP⁻¹, or as PCP⁻¹ with real factors if it has complex eigenvalues.

    A 2×2 P has a positive determinant, so C rotates the same way round as A does.

    Parameters
    ----------
    A : array-like of shape (n, n), or Eigen
        A square matrix, or what `eigen` returned for it.

    Returns
    -------
    RealForm or None
        The factors `basis`, `middle` and `inverse`, or None if A is defective.

    Examples
    --------
    >>> form = real_form([[1, -2], [1, 3]])
    >>> form.basis.tolist(), form.middle.tolist()
    ([[2, 0], [-1, 1]], [[2, -1], [1, 2]])
    """
    result = as_read_off(A if isinstance(A, Eigen) else eigen(A))
    if not result.diagonalizable:
        return None
    basis, middle = _factors(result, -1)
    if len(basis) == 2 and _is_clockwise(basis):
        result = _with_last_vector_reversed(result) if result.spaces[0].is_real else result
        basis, middle = _factors(result, 1)
    return RealForm(result, basis, middle, _inverse(basis))


def _factors(result: Eigen, sign: int) -> tuple[Array, Array]:
    """Of each complex pair, it takes the eigenvalue whose imaginary part has this sign."""
    columns, middle = list[Array](), elimination.identity(len(result.values)) * 0
    for space in result.spaces:
        a, b = eigenvalue(space).real, -eigenvalue(space).imag
        for vector in shown_vectors(space):
            at, real = len(columns), np.array([entry.real for entry in vector])
            if space.is_real:
                middle[at, at] = a
                columns.append(real)
            elif np.sign(space.value.imag) == sign:
                middle[at : at + 2, at : at + 2] = [[a, -b], [b, a]]
                columns += [real, np.array([entry.imag for entry in vector])]
    return grid(columns).T, middle


def _is_exact(matrix: Array) -> bool:
    return all(isinstance(entry, Surd) for entry in matrix.flat)


def _is_clockwise(basis: Array) -> bool:
    (a, b), (c, d) = basis if _is_exact(basis) else basis.astype(float)
    return float(a * d - b * c) < 0


def _with_last_vector_reversed(result: Eigen) -> Eigen:
    *others, last = result.spaces
    vectors = tuple(-vector for vector in last.exact_vectors)
    return replace(
        result, spaces=(*others, replace(last, basis=-last.basis, exact_vectors=vectors))
    )


def _inverse(basis: Array) -> Array | None:
    if _is_exact(basis) and (
        len(basis) <= EXACT_ROOTS_SIDE or all(entry.is_rational for entry in basis.flat)
    ):
        return elimination.inverse(basis)
    # Rows and columns of very different sizes do no harm, so they are evened out first.
    floats: Floats = basis.astype(float)
    rows = np.abs(floats).max(axis=1, keepdims=True)
    if not rows.all():
        return None
    columns = np.abs(floats / rows).max(axis=0, keepdims=True)
    if not columns.all() or np.linalg.cond(even := floats / rows / columns) > _TOO_SKEWED:
        return None
    return np.asarray(without_noise(np.linalg.inv(even)) / columns.T / rows.T)
