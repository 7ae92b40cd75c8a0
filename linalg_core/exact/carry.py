"""A result of one page, written as the input of another."""

from collections.abc import Callable, Iterable
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np

from linalg_core import limits
from linalg_core.cloud import Cloud, spell
from linalg_core.exact.elimination import surds
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array, Floats, without_noise
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK
from linalg_core.pca import PCA

_LONGEST_EXACT_CELL = 30
_MOST_EXACT_POINTS = 20
# Room for products of three 12-digit numbers, within the length of a cell.
_LONG_DECIMALS = Context(prec=70)


def gram_text(matrix: Matrix) -> str:
    """AᵀA."""
    return matrix_text(matrix.numbers.T @ matrix.numbers, matrix.in_decimals)


def covariance_text(result: PCA, cloud: Cloud | None = None) -> str:
    """Exact for a small drawn cloud."""
    if cloud is None or result.standardized or len(cloud) > _MOST_EXACT_POINTS:
        entries = (result.covariance + result.covariance.T) / 2
        if result.rank == np.count_nonzero(entries.diagonal()):
            return _joined(_trusted_digits(entries), _decimal_cell)
        # Rounding would turn an eigenvalue of 0 into a tiny one, and as often a negative one.
        if len(entries) > limits.EXACT_RATIONAL_SIDE:
            return _joined(entries.tolist(), lambda entry: repr(entry).replace("e+", "e"))
        return _joined(_rounded_at_rank(entries, result.rank), _decimal_cell)
    points = cloud.matrix.numbers
    centred = points - points.sum(axis=0) / len(points)
    return matrix_text(centred.T @ centred / (len(points) - result.ddof))


def as_short_fractions(matrix: Floats) -> Array:
    """Such as 5/3, if every entry is one to its last digits. Otherwise the matrix as it is."""
    nearest = [[Fraction(entry).limit_denominator(99) for entry in row] for row in matrix.tolist()]
    is_short = np.abs(matrix).max() < 1000
    fits = is_short and np.allclose(np.array(nearest, float), matrix, rtol=1e-13, atol=0)
    return surds(nearest) if fits else matrix


def symmetric_part_text(matrix: Matrix) -> str:
    return matrix_text((matrix.numbers + matrix.numbers.T) / 2, matrix.in_decimals)


def matrix_text(entries: Array, decimals: bool = True) -> str:
    """The link form, exact where the entries are."""
    entries = without_noise(entries) if entries.dtype == float else entries
    return _joined(entries, lambda entry: _cell(entry, decimals))


def _joined(rows: Iterable[Iterable[Any]], cell: Callable[[Any], str]) -> str:
    return ";".join(",".join(map(cell, row)) for row in rows)


def _trusted_digits(values: Floats) -> Array:
    """The next page takes every digit as exact, and a long sum leaves the last few wrong."""
    return np.array([[Decimal(f"{value:.12g}") for value in row] for row in values])


def _rounded_at_rank(covariance: Floats, rank: int) -> Array:
    """WᵀBW, where B belongs to independent columns and W makes every column out of those."""
    deviations = np.sqrt(covariance.diagonal())
    deviations[deviations == 0] = 1.0
    correlation = covariance / np.outer(deviations, deviations)
    choices = [list(choice) for choice in combinations(range(len(covariance)), rank)]
    # The first that is well apart from dependent, since a total usually follows its parts.
    volumes = np.array([np.linalg.det(correlation[np.ix_(c, c)]) for c in choices])
    chosen = choices[int(np.argmax(volumes >= volumes.max() / 100))]
    block = np.ix_(chosen, chosen)
    weights = np.linalg.lstsq(correlation[block], correlation[chosen])[0]
    weights[np.abs(weights) < LAST_DIGITS_OF_LONG_WORK] = 0.0
    w = _trusted_digits(weights * deviations / deviations[chosen, None])
    with localcontext(_LONG_DECIMALS):
        return np.asarray(w.T @ _trusted_digits(covariance[block]) @ w)


def _decimal_cell(value: Decimal) -> str:
    short = spell(float(value))
    return short if Decimal(short) == value else f"{value.normalize(_LONG_DECIMALS):g}"


def _cell(entry: Surd | float, decimals: bool) -> str:
    if not isinstance(entry, Surd) or len(repr(entry)) > _LONGEST_EXACT_CELL:
        return spell(float(entry))
    in_decimals = spell(float(entry))
    return in_decimals if decimals and entry == Fraction(Decimal(in_decimals)) else repr(entry)
