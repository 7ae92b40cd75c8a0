"""A cloud of points in the plane, which remembers how each was written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Floats
from linalg_core.reading import compact_points
from linalg_core.reading.cells import is_plain_decimal, parse_cell
from linalg_core.reading.layouts import split_matrix

_MOST_SPELT_OUT = 20


@dataclass(frozen=True)
class Cloud:
    cells: tuple[tuple[str, str], ...]
    coordinates: tuple[tuple[float, float], ...]

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def points(self) -> Floats:
        return np.array(self.coordinates, dtype=float).reshape(-1, 2)

    @cached_property
    def matrix(self) -> Matrix:
        """With exact entries."""
        return Matrix(self.cells, tuple(tuple(map(parse_cell, point)) for point in self.cells))

    @property
    def text(self) -> str:
        """The form used in links, which `parse_cloud` reads back."""
        if len(self) > _MOST_SPELT_OUT and (
            compact := compact_points.pack(self.cells, self.points)
        ):
            return compact
        return ";".join(",".join(point) for point in self.cells)

    def moved_to(self, points: Iterable[Sequence[float]]) -> Cloud:
        """The cloud after drawing. A point that stayed keeps its spelling, such as 1/3."""
        spelling = dict(zip(self.coordinates, self.cells, strict=True))
        return cloud_from_cells([spelling.get((x, y)) or (spell(x), spell(y)) for x, y in points])


def spell(value: float) -> str:
    """A float as a cell, without the noise of its last digits."""
    return f"{value + 0.0:.15g}".replace("e+", "e")


def parse_cloud(text: str) -> Cloud:
    if compact_points.is_compact(text):
        return cloud_from_cells(compact_points.unpack(text))
    return cloud_from_cells(split_matrix(text) if text.strip() else [])


def parse_pasted_cloud(text: str) -> Cloud:
    """Columns copied from a spreadsheet may come with their names, such as "x1" and "Height"."""
    try:
        return parse_cloud(text)
    except InputError as error:
        first_line, _, rest = text.strip().partition("\n")
        if error.cell != (1, 1) or not rest or re.search(r"\b\d", first_line):
            raise
    return parse_cloud(rest)


def cloud_from_cells(rows: Sequence[Sequence[str]]) -> Cloud:
    """Wholly blank rows are skipped."""
    filled = [(n, row) for n, row in enumerate(rows, 1) if any(cell.strip() for cell in row)]
    if len(filled) > limits.CLOUD_POINTS:
        raise InputError("too_many_points", found=len(filled), limit=limits.CLOUD_POINTS)
    points = [_point(number, row) for number, row in filled]
    return Cloud(tuple(cells for cells, _ in points), tuple(values for _, values in points))


def _point(number: int, row: Sequence[str]) -> tuple[tuple[str, str], tuple[float, float]]:
    if len(row) != 2:
        raise InputError("points_shape")
    x, y = row
    if is_plain_decimal(x) and is_plain_decimal(y):  # 30 times faster
        return (x, y), (float(x), float(y))
    try:
        point = matrix_from_cells([row])
    except InputError as error:
        raise error.in_cell(number, error.cell[1] if error.cell else 1) from None
    return (point.cells[0][0], point.cells[0][1]), (point.floats[0, 0], point.floats[0, 1])
