"""The most memory that a table will take, judged before its cells are read."""

from io import BytesIO, TextIOWrapper
from itertools import islice

from linalg_core import limits
from linalg_core.tables.grid import SPARE_ROWS
from linalg_core.tables.options import SEPARATORS

# A table is of no use without room to factorise it. Reading it takes less than the two.
_PER_CELL = 8 + limits.WORK_BYTES_PER_CELL
# A cell as Arrow's text, less its characters, and as a number with either decimal mark.
_PER_CELL_READ = 26
# Calamine lists the cells with their places, and then copies them into a rectangle.
_PER_WORKBOOK_CELL = 40 + 32
_MOST_CELLS = limits.TABLE_CELLS + SPARE_ROWS * limits.TABLE_COLUMNS
# Finding the encoding decodes the whole file, at up to four bytes a character.
_PER_BYTE_DECODED = 6


def text_cost(data: bytes) -> int:
    """Short rows are filled up, so the widest one counts for all."""
    text = TextIOWrapper(BytesIO(data), "latin-1")  # finds the marks without knowing the encoding
    marks = [mark for mark in SEPARATORS.values() if mark.encode() in data]
    rows = widest = 0
    for line in islice(text, limits.TABLE_ROWS * 2 + SPARE_ROWS):  # UTF-16 doubles the line ends
        rows, widest = rows + 1, max(widest, 1 + max(map(line.count, marks), default=0))
    cells = min(rows * widest, _MOST_CELLS)
    decoded = len(data) * (2 if data.isascii() else _PER_BYTE_DECODED)
    return max(cells * _PER_CELL, cells * _PER_CELL_READ + 2 * len(data), decoded)


def workbook_cost(cells: int, text: int) -> int:
    """`text` is the bytes of the shared strings, counted once for each cell that uses one."""
    return cells * _PER_WORKBOOK_CELL + 3 * text
