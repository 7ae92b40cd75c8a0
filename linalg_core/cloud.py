"""A cloud of points in the plane, and its two forms in a link."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Floats
from linalg_core.reading.cells import parse_cell
from linalg_core.reading.layouts import split_matrix

# ~decimals_x_y_data: each point is two 12-bit steps from the corner (x, y), in base64.
# Axes on different scales have their own decimals, as in 2.-1 for hundredths and tens.
_COMPACT = re.compile(r"~(-?\d)(?:\.(-?\d))?_(-?\d{1,15})_(-?\d{1,15})_((?:[\w-]{4})+)", re.ASCII)
_STEPS = 4096
_PLAIN_DECIMAL = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?", re.ASCII)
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

    @property
    def matrix(self) -> Matrix:
        """With exact entries."""
        return Matrix(self.cells, tuple(tuple(map(parse_cell, point)) for point in self.cells))

    @property
    def text(self) -> str:
        compact = self._compact() if len(self) > _MOST_SPELT_OUT else None
        return compact or ";".join(",".join(point) for point in self.cells)

    def moved_to(self, points: Iterable[Sequence[float]]) -> Cloud:
        """The cloud after drawing. A point that stayed keeps its spelling, such as 1/3."""
        spelling = dict(zip(self.coordinates, self.cells, strict=True))
        return cloud_from_cells([spelling.get((x, y)) or (spell(x), spell(y)) for x, y in points])

    def _compact(self) -> str | None:
        if not all(_PLAIN_DECIMAL.fullmatch(cell) for point in self.cells for cell in point):
            return None
        across, up = (max(map(_decimals, axis)) for axis in zip(*self.cells, strict=True))
        shared = max(across, up, 0)
        return self._on_grid(shared) or self._on_grid(across, up)

    def _on_grid(self, *decimals: int) -> str | None:
        scaled = np.rint(self.points * 10.0 ** np.array(decimals))
        if np.abs(scaled).max() >= 1e15 or np.ptp(scaled, axis=0).max() >= _STEPS:
            return None
        grid = scaled.astype(np.int64)
        left, bottom = corner = grid.min(axis=0)
        data = b"".join(int(x * _STEPS + y).to_bytes(3) for x, y in grid - corner)
        places = ".".join(map(str, decimals))
        return f"~{places}_{left}_{bottom}_{base64.urlsafe_b64encode(data).decode()}"


def _decimals(cell: str) -> int:
    """The places that a plain decimal needs: 2 for 0.25, and −2 for 1200."""
    value = Decimal(cell).normalize()
    return max(-int(value.as_tuple().exponent), -9) if value else -9


def spell(value: float) -> str:
    """A float as a cell, without the noise of its last digits."""
    return f"{value + 0.0:.15g}".replace("e+", "e")


def parse_cloud(text: str) -> Cloud:
    if not text.startswith("~"):
        return cloud_from_cells(split_matrix(text) if text.strip() else [])
    if not (match := _COMPACT.fullmatch(text)):
        raise InputError("points_damaged")
    across, up, left, bottom = map(int, (match[1], match[2] or match[1], match[3], match[4]))
    data = base64.urlsafe_b64decode(match[5])
    steps = [divmod(int.from_bytes(data[at : at + 3]), _STEPS) for at in range(0, len(data), 3)]

    def cell(whole: int, decimals: int) -> str:
        return f"{Decimal(whole).scaleb(-decimals).normalize():f}"

    return cloud_from_cells([(cell(left + x, across), cell(bottom + y, up)) for x, y in steps])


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
    if _PLAIN_DECIMAL.fullmatch(x) and _PLAIN_DECIMAL.fullmatch(y):  # 30 times faster
        return (x, y), (float(x), float(y))
    try:
        point = matrix_from_cells([row])
    except InputError as error:
        raise error.in_cell(number, error.cell[1] if error.cell else 1) from None
    return (point.cells[0][0], point.cells[0][1]), (point.floats[0, 0], point.floats[0, 1])
