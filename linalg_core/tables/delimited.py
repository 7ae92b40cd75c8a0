"""CSV, TSV and space-separated text."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO, TextIOWrapper
from itertools import chain, islice, pairwise

import clevercsv

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.reading.dress import MARKDOWN_RULE
from linalg_core.reading.text import encoding_of
from linalg_core.tables.grid import Grid, grid_of
from linalg_core.tables.options import SEPARATORS

_LONGEST_LINE = 200_000
_SAMPLE_LINES = 60
_SAMPLE_CHARACTERS = 20_000
_ALIGNED = re.compile(r"\d\.? {2,}-?\d")
_PANDAS_SIZE = re.compile(r"\[\d+ rows x \d+ columns\]")


def delimited_grid(data: bytes, separator: str = "", encoding: str = "") -> Grid:
    encoding = encoding or encoding_of(data) or ""
    if not encoding:
        raise InputError("not_a_table")
    try:
        return replace(_grid(_lines(data, encoding), separator), encoding=encoding)
    except UnicodeError:  # UTF-16 without its byte-order mark
        raise InputError("not_a_table") from None


def _grid(lines: Iterator[str], separator: str) -> Grid:
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and (hint := re.fullmatch(r'"?sep=(.)"?\n', sample[0])):  # Excel's own hint
        sample[0], separator = "\n", separator or _name_of(hint[1])
    separator, lines = separator or _separator_of(sample), chain(sample, lines)
    if separator == "space":
        lines = _spaced_lines(lines)
    reader = csv.reader(lines, delimiter=SEPARATORS[separator], skipinitialspace=True)
    try:
        grid = grid_of(_whole_rows(reader), separator)
    except csv.Error:
        raise InputError("unclosed_quote", row=reader.line_num) from None
    return replace(grid, starts_quoted=all(line.startswith(('"', "\n")) for line in sample))


def _spaced_lines(lines: Iterator[str]) -> Iterator[str]:
    """A comment is one cell, unless it names the columns below it, as np.savetxt writes them."""
    at_top = True
    for line, following in pairwise(chain(lines, [""])):
        line, width = line.expandtabs(1).strip(), len(following.split())
        at_top = at_top and line[:1] in ("", "#")
        is_above_data = at_top and not following.startswith("#") and any(map(str.isalpha, line))
        if is_above_data and len(line[1:].split()) == width:
            yield line[1:].lstrip()
        elif is_above_data and len(line.split()) == width:  # a column called #
            yield line
        elif line.startswith("#") or _PANDAS_SIZE.fullmatch(line):
            yield '"{}"'.format(line.replace('"', '""'))
        else:
            yield line


def _lines(data: bytes, encoding: str) -> Iterator[str]:
    text = TextIOWrapper(BytesIO(data), encoding, errors="replace")
    for count, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), "")):
        if "\0" in line:
            raise InputError("not_a_table")
        if len(line) == _LONGEST_LINE:
            raise InputError("line_too_long", row=count + 1, limit=f"{_LONGEST_LINE:,}")
        if count > 2**20:  # Excel pads a sheet with empty rows up to here
            raise InputError("too_many_rows", limit=f"{limits.TABLE_ROWS:,}")
        line = line.removeprefix("\ufeff").removesuffix("\x1a")
        yield "\n" if MARKDOWN_RULE.fullmatch(line) else line


def _whole_rows(reader: Iterator[list[str]]) -> Iterator[list[str]]:
    """A quotation mark that is never closed would swallow the rest of the file into one cell."""
    for line, row in enumerate(reader, 1):
        if row and row[-1].endswith("\n") and row[-1].count("\n") > 1:
            raise InputError("unclosed_quote", row=line)
        yield row


def _separator_of(sample: list[str]) -> str:
    """Titles and notes are prose, so only a mark that most rows with digits have can be it."""
    rows = [re.sub(r'"[^"]*"', "", line).strip(" \n") for line in sample if re.search(r"\d", line)]
    marks = [
        mark for mark in SEPARATORS.values() if 2 * sum(mark in row for row in rows) > len(rows)
    ]
    if marks == ["\t", " "] and 2 * sum(bool(_ALIGNED.search(row)) for row in rows) > len(rows):
        return "space"
    if len(marks) > 1:
        text = "".join(line for line in sample if re.search(r"\d", line) or line == sample[0])
        dialect = clevercsv.Detector().detect(
            text[:_SAMPLE_CHARACTERS], delimiters=marks, method="consistency"
        )
        if dialect is None or not dialect.delimiter:
            raise InputError("separator_unclear")
        marks = [dialect.delimiter]
    return _name_of(marks[0]) if marks else "none"


def _name_of(mark: str) -> str:
    return next((name for name, known in SEPARATORS.items() if known == mark), "")
