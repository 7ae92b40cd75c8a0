"""A file as a table of named columns, with an account of what was left out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.reading.files import check_file
from linalg_core.tables.cost import text_cost
from linalg_core.tables.delimited import delimited_grid
from linalg_core.tables.features import features_of
from linalg_core.tables.grid import Grid
from linalg_core.tables.header import column_names
from linalg_core.tables.layout import find_layout
from linalg_core.tables.numbers import Readings, read_column
from linalg_core.tables.options import ReadOptions, checked_options
from linalg_core.tables.widths import check_widths, lacks_first_name
from linalg_core.tables.workbook import Reserve, is_workbook, workbook_grid

MOST_REPORTED = 200
_SPELLINGS_SEEN = 50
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
    features: tuple[str, ...]
    """The columns that an analysis starts with."""
    left_out: tuple[Remark, ...]
    doubtful: tuple[Remark, ...]
    """Rows that are in the frame, but may be totals or means."""
    strays: tuple[Remark, ...]
    """Words in number columns, which became blanks; the first few of each column."""
    empty_columns: tuple[str, ...]
    found: ReadOptions
    """How the file was read."""

    @property
    def number_columns(self) -> list[str]:
        return [str(name) for name, kind in self.frame.dtypes.items() if kind == np.float64]

    @property
    def identifiers(self) -> list[str]:
        """Number columns that name the rows rather than measure them."""
        others = [name for name in self.number_columns if name not in self.features]
        return [name for name in others if self.frame[name].notna().any()]

    @property
    def text_columns(self) -> list[str]:
        numbers = set(self.number_columns)
        return [name for name in self.frame.columns if name not in numbers]


def read_table(
    data: bytes,
    *,
    sheet: str = "",
    separator: str = "",
    decimal: str = "",
    header: str | bool = "",
    encoding: str = "",
    keep: Iterable[int] = (),
    drop: Iterable[int] = (),
) -> pd.DataFrame:
    r"""Read a table from a CSV, TSV, space-separated, xlsx, xls or ods file.

    The layout is worked out from the file. The keywords are needed only where it is ambiguous.

    Parameters
    ----------
    data : bytes
        The contents of the file, as from `Path("marks.csv").read_bytes()`.
    sheet : str, optional
        The name of a worksheet.
    separator : {"comma", "semicolon", "tab", "space", "bar", "none"}, optional
        What separates the columns. The character itself also works, and "none" means one column.
    decimal : {"point", "comma", ".", ","}, optional
        The decimal mark.
    header : {"yes", "no", True, False}, optional
        Whether the columns have names.
    encoding : {"utf-8", "utf-16", "cp949", "cp1252"}, optional
        The encoding of a text file.
    keep, drop : iterable of int, optional
        Rows to put back or to leave out, numbered from 1 as in the file.

    Returns
    -------
    pandas.DataFrame
        Number columns are floats, text is kept, and blanks are NaN. Its `attrs` hold four lists.

        - `features` names the columns to analyse: those of numbers, except IDs and dates.
        - `left_out` has (row, reason, text) for the first 200 rows that are not in the frame.
        - `doubtful` has (row, text) for rows that are in the frame but may be totals or means.
        - `strays` has (row, column, text) for words in number columns, which became NaN.

    Examples
    --------
    >>> from linalg_core import read_table
    >>> marks = read_table(b"id,name,maths\n7,Ann,71\n9,Max,55\n,Mean,63\n")
    >>> marks["maths"].tolist()
    [71.0, 55.0]
    >>> marks.attrs["features"], marks.attrs["left_out"]
    (['maths'], [(4, 'summary', 'Mean 63')])
    """
    options = checked_options(sheet, separator, decimal, header, encoding, keep, drop)
    table = examine_table(data, options)
    table.frame.attrs = {
        "features": list(table.features),
        "left_out": [(remark.row, remark.reason, remark.text) for remark in table.left_out],
        "doubtful": [(remark.row, remark.text) for remark in table.doubtful],
        "strays": [(stray.row, stray.column, stray.text) for stray in table.strays],
    }
    return table.frame


def examine_table(data: bytes, options: ReadOptions, reserve: Reserve | None = None) -> Table:
    check_file(data)
    if is_workbook(data):
        grid, sheet = workbook_grid(data, options.sheet, reserve)
    else:
        if reserve:
            reserve(text_cost(data))
        grid, sheet = delimited_grid(data, options.separator, options.encoding), ""
    readings = [read_column(column) for column in grid.columns]
    layout = find_layout(grid, readings, options)
    shifted = lacks_first_name(grid, layout, readings)
    if grid.separator and not shifted:
        check_widths(grid, layout, readings, told=bool(options.separator))
    body, names = layout.body, column_names(grid, layout.header, shifted=shifted)
    if len(body) > limits.TABLE_ROWS:
        raise InputError("too_many_rows", limit=f"{limits.TABLE_ROWS:,}")
    numeric = [_holds_numbers(reading, body) for reading in readings]
    marks = set[str]().union(
        *(r.evidence(body) for r, n in zip(readings, numeric, strict=True) if n)
    )

    columns, strays, empty = dict[str, Any](), list[Remark](), list[str]()
    written = dict[str, list[str]]()
    for index, (name, cells) in enumerate(zip(names, grid.columns, strict=True)):
        reading = readings.pop(0)  # freed as the frame grows
        if reading.empty[body].all():
            if not reading.empty[list(layout.header)].all():
                empty.append(name)
        elif numeric[index]:
            mark = options.decimal or _decimal_mark(grid, index, reading, body, marks)
            columns[name] = reading.values(mark)[body]
            written[name] = cells.take(body[:_SPELLINGS_SEEN]).to_pylist()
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
    frame = pd.DataFrame(columns)  # in one block, of which a run of columns is a view
    decimal = options.decimal or ("comma" if marks == {"comma"} else "point")
    has_header = "yes" if layout.header else "no"
    # The user's own choices first: each must be listed, to be taken back.
    left_out = sorted(layout.left_out.items(), key=lambda item: (item[1] != "chosen", item[0]))
    first = names.index(frame.columns[0])
    corner = [grid.row(row)[first] for row in layout.header]
    first_is_unnamed = shifted or (bool(corner) and not any(corner))
    return Table(
        frame,
        grid.lines[body],
        features_of(frame, written, first_is_unnamed=first_is_unnamed),
        _remarks(grid, left_out),
        _remarks(grid, [(row, "summary") for row in layout.doubtful]),
        tuple(strays),
        tuple(empty),
        ReadOptions(sheet, grid.separator, decimal, has_header, grid.encoding),
    )


def _remarks(grid: Grid, reasons: list[tuple[int, str]]) -> tuple[Remark, ...]:
    return tuple(
        Remark(reason, int(grid.lines[row]), " ".join(filter(None, grid.row(row)))[:80])
        for row, reason in sorted(reasons[:MOST_REPORTED])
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
    is_foreign = grid.separator == "semicolon" or has_comma.any()
    if grid.separator == "tab" and "point" not in marks:
        # No one number format writes both 12.500 and 950, unless the point marks thousands.
        is_padded = pc.any(pc.ends_with(texts, "0")).as_py()
        is_foreign |= is_padded and reading.is_number[body].sum() > len(doubtful)
    usual = grid.separator == "comma" or not is_foreign
    if usual and "comma" not in marks:
        return "point"
    at = int(has_comma.argmax())
    place = int(grid.lines[doubtful[at]]), index + 1
    raise InputError("decimal_unclear", cell=place, text=texts[at].as_py()[:40])
