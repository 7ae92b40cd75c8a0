"""Rows whose cells may have slipped into the wrong columns."""

import numpy as np
import pyarrow.compute as pc

from linalg_core.errors import InputError
from linalg_core.tables.grid import Grid
from linalg_core.tables.layout import Layout
from linalg_core.tables.numbers import Readings


def lacks_first_name(grid: Grid, layout: Layout, readings: list[Readings]) -> bool:
    """Whether the header has no name for the row labels, as R and pandas print it."""
    if not (grid.separator and layout.header):
        return False
    named, first = int(grid.widths[layout.header[-1]]), readings[0]
    if (grid.widths[layout.body] != named + 1).any() or len(readings) <= named:
        return False
    if grid.starts_quoted:
        return True
    # Between commas, an extra cell is more likely the tail of 1,200.
    counts = (np.diff(first.with_point[layout.body]) == 1).all()
    return grid.separator != "comma" and bool(counts or not first.is_number[layout.body].any())


def check_widths(grid: Grid, layout: Layout, readings: list[Readings], *, told: bool) -> None:
    """`told` is whether the user chose the separator."""
    widths = grid.widths[layout.body]
    if layout.header:
        expected = int(grid.widths[list(layout.header)].max())
        beyond = [~reading.empty[layout.body] for reading in readings[expected:]]
        bad = np.max([*beyond, (widths < expected) & (grid.separator == "space")], axis=0)
    else:
        expected = int(np.bincount(widths).argmax())
        bad = widths != expected
        if expected == 2 and not told and _could_be_one_number(grid, layout):
            raise InputError("separator_unclear")
    if bad.any():
        at = int(bad.argmax())
        row = int(grid.lines[layout.body[at]])
        raise InputError("table_ragged", row=row, found=int(widths[at]), expected=expected)


def _could_be_one_number(grid: Grid, layout: Layout) -> bool:
    """171,5 or 1 234, right under a single name."""
    above, pattern = (
        layout.body[0] - 1,
        {"comma": r"^\d+$", "space": r"^\d{3}\b"}.get(grid.separator),
    )
    if above < 0 or grid.widths[above] != 1 or grid.lines[above] + 1 != grid.lines[above + 1]:
        return False
    if pattern is None or len(grid.columns) < 2:
        return False
    return bool(
        pc.all(pc.match_substring_regex(grid.columns[1].take(layout.body), pattern)).as_py()
    )
