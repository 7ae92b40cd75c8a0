"""Three best lines through one cloud: by vertical, horizontal and perpendicular gaps."""

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.columns import centre
from linalg_core.numerics.tolerances import LAST_DIGITS
from linalg_core.pca import pca


def three_slopes(points: Floats) -> dict[str, float | None]:
    """Of y on x, x on y and PC1: infinite if upright, None where there is no single best line."""
    centred = centre(points)[0]
    (xx, xy), (_, yy) = centred.T @ centred
    xy = 0.0 if abs(xy) <= LAST_DIGITS * np.sqrt(xx) * np.sqrt(yy) else xy
    axes = pca(points)
    run, rise = axes.components[0]
    has_first_axis = axes.rank > 0 and not axes.is_round
    return {
        "y_on_x": xy / xx if xx else None,
        "x_on_y": _slope(yy, xy) if yy else None,
        "pc1": _slope(rise, run) if has_first_axis else None,
    }


def _slope(rise: float, run: float) -> float:
    return rise / run if run else np.inf
