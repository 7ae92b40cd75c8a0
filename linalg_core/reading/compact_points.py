"""The short text that stands for many points in a link: ~decimals_x_y_data.

Each point is two 12-bit steps from the corner (x, y), in base64. Axes on different scales have
their own decimals, as in 2.-1 for hundredths and tens.
"""

import base64
import re
from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats
from linalg_core.reading.cells import is_plain_decimal

_COMPACT = re.compile(r"~(-?\d)(?:\.(-?\d))?_(-?\d{1,15})_(-?\d{1,15})_((?:[\w-]{4})+)", re.ASCII)
_STEPS = 4096
# What the pattern has room for: 15 digits for the corner, and one for the decimals.
_FARTHEST = 1e15
_FEWEST_DECIMALS = -9


def is_compact(text: str) -> bool:
    return text.startswith("~")


def pack(cells: Sequence[tuple[str, str]], points: Floats) -> str | None:
    """None unless the points, as their cells spell them, fit a grid with no digit lost."""
    if not all(is_plain_decimal(cell) for point in cells for cell in point):
        return None
    across, up = (max(map(_decimals, axis)) for axis in zip(*cells, strict=True))
    shared = max(across, up, 0)
    return _on_grid(points, shared) or _on_grid(points, across, up)


def unpack(text: str) -> list[tuple[str, str]]:
    """The cells of each point."""
    if not (match := _COMPACT.fullmatch(text)):
        raise InputError("points_damaged")
    across, up, left, bottom = map(int, (match[1], match[2] or match[1], match[3], match[4]))
    data = base64.urlsafe_b64decode(match[5])
    steps = [divmod(int.from_bytes(data[at : at + 3]), _STEPS) for at in range(0, len(data), 3)]
    return [(_cell(left + x, across), _cell(bottom + y, up)) for x, y in steps]


def _on_grid(points: Floats, *decimals: int) -> str | None:
    scaled = np.rint(points * 10.0 ** np.array(decimals))
    if np.abs(scaled).max() >= _FARTHEST or np.ptp(scaled, axis=0).max() >= _STEPS:
        return None
    grid = scaled.astype(np.int64)
    left, bottom = corner = grid.min(axis=0)
    data = b"".join(int(x * _STEPS + y).to_bytes(3) for x, y in grid - corner)
    places = ".".join(map(str, decimals))
    return f"~{places}_{left}_{bottom}_{base64.urlsafe_b64encode(data).decode()}"


def _decimals(cell: str) -> int:
    """The places that a plain decimal needs: 2 for 0.25, and −2 for 1200."""
    value = Decimal(cell).normalize()
    if not value:
        return _FEWEST_DECIMALS
    return max(-int(value.as_tuple().exponent), _FEWEST_DECIMALS)


def _cell(whole: int, decimals: int) -> str:
    return f"{Decimal(whole).scaleb(-decimals).normalize():f}"
