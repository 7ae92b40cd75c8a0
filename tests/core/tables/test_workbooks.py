"""xls and ods files, written here byte by byte so that they can also be written badly."""

import struct
import zipfile
from io import BytesIO

import pytest

from linalg_core import InputError, read_table
from linalg_core.tables.workbook import sheet_names

ROWS = [["이름", "x", "y"], ["a", 1.5, 2], ["b", 3, 4.5], ["c", 2, 7]]


def ods(*sheets, body="spreadsheet", manifest=""):
    """Each sheet is the XML of its rows."""
    tables = "".join(
        f'<table:table table:name="s{index}">{rows}</table:table>'
        for index, rows in enumerate(sheets)
    )
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f"<manifest>{manifest}</manifest>")
        archive.writestr("content.xml", f"<office:{body}>{tables}</office:{body}>")
    return file.getvalue()


def ods_row(*cells, times=1):
    opening = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{opening}{''.join(cells)}</table:table-row>"


def ods_cell(value=None, times=1):
    opening = f'<table:table-cell table:number-columns-repeated="{times}"'
    if isinstance(value, str):
        return f'{opening} office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
    return f"{opening}/>" if value is None else f'{opening} office:value="{value}"/>'


def record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def xls(*sheets, front=b"", in_sheet=b""):
    """Each sheet has its cells by (row, column)."""
    texts = list({v: 0 for cells in sheets for v in cells.values() if isinstance(v, str)})

    def opening(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    def cell(place, value):
        if isinstance(value, str):
            return record(0xFD, struct.pack("<HHHI", *place, 0, texts.index(value)))
        return record(0x203, struct.pack("<HHHd", *place, 0, value))

    # As a long table is, each string is cut, and goes on in a record of its own.
    strings = record(0xFC, struct.pack("<II", len(texts), len(texts))) + b"".join(
        record(0x3C, struct.pack("<HB", len(text), 1) + text[:1].encode("utf-16-le"))
        + (record(0x3C, b"\1" + text[1:].encode("utf-16-le")) if text[1:] else b"")
        for text in texts
    )
    bodies = [
        opening(0x10) + in_sheet + b"".join(map(cell, cells, cells.values())) + record(0x0A)
        for cells in sheets
    ]
    stream = opening(5) + front
    start = len(stream) + 14 * len(sheets) + len(strings) + 4
    for index, body in enumerate(bodies):
        stream += record(0x85, struct.pack("<IxxBx", start, 2) + f"s{index}".encode())
        start += len(body)
    return compound_file("Workbook", stream + strings + record(0x0A) + b"".join(bodies))


def compound_file(name, stream):
    """Microsoft's container, with one stream in sectors of 4,096 bytes."""
    end, none, count = 2**32 - 2, 2**32 - 1, len(stream) // 4096 + 1

    def entry(name, kind, child, start, size):
        title = f"{name}\0".encode("utf-16-le")
        fields = title, len(title), kind, 1, none, none, child, start, size
        return struct.pack("<64sHBBIII36xIQ", *fields)

    fields = 0x3E, 4, 0xFFFE, 12, 6, 1, 1, 1, 0, 4096, end, 0, end, 0, 0
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x10I", *fields)
    chain = struct.pack(f"<{count + 2}I", 2**32 - 3, end, *range(3, count + 2), end)
    entries = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, none, 2, count * 4096)
    unused = struct.pack("<68x3I48x", none, none, none)
    return (
        header.ljust(512, b"\xff").ljust(4096, b"\0")
        + chain.ljust(4096, b"\xff")
        + entries
        + unused * 30
        + stream.ljust(count * 4096, b"\0")
    )


# LibreOffice fills each row, and then the sheet, with repeated empty cells.
ODS = ods(
    ods_row(ods_cell("About")),
    "".join(ods_row(*map(ods_cell, row), ods_cell(times=16_381)) for row in ROWS)
    + ods_row(ods_cell(times=16_384), times=1_048_572),
)
XLS = xls(
    {(0, 0): "About"}, {(r, c): value for r, row in enumerate(ROWS) for c, value in enumerate(row)}
)


@pytest.mark.parametrize("data", [ODS, XLS], ids=["ods", "xls"])
def test_it_opens_at_its_first_sheet_of_numbers(data):
    table = read_table(data)
    assert [list(table.columns), *table.to_numpy().tolist()] == ROWS
    assert sheet_names(data) == ("s0", "s1")


def test_repeated_cells_are_read_as_often_as_they_stand_for():
    table = read_table(ods(ods_row(ods_cell(7, times=2), times=3)))
    assert table.to_numpy().tolist() == [[7, 7]] * 3


FAR_APART = {(0, 0): 1, (15_000, 255): 1}
REFUSED = [
    ("too_many_rows", ods(ods_row(ods_cell(1), times=10**9))),
    ("too_many_columns", ods(ods_row(ods_cell(times=10**9), ods_cell(1)))),
    ("too_many_cells", ods(ods_row(ods_cell(1, times=900), times=10**5))),
    ("too_many_cells", ods(*[ods_row(ods_cell(1, times=900), times=5000)] * 9)),
    ("workbook_too_large", ods(ods_row(ods_cell("x" * 10**5, times=900), times=900))),
    ("workbook_too_large", ods(ods_row(ods_cell(f'<text:s text:c="{10**10}"/>')))),
    ("workbook_too_large", ods(ods_row(ods_cell(1), ods_cell(times=16_000), ods_cell()) * 2000)),
    ("too_many_cells", xls({(0, 0): 1, (65_535, 255): 1})),
    ("too_many_cells", xls(*[FAR_APART] * 9)),
    ("workbook_too_large", xls({(row, 0): "가" * 4000 for row in range(30_000)})),
    ("workbook_locked", ods("", manifest="<manifest:encryption-data/>")),
    ("workbook_locked", xls({(0, 0): 1}, front=record(0x2F, b"\1\0"))),
    ("workbook_locked", compound_file("EncryptedPackage", b"")),
    ("not_a_table", ods(ods_row(ods_cell(1)), body="text")),
    ("not_a_table", compound_file("WordDocument", b"")),
    ("workbook_damaged", ods("<table:table-row>")),
    ("workbook_damaged", ODS[:-40]),
    ("workbook_damaged", XLS[:12_400]),
    ("workbook_damaged", XLS[:100]),
    ("workbook_damaged", xls({(0, 0): 1}, front=record(0x42))),  # calamine panics
]


@pytest.mark.parametrize(("code", "data"), REFUSED, ids=[code for code, _ in REFUSED])
def test_one_that_would_swell_or_cannot_be_opened_is_refused(code, data):
    with pytest.raises(InputError) as caught:
        read_table(data)
    assert caught.value.code == code
