"""Lines and polynomials through a cloud of points."""

from dataclasses import dataclass

import numpy as np
from numpy.polynomial import Polynomial

from linalg_core.least_squares import LeastSquares, least_squares
from linalg_core.numerics.arrays import Floats, largest_entry, length, without_noise

HIGHEST_DEGREE = 9
# With less freedom, the curve passes through a point wherever it is: the rest cannot predict it.
_LEAST_FREEDOM = 1e-10


@dataclass(frozen=True, eq=False)
class CurveFit:
    origin: float
    """The polynomial is in x − origin, which is 0 unless x lies far from 0, as years do."""
    coefficients: Floats
    """Highest power first."""
    fit: LeastSquares
    digits: int
    """How many significant digits the coefficients need to give the same curve."""

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1


def fit_curve(points: Floats, degree: int) -> CurveFit:
    """The degree is lowered where there are too few distinct x to settle it."""
    x, y = points.T
    design, middle, reach = _design(x, degree)
    fit = least_squares(design, y)
    is_far = abs(middle) > (20 if degree == 1 else 2.5) * reach and design.shape[1] > 1
    origin = float(np.round(middle, -int(np.floor(np.log10(reach))))) if is_far else 0.0
    # Converted in units of the reach, so that noise can be told from a small coefficient.
    shifted = Polynomial(fit.solution)(Polynomial([(origin - middle) / reach, 1])).coef
    scaled = without_noise(
        np.pad(shifted, (0, len(fit.solution) - len(shifted))), 8 * largest_entry(y)
    )
    powers = np.arange(len(scaled))
    largest_term = largest_entry(scaled * (largest_entry(x - origin) / reach) ** powers)
    cancelled = np.log10(largest_term / (np.ptp(y) or largest_term))
    return CurveFit(
        origin, (scaled / reach**powers)[::-1], fit, int(np.clip(4.5 + cancelled, 4, 15))
    )


def errors_by_degree(points: Floats) -> Floats:
    """Rows of degree, RMS gap on the points, and RMS gap at each point when it is left out."""
    x, y = points.T
    # The first columns of one Q serve every lower degree.
    q = np.linalg.qr(_design(x, HIGHEST_DEGREE)[0])[0]
    centred = (y - y.mean()) / largest_entry(y)
    gaps = without_noise(centred[:, None] - np.cumsum(q * (centred @ q), axis=1), 1.0)
    freedom = 1 - np.cumsum(q**2, axis=1)
    left_out = gaps / np.where(freedom > _LEAST_FREEDOM, freedom, np.nan)
    sizes = [largest_entry(y) * np.sqrt(np.mean(part**2, axis=0)) for part in (gaps, left_out)]
    return np.column_stack([np.arange(q.shape[1]), *sizes])


def sum_of_squares_from(line: Floats, points: Floats) -> float:
    """The squared vertical gaps from the line through two points."""
    (x0, y0), (x1, y1) = line
    return length(points[:, 1] - y0 - (points[:, 0] - x0) * (y1 - y0) / (x1 - x0)) ** 2


def _design(x: Floats, degree: int) -> tuple[Floats, float, float]:
    """Powers of x moved onto −1 ... 1, which keeps them far from dependent."""
    middle, reach = (x.max() + x.min()) / 2, float(np.ptp(x)) / 2 or 1.0
    columns = min(degree + 1, len(np.unique(x)))
    return np.vander((x - middle) / reach, columns, increasing=True), middle, reach


def power_system(points: Floats, degree: int) -> tuple[Floats, Floats]:
    """A and b as a textbook sets them up, with plain powers of x."""
    with np.errstate(over="ignore"):
        return np.vander(points[:, 0], degree + 1), points[:, 1]


def regression_system(rows: Floats) -> tuple[Floats, Floats]:
    """A and b that predict the last column from a constant and the other columns."""
    return np.column_stack([np.ones(len(rows)), rows[:, :-1]]), rows[:, -1]


def fitted_line(points: Floats) -> Floats:
    """A point and a direction. The points must not all have the same x."""
    ends = points[:, 0].argsort()[[0, -1]]
    first, last = np.column_stack([points[ends, 0], fit_curve(points, 1).fit.fitted[ends]])
    return np.array([first, last - first])
