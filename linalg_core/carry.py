"""A result of one page, written as the input of another."""

from decimal import Decimal
from fractions import Fraction

import numpy as np

from linalg_core.arrays import Array, without_noise
from linalg_core.cloud import Cloud, spell
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.pca import PCA

_LONGEST_EXACT_CELL = 30
_MOST_EXACT_POINTS = 20


def gram_text(matrix: Matrix) -> str:
    """AᵀA."""
    return matrix_text(matrix.numbers.T @ matrix.numbers, matrix.in_decimals)


def covariance_text(result: PCA, cloud: Cloud | None = None) -> str:
    """Exact for a small drawn cloud."""
    if cloud is None or result.standardized or len(cloud) > _MOST_EXACT_POINTS:
        return matrix_text(
            np.vectorize(_trusted_digits)((result.covariance + result.covariance.T) / 2)
        )
    points = cloud.matrix.numbers
    centred = points - points.sum(axis=0) / len(points)
    return matrix_text(centred.T @ centred / (len(points) - result.ddof))


def symmetric_part_text(matrix: Matrix) -> str:
    return matrix_text((matrix.numbers + matrix.numbers.T) / 2, matrix.in_decimals)


def matrix_text(entries: Array, decimals: bool = True) -> str:
    """The link form, exact where the entries are."""
    entries = without_noise(entries) if entries.dtype == float else entries
    return ";".join(",".join(_cell(entry, decimals) for entry in row) for row in entries)


def _trusted_digits(value: float) -> float:
    """The next page takes every digit as exact, and a long sum leaves the last few wrong."""
    return float(f"{value:.12g}")


def _cell(entry: Surd | float, decimals: bool) -> str:
    if not isinstance(entry, Surd) or len(repr(entry)) > _LONGEST_EXACT_CELL:
        return spell(float(entry))
    in_decimals = spell(float(entry))
    return in_decimals if decimals and entry == Fraction(Decimal(in_decimals)) else repr(entry)
