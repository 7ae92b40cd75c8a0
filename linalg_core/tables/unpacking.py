"""What a workbook will swell to, measured before calamine opens it.

Calamine fills in each sheet's whole rectangle and copies a shared or repeated text into every
cell that has it, so a tiny file can ask for all the memory there is.
"""

import re
import zipfile
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate, pairwise, takewhile
from struct import unpack_from
from xml.parsers import expat

import olefile  # type: ignore[import-untyped]

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.tables.cost import workbook_cost
from linalg_core.tables.grid import check_size

ZIP_START, XLS_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CHUNK = 2**20
_CELL = re.compile(rb"<(?:\w+:)?c(?=[\s>])([^>]*)(?<!/)>(?:\s*<(?:\w+:)?v>(\d+)<)?")
_PLACE = re.compile(rb"""r\s*=\s*["']([A-Za-z]+)(\d+)""")
_ROW = re.compile(rb"""<(?:\w+:)?row\s[^>]*?r\s*=\s*["'](\d+)[^>]*(?<!/)>\s*<(?:\w+:)?c>""")
_STRING_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")

# A value and its formula, which calamine keeps for an xls or ods besides the copy that we read.
_PER_KEPT_CELL = 32 + 24
_ODS_CELLS = ("table:table-cell", "table:covered-table-cell")

# The records of an xls file, by their numbers in Microsoft's [MS-XLS].
_END, _PASSWORD, _CONTINUE, _SHEET, _STRINGS = 0x0A, 0x2F, 0x3C, 0x85, 0xFC
_RUN_OF_NUMBERS, _SHARED_TEXT = 0xBD, 0xFD
_XLS_CELLS = {0x06, 0xD6, 0x203, 0x204, 0x205, 0x27E, _RUN_OF_NUMBERS, _SHARED_TEXT}


def checked_cost(data: bytes) -> int:
    """The most bytes that opening it will take. A workbook beyond the limits is refused."""
    if data.startswith(XLS_START):
        return _xls_cost(data) + 3 * len(data)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        kinds = {"xl/workbook.xml": _xlsx_cost, "content.xml": _ods_cost}
        costs = [cost(archive) for part, cost in kinds.items() if part in archive.namelist()]
    if not costs:
        raise InputError("not_a_table")
    return max(costs) + len(data)  # calamine copies the file


def _check_unpacked(size: int, megabytes: int = limits.UNPACKED_MEGABYTES) -> None:
    if size > megabytes * 2**20:
        raise InputError("workbook_too_large", limit=limits.UNPACKED_MEGABYTES)


