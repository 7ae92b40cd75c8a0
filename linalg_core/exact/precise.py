"""Eigenvalues with no closed form, and their vectors, in as many digits as it takes."""

from typing import Any

import mpmath
import numpy as np

from linalg_core.exact.polynomial import Polynomial
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array

# Steps × degree² × digits that the root finder may spend: about a third of a second.
_ROOT_WORK = 700_000
# Off the real line, so that two real guesses can become a complex pair.
_NUDGE = 1e-9j


def precise_eigenpairs(
    matrix: Array, factor: Polynomial, dimension: int, digits: int
) -> list[tuple[complex, Array]] | None:
    """Each root of an irreducible factor with its `dimension` eigenvectors, as columns.

    None if the roots are too close together to separate in the time allowed.
    """
    context = mpmath.MPContext()  # the global one's precision is shared between threads
    context.dps = digits
    try:
        roots = _roots(context, factor)
    except context.NoConvergence:
        return None
    entries = np.array([[_number(context, entry) for entry in row] for row in matrix])
    one = np.eye(len(matrix), dtype=int).astype(object)
    return [(complex(root), _null_vectors(entries - one * root, dimension)) for root in roots]


def _number(context: Any, number: Surd) -> Any:
    fraction = number.approximation(context.prec)
    return context.mpf(fraction.numerator) / fraction.denominator


def _roots(context: Any, factor: Polynomial) -> list[Any]:
    # Centred and scaled, a tight cluster of roots becomes well separated.
    degree = len(factor) - 1
    centre, centred = -factor[1] / degree, list(factor)
    for done in range(degree):
        for index in range(1, degree + 1 - done):
            centred[index] += centred[index - 1] * centre
    coefficients = [_number(context, c) for c in centred]
    scale = max(context.root(abs(c), power) for power, c in enumerate(coefficients) if power)
    coefficients = [c / scale**power for power, c in enumerate(coefficients)]
    guesses = np.roots([float(c) for c in coefficients]) + _NUDGE * np.arange(1, degree + 1)
    roots = context.polyroots(
        coefficients,
        maxsteps=_ROOT_WORK // (degree**2 * context.dps),
        extraprec=context.prec,
        roots_init=[context.mpc(guess) for guess in guesses],
    )
    return [root * scale + _number(context, centre) for root in roots]


def _null_vectors(matrix: Array, dimension: int) -> Array:
    """Gauss–Jordan with complete pivoting, stopped at the rank that is known exactly."""
    size, pivots = len(matrix), dict[int, int]()
    matrix, free = matrix.copy(), list(range(size))
    for _ in range(size - dimension):
        open_rows = [row for row in range(size) if row not in pivots.values()]
        places = [(row, column) for row in open_rows for column in free]
        row, column = max(places, key=lambda place: _size(matrix[place]))
        free.remove(column)
        # Only the free columns are read again.
        pivot_row = matrix[row, free] / matrix[row, column]
        matrix[:, free] -= np.outer(matrix[:, column], pivot_row)
        matrix[row, free], pivots[column] = pivot_row, row
    vectors = np.eye(size, dtype=complex)
    for column, row in pivots.items():
        vectors[column] = [-complex(entry) for entry in matrix[row]]
    vectors = vectors[:, free]
    return vectors if vectors.imag.any() else vectors.real


def _size(number: Any) -> Any:
    """Near enough to the modulus for choosing a pivot, and without its square root."""
    return abs(number.real) + abs(number.imag)
