"""Probabilities as books print them: rounded, or as percentages, and in columns or in rows."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from linalg_core import limits
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK
from linalg_core.reading.cells import Number

# Each probability that is cut short at two decimals loses under 0.01. In a long line, though,
# a sum that is further than 0.05 from 1 is more likely to be meant.
_LOST_BY_EACH, _LOST_AT_MOST = 0.01, 0.05
# No book prints less, and dividing it could take it below what a cell holds.
_LEAST_PRINTED = 1e-100


@dataclass(frozen=True, eq=False)
class Sums:
    """The sums of a matrix's lines, which are its columns or else its rows."""

    matrix: Matrix
    by_rows: bool
    whole: int = 1
    """What each should be: 1, or 100 for percentages."""

    @property
    def lines(self) -> Floats:
        return self.matrix.floats if self.by_rows else self.matrix.floats.T

    @property
    def errors(self) -> Floats:
        """How far each sum is from the whole, as a share of it. Floating-point noise is 0."""
        errors = np.abs(self.lines.sum(axis=1) / self.whole - 1)
        return np.where(errors > LAST_DIGITS_OF_LONG_WORK, errors, 0)

    @property
    def worst(self) -> int:
        """The first of the lines that are furthest off."""
        return int((self.errors >= self.errors.max() - LAST_DIGITS_OF_LONG_WORK).argmax())


def nearest_sums(matrix: Matrix) -> Sums:
    """The columns, unless more of the rows sum to 1."""
    both = Sums(matrix, by_rows=False), Sums(matrix, by_rows=True)
    return min(both, key=lambda sums: np.count_nonzero(sums.errors))


def printed_probabilities(matrix: Matrix) -> Sums | None:
    """The sums that keep what looks like a table of probabilities from being a Markov matrix."""
    entries = matrix.floats[matrix.floats != 0]
    if (entries < _LEAST_PRINTED).any() or not nearest_sums(matrix).errors.any():
        return None
    readings = (Sums(matrix, by_rows, whole) for by_rows in (False, True) for whole in (1, 100))
    return min(
        filter(_is_off_by_rounding, readings),
        key=lambda sums: np.count_nonzero(sums.errors),
        default=None,
    )


def rescaled(sums: Sums) -> Matrix:
    """Each line divided by its sum, exactly if its entries are fractions."""
    cells, entries = (np.array(g, dtype=object) for g in (sums.matrix.cells, sums.matrix.entries))
    lines = (
        zip(cells, entries, strict=True) if sums.by_rows else zip(cells.T, entries.T, strict=True)
    )
    for texts, line in lines:
        if not all(isinstance(entry, Surd) and entry.is_rational for entry in line):
            line = line.astype(float)
        if (total := line.sum()) != 1:  # otherwise it stays as it was typed
            texts[:] = [_as_cell(entry / total, total == 100) for entry in line]
    return matrix_from_cells(cells.tolist())


def _is_off_by_rounding(sums: Sums) -> bool:
    """Only what is shared out gets rounded, so diag(1, 0.99) and a slight shear are meant."""
    shares = ((sums.lines > 0) & (sums.lines < sums.whole)).sum(axis=1)
    leeway = np.where(shares > 1, np.minimum(_LOST_BY_EACH * shares, _LOST_AT_MOST), 0)
    return bool(leeway.any() and (sums.errors <= leeway + LAST_DIGITS_OF_LONG_WORK).all())


def _as_cell(share: Number, was_percentage: bool) -> str:
    """90 of 100 is 0.9, as its author would write it, and 33 of 99 is 1/3."""
    text = str(share)
    if was_percentage and isinstance(share, Surd) and Fraction(f"{float(share):.15g}") == share:
        text = f"{float(share):.15g}"
    return text if len(text) <= limits.CELL_CHARACTERS else repr(float(share))
