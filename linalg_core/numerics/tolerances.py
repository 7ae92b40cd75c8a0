"""The tolerances that several modules share. Any other is named at the top of its own module.

Each is relative: it is multiplied by the size of the numbers that a value was computed from.
"""

import numpy as np

EPSILON = float(np.finfo(float).eps)
# Stands in for zero under a logarithm or a division.
TINY = float(np.finfo(float).tiny)

# The rounding that a factorisation or a long sum leaves. Anything smaller is taken for zero.
NOISE = 64 * EPSILON
# Two numbers that differ only after their 14th digit are one number, computed in two ways.
LAST_DIGITS = 1e-14
# The same for numbers that a long calculation led to, which costs two more digits.
LAST_DIGITS_OF_LONG_WORK = 1e-12


def singular_value_noise(shape: tuple[int, ...], largest: float) -> float:
    """The size up to which a singular value is only rounding, as in NumPy's `matrix_rank`."""
    return max(shape) * EPSILON * largest
