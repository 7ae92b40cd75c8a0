"""Split a typed or pasted matrix into rows of cells, whichever notation it is in."""

import re

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.reading.typography import from_latex, plain

Rows = list[list[str]]

_ENVIRONMENT = re.compile(r"\\begin\{(array|[a-zA-Z]*matrix\*?)\}")
_ASSIGNMENT = re.compile(r"\A(?:>>>?\s*|(?:Out|In)\s?\[\d+\]\s?[:=]+\s*)?(?:[^\W\d]\w*\s*:?=\s*)?")
_CONSTRUCTOR = re.compile(r"(?:\w+\.)*(?:as)?(?:array|matrix|mat|tensor)\s*\(", re.IGNORECASE)
_KEYWORD_ARGUMENT = re.compile(r",\s*\w+\s*=")
_MODULE = re.compile(r"\b(?:np|numpy|math|sp|sympy)\.(?=[a-z])")
_WOLFRAM_CALL = re.compile(r"\b(Sqrt|Sin|Cos|Tan|Exp)\[([^\[\]]*)\]")
_OCTAVE_SCALE = re.compile(r"\A([0-9.]+e[-+][0-9]+) \*[ \t]*\n")
_HARMLESS_ENDING = re.compile(
    r"\w+\*?\}(?:[\s$.;]|\\right\s?[)\]]|\\[)\]]|\\end\{\w+\*?\})*(?:,.*)?", re.DOTALL
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def split_matrix(text: str) -> Rows:
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError("text_too_long", limit=limits.TEXT_CHARACTERS)
    text = plain(text)
    if re.search(r"\.\.\.(?![ \t]*\n)|\\[cvdl]?dots", text):
        raise InputError("abridged")
    if environment := _ENVIRONMENT.search(text):
        return _latex_rows(text, environment)
    if "\t" in text.strip() and not re.search(r"[\[\]{};]", text):
        return _spreadsheet_rows(text)
    lines = text.split()
    if len(lines) > 1 and all(re.fullmatch(r"[-+\d.,]+(;[-+\d.,]+)+", line) for line in lines):
        return _spreadsheet_rows(text.replace(";", "\t"))  # CSV with semicolons
    text = _without_code(text)
    if scale := _OCTAVE_SCALE.match(text):  # MATLAB prints a common factor above the entries
        return [[f"{scale[1]}*{cell}" for cell in row] for row in _rows(text[scale.end() :])]
    return _rows(text)


def _without_code(text: str) -> str:
    """Only the data of `A = np.array([...], dtype=float)  # comment` and its relatives."""
    text = re.sub(r"#.*|(?<=[\s;\]])%.*|\.\.\.[ \t]*\n", "", text).strip().strip("`$").strip()
    text = _ASSIGNMENT.sub("", text).rstrip("; \n")
    if call := _CONSTRUCTOR.match(text):
        if _unwrapped(text[call.end() - 1 :]) is None:
            _split(text, "")
            raise InputError("operation_after")
        text = _KEYWORD_ARGUMENT.split(text[call.end() : -1])[0].strip().strip("'\"")
    return _WOLFRAM_CALL.sub(r"\1(\2)", _MODULE.sub("", text)).replace("*^", "e")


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
        depth += (character in _CLOSERS) - (character in ")]}")
        if depth == 0:
            whole = index == len(text) - 1 and _CLOSERS.get(text[0]) == character
            return text[1:-1] if whole else None
    return None


def _latex_rows(text: str, begin: re.Match[str]) -> Rows:
    body, found, after = text[begin.end() :].partition("\\end{")
    if not found:
        raise InputError("brackets")
    if not _HARMLESS_ENDING.fullmatch(after):
        raise InputError("operation_after")
    if begin[1] == "array" or begin[1].endswith("*"):
        body = re.sub(r"\A\s*[\[{][lcr| ]*[\]}]", "", body)
    lines = re.split(r"\\\\(?:\[[^\]]{0,9}\])?", body.replace("\\hline", ""))
    rows = [line.split("&") for line in lines if line.strip()]
    before = text[: begin.start()].rpartition("=")[2]
    factor = re.sub(r"\\left\s?[(\[]|\\[\[(]|\\begin\{\w+\*?\}|\$", "", before).strip()
    if max(len(cell) for row in [*rows, [factor]] for cell in row) > 4 * limits.CELL_CHARACTERS:
        raise InputError("cell_too_long", limit=limits.CELL_CHARACTERS)
    if factor:
        factor = "-1" if factor == "-" else from_latex(factor)
        return [[f"({factor})*({from_latex(cell)})" for cell in row] for row in rows]
    return [[from_latex(cell) for cell in row] for row in rows]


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
