"""Split a typed or pasted matrix into rows of cells, whichever notation it is in."""

import re

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.reading.dress import (
    MARKDOWN_RULE,
    Rows,
    are_names,
    undressed,
    without_labels,
    without_name,
)
from linalg_core.reading.equations import equation_rows

# At the end of a line of entries, three dots are MATLAB's "continued".
_ABRIDGED = re.compile(r"\.\.\.(?![ \t]*\n)|^[ \t]*\.\.\.|\\[cvdl]?dots|[⋮⋯⋱]", re.MULTILINE)
_SEMICOLON_LINE = re.compile(r"[-+\d.,]+( *; *[-+\d.,]+)+")
_CONSTRUCTOR = re.compile(r"(?:\w+\.)*(?:as)?(?:array|matrix|mat|tensor)\s*\(", re.IGNORECASE)
_KEYWORD_ARGUMENT = re.compile(r",\s*\w+\s*=")
_MODULE = re.compile(r"\b(?:np|numpy|math|sp|sympy)\.(?=[a-zR])")
_SCALAR = re.compile(r"\b(?:float|u?int)\d+\(([^()]*)\)")
_FRACTION = re.compile(r"\b(?:Fraction|Rational)\((-?\d+), *(\d+)\)")
_WOLFRAM_CALL = re.compile(r"\b(Sqrt|Sin|Cos|Tan|Exp)\[([^\[\]]*)\]")
_R_MATRIX = re.compile(r"matrix\(\s*(?:data\s*=\s*)?(c\(.*)\)", re.DOTALL)
_R_BIND = re.compile(r"([rc])bind(\(.*\))", re.DOTALL)
_R_VECTOR = re.compile(r"(?:\w+\s*=\s*)?c(\(.*\))", re.DOTALL)
# Sage names the numbers first. Over any other ring, such as GF(2), the arithmetic is not ours.
_SAGE_RING = re.compile(r"\A(?:ZZ|QQ|QQbar|AA|RR|RDF|CC|CDF|SR)\s*,\s*")
# In "90 % 10 %" the signs are percentages. One alone starts a comment, as in MATLAB.
_SPACED_PERCENTAGES = re.compile(r"\d %[-+\d.,;\[\]\s]*\d %")
_OCTAVE_SCALE = re.compile(r"\A([0-9.]+e[-+][0-9]+) \*[ \t]*\n")
_OPERATION = re.compile(r"[\]}] *(?:['^*/@]|\.[A-Za-z'*^/])")
# "2 -3" is one entry to Python and two to MATLAB. NumPy prints one complex number as "1. +2.j".
_TWO_ENTRIES = re.compile(r"[^()]*[\d.] +[-+]?[\d.][^ij]*")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def split_matrix(text: str) -> Rows:
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError("text_too_long", limit=limits.TEXT_CHARACTERS)
    text, shape = undressed(text)
    if _ABRIDGED.search(text):
        raise InputError("abridged")
    rows = equation_rows(text)
    if rows is None:
        rows = without_labels(_table_rows(text) or _code_rows(text))
    if shape and [len(row) for row in rows] != [shape[1]] * min(shape[0], len(rows) + 1):
        raise InputError("size_differs", rows=shape[0], columns=shape[1])
    return rows


