"""Symmetric matrices and the surfaces of their quadratic forms."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from linalg_core.eigen import Eigen, eigen
from linalg_core.exact.carry import matrix_text, symmetric_part_text
from linalg_core.matrix import Matrix, as_square, parse_matrix
from linalg_core.numerics.arrays import Floats, length, without_noise
from linalg_core.numerics.tolerances import LAST_DIGITS
from linalg_core.reading.polynomials import form_entries, is_polynomial


class Definiteness(StrEnum):
    POSITIVE_DEFINITE = "positive_definite"
    POSITIVE_SEMIDEFINITE = "positive_semidefinite"
    INDEFINITE = "indefinite"
    NEGATIVE_SEMIDEFINITE = "negative_semidefinite"
    NEGATIVE_DEFINITE = "negative_definite"
    ZERO = "zero"


_BY_EXTREME_SIGNS = {
    (1, 1): Definiteness.POSITIVE_DEFINITE,
    (0, 1): Definiteness.POSITIVE_SEMIDEFINITE,
    (-1, 1): Definiteness.INDEFINITE,
    (-1, 0): Definiteness.NEGATIVE_SEMIDEFINITE,
    (-1, -1): Definiteness.NEGATIVE_DEFINITE,
    (0, 0): Definiteness.ZERO,
}


@dataclass(frozen=True, eq=False)
class QuadraticForm:
    """f(x) = xᵀAx + gᵀx, which depends only on the symmetric part of A."""

    spectrum: Eigen
    gradient: Floats
    """g, the gradient at the origin."""

    @property
    def definiteness(self) -> Definiteness:
        signs = np.sign(self.spectrum.values.real)
        return _BY_EXTREME_SIGNS[int(signs.min()), int(signs.max())]

    @property
    def level_point(self) -> Floats | None:
        """The point nearest the origin where the gradient 2Ax + g is zero, if there is one."""
        q, values = self.spectrum.vectors, self.spectrum.values
        along = without_noise(q.T @ self.gradient, length(self.gradient))
        if along[values == 0].any():
            return None
        return without_noise(q @ np.divide(-along, 2 * values, out=along * 0, where=values != 0))

    @property
    def plane(self) -> Floats:
        """The plane to draw f over, in columns: in more dimensions, that of the extreme axes."""
        q = self.spectrum.vectors
        return np.eye(2) if len(q) == 2 else q[:, [0, -1]]

    @property
    def offset(self) -> Floats:
        """How far that plane is moved off the origin, to pass through the level point."""
        level = self.level_point
        if level is None:
            return np.zeros(len(self.gradient))
        return without_noise(level - self.plane @ (level @ self.plane), length(level))

    def on_plane(self, coordinates: Floats) -> Floats:
        """f at points of the plane that is drawn."""
        return self(self.offset + coordinates @ self.plane.T)

    def __call__(self, points: Floats) -> Floats:
        quadratic = np.sum(points @ self.spectrum.matrix.floats * points, axis=-1)
        return np.asarray(quadratic + points @ self.gradient)


def parse_form(text: str) -> Matrix:
    """Read the matrix of a quadratic form.

    Parameters
    ----------
    text : str
        A polynomial whose terms all have degree 2, or a square matrix as `parse_matrix` reads it.

    Returns
    -------
    Matrix
        For a polynomial, the symmetric A for which it is xᵀAx.

    Examples
    --------
    >>> parse_form("3x^2 + 4xy + 3y^2")
    parse_matrix('3,2;2,3')
    >>> parse_form("Q(x) = x₁x₂")
    parse_matrix('0,1/2;1/2,0')
    """
    if not is_polynomial(text):
        return as_square(text)
    in_decimals = bool(re.search(r"\.\d", text)) and "/" not in text
    return parse_matrix(matrix_text(np.array(form_entries(text), dtype=object), in_decimals))


def quadratic_form(matrix: Matrix, gradient: Floats) -> QuadraticForm:
    part = as_square((matrix.numbers + matrix.numbers.T) / 2)
    if matrix.exact is not None:  # spelt as A is, so that decimals stay decimals
        rows = symmetric_part_text(matrix).split(";")
        part = replace(part, cells=tuple(tuple(row.split(",")) for row in rows))
    return QuadraticForm(eigen(part), gradient)


def is_symmetric(matrix: Matrix) -> bool:
    a = matrix.numbers
    if a.dtype == object:
        return bool((a == a.T).all())
    return np.allclose(a, a.T, rtol=LAST_DIGITS, atol=0)
