"""Ax ≈ b in units where every column counts alike, and the way back.

Unscaled, a column of years or timestamps would make the others look like rounding error.
"""

from dataclasses import dataclass

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.columns import centre, column_lengths, rounding_error


@dataclass(frozen=True, eq=False)
class Rescaled:
    A: Floats
    b: Floats
    rounding: Floats
    """How far each column of this A may be from what was meant."""
    scales: Floats
    """What each column was divided by."""
    shifts: Floats
    """What was taken off each column before that."""
    level: float
    """What was taken off b."""
    intercept: tuple[int, float] | None
    """The place and the value of the constant column that makes up for both."""

    def original_solution(self, y: Floats) -> Floats:
        """The x that fits the original system as y fits this one."""
        return self._original(y, self.level)

    def original_directions(self, rows: Floats) -> Floats:
        """The same for differences between solutions, from which the level cancels."""
        return np.array([self._original(row, 0.0) for row in rows])

    def _original(self, y: Floats, level: float) -> Floats:
        x = y / self.scales
        if self.intercept is not None:
            column, value = self.intercept
            x[column] += (level - self.shifts @ x) / value
        return x


def rescaled(A: Floats, b: Floats) -> Rescaled:
    """Columns of length 1, centred first if a constant one can make up for that."""
    if (intercept := _constant_column(A)) is None:
        columns, shifts, level = A.copy(), np.zeros(A.shape[1]), 0.0
    else:
        (columns, shifts), level = centre(A), b[0]
        place, value = intercept
        columns[:, place], shifts[place] = value, 0.0
    scales = column_lengths(columns)
    rounding = np.divide(rounding_error(A), scales, out=np.zeros_like(scales), where=scales > 0)
    scales[scales == 0] = 1.0
    columns /= scales
    return Rescaled(columns, b - level, rounding, scales, shifts, level, intercept)


def _constant_column(columns: Floats) -> tuple[int, float] | None:
    first = columns[0]
    places = np.flatnonzero((columns == first).all(axis=0) & (first != 0))
    return (int(places[0]), first[places[0]]) if len(places) else None
