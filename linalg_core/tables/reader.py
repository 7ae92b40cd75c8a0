"""A file as a table of named columns, with an account of what was left out."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.tables.delimited import delimited_grid
from linalg_core.tables.grid import Grid
from linalg_core.tables.layout import Layout, find_layout
from linalg_core.tables.numbers import Readings, read_column
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.workbook import is_workbook, workbook_grid

MOST_REPORTED = 200
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_TWO_NUMBERS = r"^-?\d+[ \t;|]+-?\d+$"


@dataclass(frozen=True)
class Remark:
    """A row or cell that was not read as data."""

    reason: str
    row: int
    text: str
    column: str = ""


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame
    lines: NDArray[np.int64]
    """Where each row of the frame is in the file, counting from 1."""
    left_out: tuple[Remark, ...]
    strays: tuple[Remark, ...]
    """Words in number columns, which became blanks; the first few of each column."""
    empty_columns: tuple[str, ...]
    found: ReadOptions
    """How the file was read."""

    @property
    def number_columns(self) -> list[str]:
        return [str(name) for name, kind in self.frame.dtypes.items() if kind == np.float64]

    @property
    def text_columns(self) -> list[str]:
        numbers = set(self.number_columns)
        return [name for name in self.frame.columns if name not in numbers]


def read_table(
    data: bytes, *, sheet: str = "", separator: str = "", decimal: str = "", header: str = ""
) -> pd.DataFrame:
    """CSV, TSV, space-separated text or xlsx: number columns numeric, text kept, blanks NaN.

    A word in a number column becomes NaN too, and is listed in the frame's `attrs["strays"]`.
    """
    table = examine_table(data, ReadOptions(sheet, separator, decimal, header))
    table.frame.attrs["strays"] = [(stray.row, stray.column, stray.text) for stray in table.strays]
    return table.frame


def examine_table(data: bytes, options: ReadOptions) -> Table:
    if len(data) > limits.FILE_MEGABYTES * 2**20:
        raise InputError("file_too_large", limit=limits.FILE_MEGABYTES)
    if data.startswith(_OLD_EXCEL):
        raise InputError("old_workbook")
    grid, sheet = (
        workbook_grid(data, options.sheet)
        if is_workbook(data)
        else (delimited_grid(data, options.separator), "")
    )
    readings = [read_column(column) for column in grid.columns]
    layout = find_layout(grid, readings, options.header)
    body, names = layout.body, _column_names(grid, layout, readings, options)
    if len(body) > limits.TABLE_ROWS:
        raise InputError("too_many_rows", limit=f"{limits.TABLE_ROWS:,}")
    numeric = [_holds_numbers(reading, body) for reading in readings]
    marks = set[str]().union(
        *(r.evidence(body) for r, n in zip(readings, numeric, strict=True) if n)
    )

    columns, strays, empty = dict[str, Any](), list[Remark](), list[str]()
    for index, (name, cells) in enumerate(zip(names, grid.columns, strict=True)):
        reading = readings.pop(0)  # freed as the frame grows
        if reading.empty[body].all():
            empty += [name] * (layout.header is not None and not reading.empty[layout.header])
        elif numeric[index]:
            mark = options.decimal or _decimal_mark(grid, index, reading, body, marks)
            columns[name] = reading.values(mark)[body]
            words = body[~reading.missing[body] & np.isnan(columns[name])][:MOST_REPORTED]
            strays += [
                Remark("stray", int(grid.lines[r]), cells[r].as_py()[:80], name)
                for r in words.tolist()
            ]
        else:
            text = cells.take(body)
            if (
                not options.separator
                and grid.separator == "comma"
                and np.mean(pc.match_substring_regex(text, _TWO_NUMBERS)) > 0.5
            ):
                raise InputError("separator_unclear")
            columns[name] = pd.Series(pc.if_else(pc.equal(text, ""), None, text), dtype="str")
    left_out = tuple(
        Remark(reason, int(grid.lines[row]), " ".join(filter(None, grid.row(row)))[:80])
        for row, reason in sorted(layout.left_out.items())[:MOST_REPORTED]
    )
    decimal = options.decimal or ("comma" if marks == {"comma"} else "point")
    found = ReadOptions(sheet, grid.separator, decimal, "no" if layout.header is None else "yes")
    return Table(
        pd.DataFrame(columns, copy=False),
        grid.lines[body],
        left_out,
        tuple(strays),
        tuple(empty),
        found,
    )


def _holds_numbers(reading: Readings, body: NDArray[np.intp]) -> bool:
    numbers = int(reading.is_number[body].sum())
    return numbers >= len(body) - numbers - int(reading.missing[body].sum())


def _decimal_mark(
    grid: Grid, index: int, reading: Readings, body: NDArray[np.intp], in_table: set[str]
) -> str:
    """The mark that the column itself shows, or else the table; 1,234 alone could be either."""
    doubtful = reading.ambiguous(body).tolist()
    marks = reading.evidence(body) or in_table
    if len(marks) == 1 or not doubtful:
        return min(marks, default="point")
    texts = grid.columns[index].take(doubtful)
    has_comma = np.asarray(pc.match_substring(texts, ","))
    # Only where the decimal mark is a comma do spreadsheets separate by semicolons.
    usual = grid.separator == "comma" or (grid.separator != "semicolon" and not has_comma.any())
    if usual and "comma" not in marks:
        return "point"
    at = int(has_comma.argmax())
    place = int(grid.lines[doubtful[at]]), index + 1
    raise InputError("decimal_unclear", cell=place, text=texts[at].as_py()[:40])


def _column_names(
    grid: Grid, layout: Layout, readings: list[Readings], options: ReadOptions
) -> list[str]:
    """From the header or else A, B, C as in a spreadsheet, and all different."""
    header = [""] * len(grid.columns) if layout.header is None else grid.row(layout.header)
    if grid.separator and _check_widths(grid, layout, readings, options):
        header = ["", *header[:-1]]
    names, seen = list[str](), Counter[str]()
    for index, text in enumerate(header):
        name = base = " ".join(re.sub(r"^# +", "", text).split())[:80] or _letters(index)
        while name in seen:
            seen[base] += 1
            name = f"{base} ({seen[base]})"
        seen[name] += 1
        names.append(name)
    return names


def _check_widths(
    grid: Grid, layout: Layout, readings: list[Readings], options: ReadOptions
) -> bool:
    """Refuses rows whose cells may have slipped into the wrong columns.

    Returns whether the header lacks a name for the row labels, as R and pandas print it.
    """
    widths = grid.widths[layout.body]
    first, labels = readings[0].with_point[layout.body], ~readings[0].is_number[layout.body]
    if layout.header is None:
        expected = int(np.bincount(widths).argmax())
        bad = widths != expected
        above = layout.body[0] - 1
        one_name = (
            above >= 0
            and grid.widths[above] == 1
            and grid.lines[above] + 1 == grid.lines[above + 1]
        )
        if (
            one_name
            and expected == 2
            and not options.separator
            and _could_be_one_number(grid, layout)
        ):
            raise InputError("separator_unclear")
    else:
        expected = int(grid.widths[layout.header])
        if (
            (widths == expected + 1).all()
            and len(readings) > expected
            and (labels.all() or (np.diff(first) == 1).all())
        ):
            return True
        beyond = [~reading.empty[layout.body] for reading in readings[expected:]]
        bad = np.logical_or.reduce([*beyond, (widths < expected) & (grid.separator == "space")])
    if bad.any():
        at = int(bad.argmax())
        raise InputError(
            "table_ragged",
            row=int(grid.lines[layout.body[at]]),
            found=int(widths[at]),
            expected=expected,
        )
    return False


def _could_be_one_number(grid: Grid, layout: Layout) -> bool:
    """171,5 or 1 234 under a single name."""
    pattern = {"comma": r"^\d+$", "space": r"^\d{3}\b"}.get(grid.separator)
    if pattern is None or len(grid.columns) < 2:
        return False
    return bool(
        pc.all(pc.match_substring_regex(grid.columns[1].take(layout.body), pattern)).as_py()
    )


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
