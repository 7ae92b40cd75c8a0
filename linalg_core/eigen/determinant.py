"""det(A − λI) as a function of a real λ, and the part of its graph that is worth seeing."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen.result import Eigen
from linalg_core.numerics.arrays import Floats

# With more roots, the swings between them differ too much in height to share a graph.
_MOST_ROOTS = 8


@dataclass(frozen=True)
class Window:
    left: float
    right: float
    bottom: float
    top: float


def determinant_at(result: Eigen, shifts: ArrayLike) -> Floats:
    """As the product of every λᵢ − λ, which unlike the polynomial cancels no digits."""
    with np.errstate(all="ignore"):
        return np.asarray(np.subtract.outer(result.values, shifts).prod(axis=0).real)


def graph_window(result: Eigen, including: float | None = None) -> Window | None:
    """Holds every root and the swings between them. None if no graph could show those."""
    values = result.values
    low, high = float(values.real.min()), float(values.real.max())
    spread = max(high - low, 2 * float(np.abs(values.imag).max())) or 2 * abs(low) or 2.0
    margin = max(spread / max(len(values), 2), 1e-9 * abs(low))
    left, right = low - margin, high + margin
    if including is not None and not left <= including <= right:
        left, right = min(left, including - margin), max(right, including + margin)
    heights = determinant_at(result, np.linspace(left, right, 201))
    if len(values) > _MOST_ROOTS or not 1e-305 < np.abs(heights).max() < 1e305:
        return None
    if swing := np.abs(determinant_at(result, np.linspace(low, high, 201))).max():
        heights = heights.clip(-4 * swing, 4 * swing)  # the ends would dwarf the crossings
    bottom, top = min(float(heights.min()), 0), max(float(heights.max()), 0)
    room = 0.25 * (top - bottom)
    return Window(left, right, min(bottom - room / 2, -room), max(top + room / 4, room))
