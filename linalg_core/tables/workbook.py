"""Excel workbooks."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO

import python_calamine as calamine

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.tables.cost import workbook_cost
from linalg_core.tables.grid import Grid, check_size, grid_of

_CHUNK = 2**20
_NUMBER = re.compile(r"-?\d[\d.,]*")
_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s>])([^>]*)(?<!/)>(?:\s*<(?:\w+:)?v>(\d+)<)?")
_PLACE = re.compile(rb"""r\s*=\s*["']([A-Za-z]+)(\d+)""")
_ROW = re.compile(rb"""<(?:\w+:)?row\s[^>]*?r\s*=\s*["'](\d+)[^>]*(?<!/)>\s*<(?:\w+:)?c>""")
_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")


# Is told how many bytes the reading will take, before it does, and may refuse with an InputError.
Reserve = Callable[[int], object]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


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
        cost = _checked_cost(data)
        if reserve:
            reserve(cost)
        with calamine.load_workbook(BytesIO(data)) as book:
            yield book
    except (
        zipfile.BadZipFile,
        zlib.error,
        calamine.CalamineError,
        RuntimeError,
        EOFError,
        IndexError,
    ):
        raise InputError("workbook_damaged") from None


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


def _checked_cost(data: bytes) -> int:
    """Calamine fills in the whole rectangle and copies each shared string into its cells, so a
    tiny file can ask for all the memory there is. The XML is measured first, as a stream.
    """
    too_large = InputError("workbook_too_large", limit=limits.UNPACKED_MEGABYTES)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError("not_a_table")
        parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
        if sum(part.file_size for part in parts) > limits.UNPACKED_MEGABYTES * _CHUNK:
            raise too_large
        strings = [p for p in parts if p.filename.lower().endswith("sharedstrings.xml")]
        if sum(part.file_size for part in strings) > limits.FILE_MEGABYTES * _CHUNK:
            raise too_large
        lengths = [size for part in strings for size in _string_lengths(archive, part)]
        costs = [0]
        for part in parts:
            cells, text = _cells_and_text(_chunks(archive, part), lengths)
            if text > limits.UNPACKED_MEGABYTES * _CHUNK:
                raise too_large
            # The rest of the part is markup, at 20 bytes a cell or more, or text within the cells.
            costs.append(workbook_cost(cells, text) + max(part.file_size - 20 * cells, 0))
        return max(costs) + 2 * sum(lengths) + len(data)  # Calamine copies the file


def _string_lengths(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[int]:
    text, start = archive.read(part), 0
    for end in _STRING_END.finditer(text):
        yield end.start() - start
        start = end.end()
    yield len(text) - start


def _chunks(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Cut after the end of a cell."""
    with archive.open(part) as file:
        rest = b""
        while block := file.read(_CHUNK):
            text = rest + block
            cut = text.rfind(b"c>", -len(block)) + 2
            cut = cut if cut > 1 else len(text)
            yield text[:cut]
            rest = text[cut:]
        yield rest


def _cells_and_text(chunks: Iterator[bytes], string_lengths: list[int]) -> tuple[int, int]:
    """A sheet's extent, which is checked on the way, and the bytes of shared text that it uses."""
    rows = columns = cells = text = 0
    for chunk in chunks:
        found = _CELL.findall(chunk)
        places = _PLACE.findall(b" ".join(attributes for attributes, _ in found))
        numbers = [*{number for _, number in places}, *_ROW.findall(chunk)]
        rows = max([rows, *(int(number[:9]) for number in numbers)])
        columns = max([columns, *map(_column_number, {letters for letters, _ in places})])
        cells += len(found)
        check_size(rows, columns)
        check_size(cells // limits.TABLE_COLUMNS, limits.TABLE_COLUMNS)
        for attributes, index in found:
            if index and (b'"s"' in attributes or b"'s'" in attributes):
                text += string_lengths[int(index[:9])]
    return max(cells, rows * columns), text


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters.upper()[:-6:-1]))
