"""Workbooks: xlsx, xls and ods."""

import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from xml.parsers.expat import ExpatError

import python_calamine as calamine

from linalg_core.errors import InputError
from linalg_core.tables.grid import Grid, grid_of
from linalg_core.tables.unpacking import XLS_START, ZIP_START, checked_cost

_NUMBER = re.compile(r"-?\d[\d.,]*")
_DAMAGE = (
    calamine.CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    ExpatError,
    EOFError,
    IndexError,
    OSError,
    RuntimeError,
    ValueError,
)

# Is told how many bytes the reading will take, before it does, and may refuse with an InputError.
Reserve = Callable[[int], object]


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_START, XLS_START))


def sheet_names(data: bytes) -> tuple[str, ...]:
    with _opened(data) as book:
        return _visible_sheets(book)


def workbook_grid(data: bytes, sheet: str = "", reserve: Reserve | None = None) -> tuple[Grid, str]:
    """The named sheet or else the first that holds a number, and its name."""
    with _opened(data, reserve) as book:
        names = _visible_sheets(book)
        if not names:
            raise InputError("table_empty")
        if sheet and sheet not in book.sheet_names:
            raise InputError("not_an_option", text=sheet, options=", ".join(names))
        for name in [sheet] if sheet else [*names, *names[:1]]:
            cells = book.get_sheet_by_name(name, load_merged_cells=False)
            if any(_NUMBER.fullmatch(str(cell)) for row in _rows(cells) for cell in row):
                break
        return grid_of([_as_text(cell) for cell in row] for row in _rows(cells)), name


@contextmanager
def _opened(data: bytes, reserve: Reserve | None = None) -> Iterator[calamine.CalamineWorkbook]:
    try:
        cost = checked_cost(data)
        if reserve:
            reserve(cost)
        with calamine.load_workbook(BytesIO(data)) as book:
            yield book
    except InputError:
        raise
    except calamine.PasswordError:
        raise InputError("workbook_locked") from None
    except BaseException as error:
        # A panic in calamine is no Exception, and its class cannot be imported.
        if isinstance(error, _DAMAGE) or type(error).__name__ == "PanicException":
            raise InputError("workbook_damaged") from None
        raise


def _visible_sheets(book: calamine.CalamineWorkbook) -> tuple[str, ...]:
    return tuple(
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == calamine.SheetTypeEnum.WorkSheet
        and sheet.visible == calamine.SheetVisibleEnum.Visible
    )


def _rows(sheet: calamine.CalamineSheet) -> Iterator[list[object]]:
    if sheet.start is not None:
        for row in sheet.iter_rows():  # it keeps the empty rows above, but not the columns left
            yield [*[""] * sheet.start[1], *row]


def _as_text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).removesuffix(" 00:00:00")
    text = repr(cell).removesuffix(".0")
    # A fourth decimal keeps a true 1.234 from looking like a thousand with a separator.
    return f"{text}0" if text[-4:-3] == "." and "e" not in text else text
