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
    value: complex
    """A float when it is real."""
    multiplicity: int
    """Algebraic: how often it is a root."""
    basis: Array
    """Unit eigenvectors in columns; orthonormal if the matrix is symmetric."""
    exact_value: Surd | None = None
    exact_vectors: tuple[Array, ...] = ()
    """The same directions in small whole numbers, where the value has a closed form."""

    @property
    def dimension(self) -> int:
        """The geometric multiplicity."""
        return int(self.basis.shape[1])

    @property
    def is_real(self) -> bool:
        return self.value.imag == 0


@dataclass(frozen=True, eq=False)
class Eigen:
    matrix: Matrix
    spaces: tuple[Eigenspace, ...]
    symmetric: bool
    trace: Surd | float
    determinant: Surd | Decimal
    """A Decimal when numeric, since fifty factors can overflow a float."""
    polynomial: Polynomial = ()
    """det(λI − A); empty when numeric."""
    factors: tuple[tuple[Polynomial, int], ...] = ()

    @property
    def exact(self) -> bool:
        """Whether multiplicities were decided exactly rather than by a tolerance."""
        return bool(self.polynomial)

    @property
    def diagonalizable(self) -> bool:
        """Over the complex numbers."""
        return all(space.dimension == space.multiplicity for space in self.spaces)

    @property
    def values(self) -> Array:
        """Every eigenvalue, as often as it is a root."""
        return np.array([s.value for s in self.spaces for _ in range(s.multiplicity)])

    @property
    def vectors(self) -> Array:
        return np.hstack([space.basis for space in self.spaces])

    @property
    def spectral_radius(self) -> float:
        return float(np.abs(self.values).max())


def real_if_possible(value: complex) -> complex:
    return complex(value) if value.imag else float(value.real)
