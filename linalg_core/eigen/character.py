"""What kind of map a matrix is, so that a sentence about it is always true."""

from enum import StrEnum

import numpy as np

from linalg_core.eigen.result import Eigen
from linalg_core.numerics.arrays import Array, largest_entry

# How far rounding may leave AᵀA from I, or A² from A, in a matrix of 50 rows.
_PRODUCT_NOISE = 1e-13


class Character(StrEnum):
    ZERO = "zero"
    SCALING = "scaling"
    PROJECTION = "projection"
    REFLECTION = "reflection"
    ROTATION = "rotation"
    SPIRAL = "spiral"
    ROTATION_3D = "rotation_3d"
    MARKOV = "markov"
    SHEAR = "shear"
    DEFECTIVE = "defective"
    COMPLEX = "complex"
    SINGULAR = "singular"
    REPEATED = "repeated"
    NEGATIVE = "negative"
    SYMMETRIC = "symmetric"
    GENERAL = "general"


def character(result: Eigen) -> Character:
    """The first description that fits, the most specific first."""
    a, values, size = result.matrix.numbers, result.values, result.matrix.shape[0]
    one, has_complex = np.eye(size, dtype=int), bool(values.imag.any())
    orthogonal = _equal(a.T @ a, one)
    fits = {
        Character.ZERO: not a.any(),
        Character.SCALING: _equal(a, one * a[0, 0]),
        Character.PROJECTION: _equal(a @ a, a),
        Character.REFLECTION: orthogonal and result.symmetric and np.sum(values.real < 0) == 1,
        Character.ROTATION: size == 2 and orthogonal and has_complex,
        Character.SPIRAL: size == 2 and has_complex,
        Character.ROTATION_3D: size == 3 and orthogonal and float(result.determinant) > 0,
        Character.MARKOV: result.matrix.floats.min() >= 0
        and _equal(a.sum(axis=0), one.sum(axis=0)),
        Character.SHEAR: size == 2 and not result.diagonalizable and _equal(a.trace(), 2),
        Character.DEFECTIVE: not result.diagonalizable,
        Character.COMPLEX: has_complex,
        Character.SINGULAR: not values.all(),
        Character.REPEATED: len(result.spaces) < size,
        Character.NEGATIVE: values.real.min() < 0,
        Character.SYMMETRIC: result.symmetric,
    }
    return next((kind for kind, holds in fits.items() if holds), Character.GENERAL)


def _equal(left: Array, right: Array | int) -> bool:
    left = np.asarray(left)
    if left.dtype == object:
        return bool(np.all(left == np.asarray(right).astype(object)))
    return bool(np.abs(left - right).max() <= _PRODUCT_NOISE * largest_entry(np.asarray(right)))
