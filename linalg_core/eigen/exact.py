"""Eigenspaces from the factors of the exact characteristic polynomial.

No tolerance can tell a defective matrix from a nearly defective one; exact ranks can.
"""

import numpy as np

from linalg_core.eigen.result import Eigen, Eigenspace, real_if_possible
from linalg_core.exact import elimination
from linalg_core.exact.polynomial import (
    Polynomial,
    at_matrix,
    characteristic_polynomial,
    closed_roots,
    factorise,
)
from linalg_core.exact.precise import precise_eigenpairs
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, digit_span
from linalg_core.numerics.arrays import Array, length
from linalg_core.numerics.conventions import descending, standard_basis
from linalg_core.numerics.tolerances import NOISE


def exact_eigen(matrix: Matrix) -> Eigen | None:
    """None where exact work would take too long."""
    a = matrix.exact
    if a is None:
        return None
    polynomial = characteristic_polynomial(a)
    factors = factorise(polynomial, {Surd(0), *a.diagonal()})
    if factors is None:
        return None
    symmetric, spaces = bool((a == a.T).all()), list[Eigenspace]()
    for factor, power in factors.items():
        found = [_closed_space(a, root, power, symmetric) for root in closed_roots(factor)]
        if not (found := found or _decimal_spaces(a, factor, power)):
            return None
        spaces += found
    return Eigen(
        matrix,
        tuple(sorted(spaces, key=_order)),
        symmetric,
        trace=a.trace(),
        determinant=polynomial[-1] * (-1) ** len(a),
        polynomial=polynomial,
        factors=tuple(sorted(factors.items(), key=lambda f: (len(f[0]), float(f[0][1])))),
    )


def _order(space: Eigenspace) -> tuple[object, ...]:
    # Two exact values can differ by less than a float can show.
    exact = space.exact_value or Surd(0)
    return *descending(space.value), -exact.real.approximation(1024)


def _closed_space(a: Array, value: Surd, multiplicity: int, symmetric: bool) -> Eigenspace:
    vectors = elimination.null_space(elimination.shifted(a, value))
    if symmetric and len(vectors) > 1:
        vectors = elimination.gram_schmidt(vectors)
    basis = np.column_stack([elimination.to_direction(vector) for vector in vectors])
    return Eigenspace(real_if_possible(complex(value)), multiplicity, basis, value, tuple(vectors))


def _decimal_spaces(a: Array, factor: Polynomial, multiplicity: int) -> list[Eigenspace]:
    dimension = 1
    if multiplicity > 1:  # the roots of an irreducible factor share its null space equally
        dimension = (len(a) - elimination.rank(at_matrix(factor, a))) // (len(factor) - 1)
    digits = 30 + len(a) * digit_span(a.flat)
    return [
        Eigenspace(real_if_possible(value), multiplicity, _unit_basis(vectors))
        for value, vectors in precise_eigenpairs(a, factor, dimension, digits) or []
    ]


def _unit_basis(vectors: Array) -> Array:
    is_line = vectors.shape[1] == 1  # QR would round away an entry far smaller than the rest
    basis = standard_basis(vectors / length(vectors[:, 0]) if is_line else np.linalg.qr(vectors)[0])
    if np.iscomplexobj(basis):  # turning an entry onto the real line leaves it a rounding off it
        basis.imag[np.abs(basis.imag) <= NOISE * np.abs(basis)] = 0
    return basis
