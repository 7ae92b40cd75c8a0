"""A file's cells as columns of text, before anything is made of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core import limits
from linalg_core.errors import InputError

# Titles, a header and notes come on top of the rows of data.
SPARE_ROWS = 100
_CELLS_PER_BATCH = 50_000


@dataclass(frozen=True, eq=False)
class Grid:
    """Without its empty rows. Arrow holds a cell in a fifth of the memory of a Python string."""

    columns: list[pa.ChunkedArray]
    lines: NDArray[np.int64]
    """Where each row is in the file, counting from 1."""
    widths: NDArray[np.int64]
    """How many cells each row had, the empty ones included."""
    separator: str = ""
    """Its name; empty for a workbook."""
    encoding: str = ""
    starts_quoted: bool = False
    """Whether the rows all open with a quotation mark, as R writes them."""

    def index_of(self, line: int) -> int:
        index = int(np.searchsorted(self.lines, line))
        if index == len(self.lines) or self.lines[index] != line:
            raise InputError("no_such_row", row=line)
        return index

    def row(self, index: int) -> list[str]:
        return [column[index].as_py() for column in self.columns]


def check_size(rows: int, columns: int) -> None:
    rows = max(rows - SPARE_ROWS, 0)
    if rows > limits.TABLE_ROWS:
        raise InputError("too_many_rows", limit=f"{limits.TABLE_ROWS:,}")
    if columns > limits.TABLE_COLUMNS:
        raise InputError("too_many_columns", limit=f"{limits.TABLE_COLUMNS:,}")
    if rows * columns > limits.TABLE_CELLS:
        raise InputError("too_many_cells", limit=f"{limits.TABLE_CELLS:,}")


def grid_of(rows: Iterable[Sequence[str]], separator: str = "") -> Grid:
    """Stops as soon as a limit is passed."""
    batches, batch = list[list[pa.Array]](), list[Sequence[str]]()
    lines, widths, widest = list[int](), list[int](), 0

    def flush() -> None:
        cells = zip_longest(*batch, fillvalue="")
        # Text from a Mac may spell each Korean syllable as its separate letters.
        composed = (pc.utf8_normalize(pa.array(column, pa.string()), "NFC") for column in cells)
        batches.append([pc.utf8_trim_whitespace(column) for column in composed])
        batch.clear()

    for line, row in enumerate(rows, 1):
        used = len(row)
        while used and not row[used - 1].strip():
            used -= 1
        if used:
            widest = max(widest, used)
            check_size(len(lines) + 1, widest)
            lines.append(line)
            widths.append(len(row))
            batch.append(row[:used])
            if len(batch) * widest >= _CELLS_PER_BATCH and len(batch) >= 200:
                flush()
    if not lines:
        raise InputError("table_empty")
    if batch:
        flush()
    columns = [
        pa.chunked_array(
            [part[i] if i < len(part) else pa.repeat("", len(part[0])) for part in batches]
        )
        for i in range(widest)
    ]
    return Grid(columns, np.array(lines), np.array(widths), separator)
