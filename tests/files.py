"""Pictures and workbooks to upload, for the tests and the benchmarks."""

import struct
import zipfile
import zlib
from io import BytesIO

import openpyxl
from PIL import Image


def encoded(pixels, kind="PNG"):
    file = BytesIO()
    Image.fromarray(pixels).save(file, kind)
    return file.getvalue()


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def png_claiming(side):
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def with_parts(**parts):
    """A small workbook with some of its XML replaced."""
    source, file = zipfile.ZipFile(BytesIO(workbook(s=[["a"], [1]]))), BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        names = {"sheet": "xl/worksheets/sheet1.xml", "strings": "xl/sharedStrings.xml"}
        contents = {name: source.read(name) for name in source.namelist()}
        for name, content in (contents | {names[k]: v for k, v in parts.items()}).items():
            target.writestr(name, content)
    return file.getvalue()


def sheet_of(cells):
    return f"<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"


SWELLING_WORKBOOKS = {
    "too_many_rows": lambda: with_parts(
        sheet=sheet_of('<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>')
    ),
    "too_many_cells": lambda: with_parts(
        sheet=sheet_of('<c r="A1"><v>1</v></c><c r="ZZ99999"><v>1</v></c>')
    ),
    "workbook_too_large": lambda: with_parts(
        strings=f"<sst><si><t>{'x' * 10**6}</t></si></sst>",
        sheet=sheet_of('<c t="s"><v>0</v></c>' * 900),
    ),
}
