"""Array types, and the checks that turn an argument into an array of floats."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linalg_core.errors import InputError
from linalg_core.numerics.tolerances import NOISE

Floats = NDArray[np.float64]
Pixels = NDArray[np.uint8]
# Real or complex floats, or exact numbers held as objects.
Array = NDArray[Any]


def as_floats(matrix: ArrayLike, *, blanks: bool = False) -> Floats:
    """A non-empty 2D array of finite floats; with `blanks`, NaN is allowed too."""
    try:
        array = np.asarray(matrix).astype(float, casting=_casting(matrix), copy=False)
    except (TypeError, ValueError, OverflowError):
        raise InputError("not_a_matrix") from None
    if array.size == 0:
        raise InputError("empty")
    if array.ndim != 2:
        raise InputError("not_a_matrix")
    bad = np.isinf(array) if blanks else ~np.isfinite(array)
    if bad.any():
        row, column = np.argwhere(bad)[0]
        raise InputError("not_finite", cell=(int(row) + 1, int(column) + 1))
    return array


def flat_floats(vector: ArrayLike) -> Floats:
    """A flat list, one row or one column as a 1D array of finite floats."""
    try:
        array = np.asarray(vector)
    except ValueError:
        raise InputError("not_a_vector") from None
    if array.ndim > 2 or (array.ndim == 2 and min(array.shape) > 1):
        raise InputError("not_a_vector")
    return as_floats(array.reshape(-1, 1))[:, 0]


def _casting(matrix: ArrayLike) -> Any:
    # An unsafe cast would drop imaginary parts silently.
    return "same_kind" if np.iscomplexobj(matrix) else "unsafe"


def largest_entry(array: Array) -> float:
    """A scale to divide by, so that tolerances are relative and squares cannot overflow."""
    if np.asarray(array).dtype == np.float64 and np.ndim(array) == 2:  # `abs` would copy a table
        return float(max(array.max(initial=0.0), -array.min(initial=0.0))) or 1.0
    return float(np.abs(array).max(initial=0.0)) or 1.0


def length(array: Array) -> float:
    """The Euclidean or Frobenius norm, safe for very large and very small entries."""
    scale = largest_entry(array)
    return scale * float(np.linalg.norm(array / scale))


def unit(vector: Array) -> Array:
    return vector / length(vector)


def without_noise(array: Array, scale: float | None = None) -> Array:
    """Zero the entries that are only rounding error beside `scale` (default: the largest)."""
    if np.iscomplexobj(array):
        scale = scale or largest_entry(array)
        return without_noise(array.real, scale) + 1j * without_noise(array.imag, scale)
    return np.where(np.abs(array) <= NOISE * (scale or largest_entry(array)), 0.0, array)


def is_triangular(matrix: Array) -> bool:
    return not (np.triu(matrix, 1).any() and np.tril(matrix, -1).any())
