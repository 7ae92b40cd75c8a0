"""Which rows of a file are titles, header, data and notes."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.errors import InputError
from linalg_core.tables.grid import SPARE_ROWS, Grid
from linalg_core.tables.numbers import Mask, Readings

_SUMMARIES = {
    "total",
    "totals",
    "grand total",
    "sum",
    "mean",
    "average",
    "합계",
    "총계",
    "총합",
    "총합계",
    "계",
    "평균",
}


@dataclass(frozen=True, eq=False)
class Layout:
    header: int | None
    body: NDArray[np.intp]
    left_out: dict[int, str]
    """The reason for each other row: title, note, summary or header."""


class _Cells:
    """What kind each cell is, in rows and columns."""

    def __init__(self, readings: list[Readings]) -> None:
        self.filled: Mask = ~np.column_stack([column.empty for column in readings])
        self.number: Mask = np.column_stack([column.is_number for column in readings])
        word = ~np.column_stack([column.missing for column in readings]) & ~self.number
        self.has_number: Mask = np.asarray(self.number.any(axis=1))
        if not self.has_number.any():
            raise InputError("no_numbers")
        self.numeric = self.number.sum(axis=0) >= np.maximum(word[self.has_number].sum(axis=0), 1)
        self.counts = self.filled.sum(axis=1)
        usual = np.median(self.counts[self.has_number])
        self.wide = self.counts > usual / 2
        self.numbers = self.number[:, self.numeric].sum(axis=1)
        self.words = word[:, self.numeric].sum(axis=1)
        self.labelled: Mask = np.asarray(word.any(axis=1))
        self.starts_with_number = self.number[np.arange(len(word)), self.filled.argmax(axis=1)]


def find_layout(grid: Grid, readings: list[Readings], header_choice: str = "") -> Layout:
    cells = _Cells(readings)
    header, first = _header_and_first_row(grid, readings, cells, header_choice)
    left_out = dict.fromkeys((row for row in range(first) if row != header), "title")
    end = _end_of_data(grid, cells, first)
    left_out |= dict.fromkeys(range(end, len(grid.lines)), "note")
    while end > first + 1 and _is_summary(grid, cells, end - 1):
        left_out[end := end - 1] = "summary"
    if header is not None:
        repeats = np.min([np.asarray(pc.equal(c, c[header])) for c in grid.columns], axis=0)
        left_out |= dict.fromkeys((first + np.flatnonzero(repeats[first:end])).tolist(), "header")
    body = np.setdiff1d(np.arange(first, end), list(left_out))
    if not cells.has_number[body].any():
        raise InputError("no_numbers")
    return Layout(header, body, left_out)


def _header_and_first_row(
    grid: Grid, readings: list[Readings], cells: _Cells, choice: str
) -> tuple[int | None, int]:
    top = range(min(len(grid.lines), SPARE_ROWS))
    is_data = (cells.numbers > 0) & (cells.numbers >= cells.words)
    # A line such as "Year, 2024" above the header is a title too.
    preamble = next(
        (row for row in top if cells.starts_with_number[row] and cells.wide[row]), len(top)
    )
    names = [
        row
        for row in top[:preamble]
        if cells.wide[row] and not is_data[row] and _is_names(grid, cells, row)
    ]
    if names and (is_data & cells.wide)[: names[0]].sum() > (5 if cells.counts.max() > 2 else 1):
        names = []
    after = names[0] + 1 if names else 0
    first = after + int(np.argmax((is_data & (cells.wide | cells.starts_with_number))[after:]))
    names = [row for row in names if row < first and not _is_units(grid, row)] or names[:1]
    if names and choice != "no":
        header = max(reversed(names), key=lambda row: int(cells.counts[row]))
        # Labelled rows whose numbers are all missing are data too; a row of units is not.
        while first > header + 1 and not cells.words[first - 1] and cells.labelled[first - 1]:
            first -= 1
        return header, first
    if choice == "yes" or (not choice and _is_numbered_header(readings, cells, first)):
        return first, first + 1
    return None, first


def _is_names(grid: Grid, cells: _Cells, row: int) -> bool:
    """Words above the numbers. A column may well be called x, which can also mark a gap."""
    texts = [
        text.lower() for text, numeric in zip(grid.row(row), cells.numeric, strict=True) if numeric
    ]
    return bool(cells.words[row]) or "x" in texts


def _is_units(grid: Grid, row: int) -> bool:
    return all(text[0] in "([" for text in grid.row(row) if text)


def _is_numbered_header(readings: list[Readings], cells: _Cells, row: int) -> bool:
    """Years, or the 0, 1, 2 that pandas writes, above columns that are nothing of the kind."""
    columns = [
        column.values("point") for column, n in zip(readings, cells.numeric, strict=True) if n
    ]
    names, below = (
        np.array([c[row] for c in columns]),
        np.array([c[row + 1 : row + 50] for c in columns]),
    )
    if below.size == 0:
        return False
    if (
        (cells.number[row] & ~cells.filled[row, 0]).any()
        and cells.filled[row + 1 :, 0].all()
        and not cells.numeric[0]
    ):
        return True  # a blank corner above the labels
    names, below = names[~np.isnan(names)], below[~np.isnan(below)]
    steps = np.diff(names)
    if len(names) < 2 or (names % 1).any() or not len(below):
        return False
    are_years = names.min() >= 1900 and names.max() <= 2100 and (steps > 0).all()
    if are_years:
        return bool(np.mean((below >= 1800) & (below <= 2200)) < 0.2)
    return bool(
        names[0] == 0 and len(names) > 2 and (steps == 1).all() and np.mean(below % 1 != 0) > 0.7
    )


def _end_of_data(grid: Grid, cells: _Cells, first: int) -> int:
    after_gap = np.diff(grid.lines, prepend=0) > 1
    is_data = (cells.numbers > 0) & (cells.wide | cells.starts_with_number | ~after_gap)
    end = first + 1 + int(np.flatnonzero(np.append(True, is_data[first + 1 :]))[-1])
    labels = grid.columns[int(cells.filled[first].argmax())]
    longest = pc.max(pc.utf8_length(labels[first:end])).as_py()
    # A row whose numbers are all missing is still a row, if it looks like those above it.
    while end < len(grid.lines) and not after_gap[end] and not cells.words[end]:
        label = labels[end].as_py()
        if not cells.wide[end] and (
            len(label) > longest + 2 or not label[:1].isalnum() or ":" in label
        ):
            break
        end += 1
    return end


def _is_summary(grid: Grid, cells: _Cells, row: int) -> bool:
    return grid.row(row)[int(cells.filled[row].argmax())].lower().rstrip(":") in _SUMMARIES