def _table_rows(text: str) -> Rows | None:
    """Cells between bars, tabs or semicolons, a row to a line. None for any other text."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and MARKDOWN_RULE.fullmatch(lines[1]):
        rows = [[cell.strip(" $") for cell in line.strip("|").split("|")] for line in lines]
        rows = without_labels([rows[0], *rows[2:]])
        return rows[1:] if are_names(rows[0]) or not any(rows[0]) else rows
    if "\t" in text.strip() and not re.search(r"[\[\]{};]", text):
        return _spreadsheet_rows(text)
    if len(lines) > 1 and all(map(_SEMICOLON_LINE.fullmatch, lines)):
        return _spreadsheet_rows(text.replace(";", "\t"))
    return None


def _code_rows(text: str) -> Rows:
    """The data of `A = np.array([...], dtype=float)  # comment` and its relatives."""
    if _SPACED_PERCENTAGES.search(text):
        text = re.sub(r"(?<=\d) %", "%", text)
    text = re.sub(r"#.*|(?<=[\s;\]])%.*|\.\.\.[ \t]*\n", "", text).strip().strip("`$")
    text = _MODULE.sub("", without_name(text).rstrip("; \n"))
    text = _FRACTION.sub(r"(\1/\2)", _SCALAR.sub(r"\1", text))
    text = _WOLFRAM_CALL.sub(r"\1(\2)", text).replace("*^", "e")
    if bind := _R_BIND.fullmatch(text):
        return _r_bound(bind[2], as_rows=bind[1] == "r")
    if call := _CONSTRUCTOR.match(text):
        if _unwrapped(text[call.end() - 1 :]) is None:
            _split(text, "")
            raise InputError("operation_after")
        if arguments := _R_MATRIX.fullmatch(text):
            return _r_rows(arguments[1])
        text = _SAGE_RING.sub("", _KEYWORD_ARGUMENT.split(text[call.end() : -1])[0].strip())
        if not text.startswith((*_CLOSERS, "'", '"')):  # Matrix(2, 2) is a size
            raise InputError("unknown_notation")
        text = text.strip("'\"")
    if _OPERATION.search(text):
        raise InputError("operation_after")
    if scale := _OCTAVE_SCALE.match(text):  # MATLAB prints a common factor above the entries
        return [[f"{scale[1]}*{cell}" for cell in row] for row in _rows(text[scale.end() :])]
    if re.search(r"\d,\d", text) and re.search(r"; *\d", text) and re.search(r"\d *\n *-?\d", text):
        raise InputError("mixed_separators")  # if lines end the rows, the commas are decimal marks
    return _rows(text)


def _r_rows(arguments: str) -> Rows:
    """R's matrix(c(...), nrow, ncol, byrow), which fills column by column unless told otherwise."""
    data, *others = _split(arguments, ",")
    cells = _split(_unwrapped(data[1:]) or "", ",")
    pairs = ["".join(other.split()).rpartition("=") for other in others]
    told = {name: value for name, _, value in pairs if name}
    free = [name for name in ("nrow", "ncol", "byrow") if name not in told]
    told |= dict(zip(free, [value for name, _, value in pairs if not name], strict=False))
    by_row = told.pop("byrow", "F")
    is_known = told.keys() <= {"nrow", "ncol"} and by_row in ("T", "TRUE", "F", "FALSE")
    if not is_known or not all(re.fullmatch(r"[1-9]\d{0,3}", size) for size in told.values()):
        raise InputError("unknown_notation")
    height = int(told.get("nrow", 0)) or max(len(cells) // int(told.get("ncol", 1)), 1)
    width = int(told.get("ncol", 0)) or max(len(cells) // height, 1)
    if height * width != len(cells):
        raise InputError("size_differs", rows=height, columns=width)
    if by_row.startswith("T"):
        return [cells[row * width : (row + 1) * width] for row in range(height)]
    return [cells[row::height] for row in range(height)]


def _r_bound(arguments: str, *, as_rows: bool) -> Rows:
    """R's rbind(c(...), c(...)), or its cbind, whose vectors are the columns."""
    vectors = []
    for argument in _split(_unwrapped(arguments) or "", ","):
        vector = _R_VECTOR.fullmatch(argument)
        if not vector or not (cells := _unwrapped(vector[1])):
            raise InputError("unknown_notation")
        vectors.append(_split(cells, ","))
    if len(set(map(len, vectors))) > 1:  # R would repeat the shorter ones
        raise InputError("not_a_matrix")
    return vectors if as_rows else [list(row) for row in zip(*vectors, strict=True)]


def _rows(text: str) -> Rows:
    inner = _unwrapped(text)
    if inner is not None and (text[0] != "(" or len(_split(inner, ",;\n ")) > 1):
        text = inner.strip()
    groups = [_unwrapped(part) for part in _split(text, ",;\n \t") if part]
    if groups and None not in groups:
        rows = [_cells(group.replace("\n", " ")) for group in groups if group is not None]
        if text[0] != "(" or max(map(len, rows)) > 1:  # (1+2),(3) is one row of two cells
            return rows
    return [_cells(line) for line in _split(text, ";\n") if line]


def _cells(row: str) -> list[str]:
    cells = _split(row, ",")
    if len(cells) > 1:
        if any(_TWO_ENTRIES.fullmatch(cell[: limits.CELL_CHARACTERS]) for cell in cells):
            raise InputError("mixed_separators")
        return cells if cells[-1] else cells[:-1]
    # As in MATLAB, "1 -2" is two cells, while "1 - 2" and "1 / 2" are one.
    row = re.sub(r" ?([*/^]) ?", r"\1", " ".join(row.split()))
    row = re.sub(r" ?([-+]) ", r"\1", row)
    return [cell for cell in _split(row, " ") if cell]


def _split(text: str, separators: str) -> list[str]:
    """Split at the separators that stand outside all brackets."""
    parts, start, open_brackets = [], 0, list[str]()
    for index, character in enumerate(text):
        if character in _CLOSERS:
            open_brackets.append(_CLOSERS[character])
        elif character in ")]}":
            if not open_brackets or open_brackets.pop() != character:
                raise InputError("brackets")
        elif character in separators and not open_brackets:
            parts.append(text[start:index].strip())
            start = index + 1
    if open_brackets:
        raise InputError("brackets")
    return [*parts, text[start:].strip()]


def _unwrapped(text: str) -> str | None:
    """The inside, if one pair of brackets encloses the whole text."""
    depth = 0
    for index, character in enumerate(text):
        if character in _CLOSERS:
            depth += 1
        elif character in ")]}":
            depth -= 1
        if depth == 0:
            whole = index == len(text) - 1 and _CLOSERS.get(text[0]) == character
            return text[1:-1] if whole else None
    return None


def _spreadsheet_rows(text: str) -> Rows:
    rows = [
        [cell.strip() for cell in line.split("\t")] for line in text.split("\n") if line.strip()
    ]
    for edge in (0, -1):  # a selection wider than the numbers
        while all(len(row) > 1 and not row[edge] for row in rows):
            for row in rows:
                row.pop(edge)
    cells = [cell for row in rows for cell in row]
    # 1,234 alone could be either, so it keeps its comma and is refused as a cell.
    grouped = r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"
    with_comma = [cell for cell in cells if "," in cell]
    if all(re.fullmatch(grouped, cell) for cell in with_comma):
        if any(
            cell.count(",") > 1 or re.search(r"\.(?!\d{3}$)|\b0\.|,.*\.", cell) for cell in cells
        ):
            return [[cell.replace(",", "") for cell in row] for row in rows]
    elif not any("." in cell for cell in cells):
        return [[cell.replace(",", ".") for cell in row] for row in rows]
    return rows
