"""A start in the plane as c₁v₁ + c₂v₂, and starts that lie on one eigenline."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from linalg_core.cloud import spell
from linalg_core.eigen import Eigen, Eigenspace
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.numerics.reach import reachable_space
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK

# An eigenvector with longer entries says less than its decimals, and would not fit a cell.
_MOST_DIGITS = 8


@dataclass(frozen=True, eq=False)
class Part:
    space: Eigenspace
    vector: Array
    weight: Surd | float


def line_spaces(spectrum: Eigen) -> list[Eigenspace]:
    """The eigenspaces that are lines in the plane."""
    if spectrum.matrix.shape[0] != 2:
        return []
    return [space for space in spectrum.spaces if space.is_real and space.dimension == 1]


def line_vector(space: Eigenspace) -> Array:
    """Exact if that is short, or else a unit vector of floats."""
    if space.exact_vectors and max(e.digits for e in space.exact_vectors[0]) <= _MOST_DIGITS:
        return space.exact_vectors[0]
    return space.basis[:, 0]


def start_at(spectrum: Eigen, point: Floats) -> Matrix:
    """A dragged point as cells. On an eigenline they keep its square root, and so stay on it."""
    for space in line_spaces(spectrum):
        vector = line_vector(space)
        if vector.dtype == object and _is_along(space, point):
            floats = vector.astype(float)
            multiple = float(f"{point @ floats / (floats @ floats):.6g}")
            return matrix_from_cells([[_cell(multiple, entry) for entry in vector]])
    return matrix_from_cells([[spell(value) for value in point]])


def reach_of(spectrum: Eigen, start: Matrix) -> Floats:
    """The span of x, Ax, A²x, ... A line that only decimals can name is met to twelve digits."""
    for space in line_spaces(spectrum):
        if line_vector(space).dtype != object and _is_along(space, start.floats[0]):
            return space.basis
    return reachable_space(spectrum.matrix, start)


def split(spectrum: Eigen, start: Matrix) -> tuple[Part, ...]:
    """The part with the larger |λ| first. Empty unless there are just two eigenlines."""
    spaces = sorted(line_spaces(spectrum), key=lambda space: -abs(space.value))
    if len(spaces) != 2:
        return ()
    vectors = [line_vector(space) for space in spaces]
    v1, v2, x = *vectors, start.numbers[0]
    if any(each.dtype != object for each in (v1, v2, x)):
        v1, v2, x = (each.astype(float) for each in (v1, v2, x))
    with np.errstate(all="ignore"):
        weights = [area / _cross(v1, v2) for area in (_cross(x, v2), _cross(v1, x))]  # Cramer
    if not np.isfinite(np.array(weights, dtype=float)).all():
        return ()
    if x.dtype != object and reach_of(spectrum, start).shape[1] == 1:
        weights[int(abs(weights[1]) < abs(weights[0]))] = 0.0  # only rounding
    return tuple(map(Part, spaces, vectors, weights))


def why_no_split(spectrum: Eigen) -> str:
    if not spectrum.spaces[0].is_real:
        return "no_line"
    return ("every_line", "one_line", "too_close")[len(line_spaces(spectrum))]


def _cell(multiple: float, entry: Surd) -> str:
    return spell(multiple * float(entry)) if entry.is_rational else f"{spell(multiple)}*({entry})"


def _cross(a: Array, b: Array) -> Any:
    """A surd or a float, as the entries are."""
    return a[0] * b[1] - a[1] * b[0]


def _is_along(space: Eigenspace, point: Floats) -> bool:
    (x, y), (run, rise) = point, space.basis[:, 0]
    return bool(np.isclose(x * rise, y * run, rtol=LAST_DIGITS_OF_LONG_WORK, atol=0))
