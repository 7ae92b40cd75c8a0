"""The lines through a cloud, seen as points of the column space.

However many points there are, the columns (x, 1) and b span three dimensions at most. On the axes
"all ones", "x less its mean" and "the least residual", lengths and angles are therefore true.
"""

from dataclasses import dataclass

import numpy as np

from linalg_core.curve_fit import fit_curve
from linalg_core.numerics.arrays import Floats, length

# A line is the best one within this share of the spread of y, or of the 15 digits of a link.
_NEAR_ENOUGH, _LINK_ROUNDING = 1e-6, 1e-13


@dataclass(frozen=True)
class LineSpace:
    count: int
    mean: tuple[float, float]
    spread: float
    """The length of x less its mean. If it is 0, the column space is only a line."""
    slope: float
    """Of the best line, which passes through the mean."""
    gap: float
    """How far b stands from the column space."""
    tolerance: float
    """How far from the foot of b the best line may seem to be."""

    def place(self, height: float, slope: float) -> Floats:
        """Ax, for the line with this height above the mean of x."""
        return np.array([height * np.sqrt(self.count), slope * self.spread])

    def miss(self, height: float, slope: float) -> float:
        """How far that Ax is from the foot of b."""
        return length(self.place(height - self.mean[1], slope - self.slope))

    def contour(self, miss: float, origin: float, count: int) -> Floats:
        """Lines that miss by this much, as rows of slope and height at x = `origin`.

        They are a circle in the column space, and so an ellipse here. `spread` must not be 0.
        """
        angles = np.linspace(0, 2 * np.pi, count)
        slopes = self.slope + miss * np.sin(angles) / self.spread
        heights = self.mean[1] + miss * np.cos(angles) / np.sqrt(self.count)
        return np.column_stack([slopes, heights + slopes * (origin - self.mean[0])])

    def height_and_slope(self, line: Floats) -> tuple[float, float]:
        """`line` is two of its points."""
        (x0, y0), (x1, y1) = line
        slope = (y1 - y0) / (x1 - x0)
        return y0 + (self.mean[0] - x0) * slope, slope

    def is_best(self, line: Floats) -> bool:
        return self.miss(*self.height_and_slope(line)) <= self.tolerance


def line_space(points: Floats) -> LineSpace:
    curve = fit_curve(points, 1)
    # Measured from the first point, so that equal values have exactly no spread.
    shifted = points - points[0]
    x, y = (shifted - shifted.mean(axis=0)).T
    mean_x, mean_y = points[0] + shifted.mean(axis=0)
    slope = float(curve.coefficients[0]) if curve.degree else 0.0
    rounding = _LINK_ROUNDING * (length(points[:, 1]) + abs(slope) * length(points[:, 0]))
    return LineSpace(
        count=len(points),
        mean=(float(mean_x), float(mean_y)),
        spread=length(x),
        slope=slope,
        gap=length(curve.fit.residuals),
        tolerance=_NEAR_ENOUGH * length(y) + rounding,
    )