@dataclass
class _Sheets:
    """The running size of an xls or ods, whose sheets are all unpacked at once."""

    earlier_cells: int = 0
    rows: int = 0
    columns: int = 0
    text: int = 0
    padding: int = 0
    """Empty cells outside the rectangles that take room all the same."""

    def reach(self, rows: int, columns: int) -> None:
        if rows > self.rows or columns > self.columns:
            self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)
            check_size(self.rows, self.columns)

    def end_sheet(self) -> None:
        self.earlier_cells += self.rows * self.columns
        self.rows = self.columns = 0

    def checked_cost(self) -> int:
        check_size(self.earlier_cells // limits.TABLE_COLUMNS, limits.TABLE_COLUMNS)
        padding = self.padding * _PER_KEPT_CELL
        _check_unpacked(self.text + padding)
        kept = self.earlier_cells * _PER_KEPT_CELL + padding
        return workbook_cost(self.earlier_cells, self.text) + kept


def _xlsx_cost(archive: zipfile.ZipFile) -> int:
    """Its sheets are unpacked one at a time."""
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    _check_unpacked(sum(part.file_size for part in parts))
    strings = [part for part in parts if part.filename.lower().endswith("sharedstrings.xml")]
    _check_unpacked(sum(part.file_size for part in strings), limits.FILE_MEGABYTES)
    lengths = [size for part in strings for size in _string_lengths(archive, part)]
    costs = [0]
    for part in parts:
        cells, text = _cells_and_text(_chunks(archive, part), lengths)
        _check_unpacked(text)
        # The rest of the part is markup, at 20 bytes a cell or more, or text within the cells.
        costs.append(workbook_cost(cells, text) + max(part.file_size - 20 * cells, 0))
    return max(costs) + 2 * sum(lengths)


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


def _ods_cost(archive: zipfile.ZipFile) -> int:
    _check_unpacked(sum(part.file_size for part in archive.infolist()))
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
        raise InputError("workbook_locked")
    walk, parser = _OdsWalk(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = walk.start, walk.end
    parser.CharacterDataHandler = walk.add_text
    with archive.open("content.xml") as file:
        parser.ParseFile(file)
    if not walk.has_spreadsheet:  # a letter or slides
        raise InputError("not_a_table")
    return walk.sheets.checked_cost()


class _OdsWalk:
    """A row or cell may stand for many. Every sheet ends in a million empty rows, at no cost."""

    def __init__(self) -> None:
        self.sheets, self.has_spreadsheet = _Sheets(), False
        self.row = self.column = self.cell_start = 0
        self.row_copies = self.copies = 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        def count(name: str) -> int:
            return abs(int(attributes.get(name, 1)))

        if tag in _ODS_CELLS:
            columns = count("table:number-columns-repeated")
            self.cell_start, self.column = self.column, self.column + columns
            self.copies = columns * self.row_copies
            if any(name.endswith(("value", "value-type", "formula")) for name in attributes):
                self.sheets.reach(self.row, self.column)
                self.add_text(attributes.get("office:string-value", ""))
                self.add_text(attributes.get("table:formula", ""))
        elif tag == "table:table-row":
            self.row_copies = count("table:number-rows-repeated")
            self.row += self.row_copies
            self.column = self.cell_start = 0
        elif tag == "text:s":  # a run of spaces
            self.sheets.text += count("text:c") * self.copies
        elif tag == "office:spreadsheet":
            self.has_spreadsheet = True

    def end(self, tag: str) -> None:
        if tag in _ODS_CELLS:
            self.copies = 1
        elif tag == "table:table-row":
            # Calamine lays out all but the last run of empty cells, such as those with a colour.
            self.sheets.padding += max(self.cell_start - self.sheets.columns, 0)
        elif tag == "table:table":
            self.sheets.end_sheet()
            self.row = 0

    def add_text(self, text: str) -> None:
        self.sheets.text += len(text.encode()) * self.copies


def _xls_cost(data: bytes) -> int:
    with olefile.OleFileIO(BytesIO(data)) as container:
        if container.exists("EncryptedPackage"):  # how a locked xlsx is wrapped
            raise InputError("workbook_locked")
        name = next(filter(container.exists, ("Workbook", "Book")), None)
        if name is None:  # Word and Hangul files have the same container
            raise InputError("not_a_table")
        stream = memoryview(container.openstream(name).read())
    front = list(_records(stream))
    if any(kind == _PASSWORD for kind, _ in front):
        raise InputError("workbook_locked")
    lengths, sheets = list(_xls_string_lengths(front)), _Sheets()
    starts = sorted(unpack_from("<I", body)[0] for kind, body in front if kind == _SHEET)
    for start, end in pairwise([*starts, len(stream)]):
        for kind, body in _records(stream[start:end]):
            if kind in _XLS_CELLS:
                row, column = unpack_from("<HH", body)
                width = len(body) // 6 - 1 if kind == _RUN_OF_NUMBERS else 1
                sheets.reach(row + 1, column + width)
                if kind == _SHARED_TEXT:
                    sheets.text += lengths[unpack_from("<I", body, 6)[0]]
        sheets.end_sheet()
    return sheets.checked_cost()


def _records(stream: memoryview) -> Iterator[tuple[int, memoryview]]:
    """The kind and body of each, to the end of a sheet or of what stands in front of the sheets."""
    at = 0
    while (head := unpack_from("<HH", stream, at))[0] != _END:
        kind, size = head
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _xls_string_lengths(records: list[tuple[int, memoryview]]) -> Iterator[int]:
    """The most bytes of each shared string. One may run on into the next record."""
    first = next((at for at, (kind, _) in enumerate(records) if kind == _STRINGS), len(records))
    rest = takewhile(lambda record: record[0] == _CONTINUE, records[first + 1 :])
    blocks = [body for _, body in (*records[first : first + 1], *rest)]
    table, ends, at = b"".join(blocks), list(accumulate(map(len, blocks))), 8
    while at + 3 <= len(table):
        characters, flags = unpack_from("<HB", table, at)
        yield 3 * characters
        at, styling = at + 3, 0
        if flags & 8:  # changes of font
            at, styling = at + 2, 4 * unpack_from("<H", table, at)[0]
        if flags & 4:  # a guide to pronunciation
            at, styling = at + 4, styling + unpack_from("<I", table, at)[0]
        while at + characters * (width := 1 + flags % 2) > (end := ends[bisect_left(ends, at)]):
            characters -= (end - at) // width
            at, flags = end + 1, table[end]  # each record says afresh how wide a character is
        at += characters * width + styling
