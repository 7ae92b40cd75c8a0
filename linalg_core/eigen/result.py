"""What an eigenvalue calculation returns."""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from linalg_core.exact.polynomial import Polynomial
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array


@dataclass(frozen=True, eq=False)
class Eigenspace:
    """One eigenvalue of an n×n matrix, with its eigenvectors.

    Attributes
    ----------
    value : float or complex
        The eigenvalue. It is a float when it is real.
    multiplicity : int
        The algebraic multiplicity: how often the value is a root of det(λI − A).
    basis : ndarray of shape (n, dimension)
        Unit eigenvectors in columns. They are orthonormal if the matrix is symmetric.
    exact_value : Surd or None
        The eigenvalue in fractions and square roots, if it has such a form.
    exact_vectors : tuple of ndarray
        The same directions in exact numbers, whole where possible. It is empty without
        `exact_value`.

    Examples
    --------
    >>> from linalg_core import eigen
    >>> (space,) = eigen([[1, 1], [0, 1]]).spaces
    >>> space.value, space.multiplicity, space.dimension
    (1.0, 2, 1)
    """

    value: complex
    multiplicity: int
    basis: Array
    exact_value: Surd | None = None
    exact_vectors: tuple[Array, ...] = ()

    @property
    def dimension(self) -> int:
        """The geometric multiplicity: the number of independent eigenvectors."""
        return int(self.basis.shape[1])

    @property
    def is_real(self) -> bool:
        """Whether the eigenvalue is a real number."""
        return self.value.imag == 0


@dataclass(frozen=True, eq=False)
class Eigen:
    """The eigenvalues and eigenvectors that `eigen` returns.

    Attributes
    ----------
    matrix : Matrix
        The matrix A.
    spaces : tuple of Eigenspace
        One for each distinct eigenvalue, from the largest real part to the smallest.
    symmetric : bool
        Whether A equals its transpose.
    trace : Surd or float
        The sum of the eigenvalues. A Surd is an exact number, which `float` converts.
    determinant : Surd or Decimal
        Their product. If not exact, it is a Decimal, since fifty factors can overflow a float.
    polynomial : tuple of Surd
        The coefficients of det(λI − A), from the highest power down. It is empty unless `exact`.
    factors : tuple of (polynomial, int)
        The factors of that polynomial, each with its power.

    Examples
    --------
    >>> from linalg_core import eigen
    >>> result = eigen([[4, 1], [2, 3]])
    >>> result.values.tolist(), result.diagonalizable
    ([5.0, 2.0], True)
    >>> print(*result.polynomial)
    1 -7 10
    """

    matrix: Matrix
    spaces: tuple[Eigenspace, ...]
    symmetric: bool
    trace: Surd | float
    determinant: Surd | Decimal
    polynomial: Polynomial = ()
    factors: tuple[tuple[Polynomial, int], ...] = ()

    @property
    def exact(self) -> bool:
        """Whether multiplicities were decided exactly rather than by a tolerance."""
        return bool(self.polynomial)

    @property
    def diagonalizable(self) -> bool:
        """Whether A has a basis of eigenvectors, which may be complex."""
        return all(space.dimension == space.multiplicity for space in self.spaces)

    @property
    def values(self) -> Array:
        """Every eigenvalue, as often as it is a root."""
        return np.array([s.value for s in self.spaces for _ in range(s.multiplicity)])

    @property
    def vectors(self) -> Array:
        """The bases of all the eigenspaces, side by side. A defective A has fewer than n."""
        return np.hstack([space.basis for space in self.spaces])

    @property
    def spectral_radius(self) -> float:
        """The largest magnitude of an eigenvalue."""
        return float(np.abs(self.values).max())


def real_if_possible(value: complex) -> complex:
    return complex(value) if value.imag else float(value.real)
