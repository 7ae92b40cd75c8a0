"""What surrounds the entries of a pasted matrix: fence, prompt, name, size line and labels."""

import re

from linalg_core.errors import InputError
from linalg_core.reading.cells import parse_cell
from linalg_core.reading.typography import plain

Rows = list[list[str]]
Shape = tuple[int, int]

_FENCE = re.compile(r"\A\s*```[a-zA-Z]*[ \t]*\n|\n[ \t]*```\s*\Z")
_PROMPT = re.compile(r"\A\s*(?:>{1,3}|(?:julia|octave(?::\d+)?)>|sage:|In ?\[\d+\] ?:=?) *")
_CONTINUATION = re.compile(r"^ *\.\.\.:? ", re.MULTILINE)
_OUTPUT = re.compile(r"\A\s*Out ?\[\d+\] ?[:=]+")
_IMPORT = re.compile(r"^[ \t]*(?:from [\w.]+ )?import [\w., *]+$", re.MULTILINE)
_NAME = re.compile(r"\A\s*[^\W\d][\w ]{0,40}(?::?=|<-)")
# Julia and MATLAB print the size above the entries, and pandas below.
_SIZE = re.compile(
    r"\A\s*(\d{1,9})[×x](\d{1,9})(?: [A-Za-z][^\n]*)?[ \t]*\n"
    r"|\n\[(\d{1,9}) rows x (\d{1,9}) columns\]\s*\Z"
)
_JULIA_VECTOR = re.compile(r"\A\s*\d+-element [^\n]*:\n")
_R_LABEL = re.compile(r"\[,\d+\]|^ *\[\d+,\]", re.MULTILINE)
MARKDOWN_RULE = re.compile(r"(?=.*[|+])(?=.*-)[-:|+ ]+\n?")


def undressed(text: str) -> tuple[str, Shape | None]:
    """The matrix alone in plain characters, and the size that came with it, if one did."""
    text = _FENCE.sub("", text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\ufeff"))
    text = _NAME.sub("", _IMPORT.sub("", _without_prompts(text)))
    shape = None
    if size := _SIZE.search(text):  # before × becomes a multiplication
        shape = int(size[1] or size[3]), int(size[2] or size[4])
        text = text[: size.start()] + text[size.end() :]
    text = plain(_JULIA_VECTOR.sub("", text))
    if text.count("[,1]") == 1:
        if len(re.findall(r"^ *\[,\d+\]", text, re.MULTILINE)) > 1:
            raise InputError("in_blocks")
        text = _R_LABEL.sub("", text)
    if re.search(r"Columns? \d+ (through|and) \d+", text):
        raise InputError("in_blocks")
    return text, shape


def without_name(text: str) -> str:
    return _NAME.sub("", text).strip()


def without_labels(rows: Rows) -> Rows:
    """Labels must run along both the top and the side: `a b` over `1 2` may be algebra."""
    if len(rows) < 2 or not all(rows):
        return rows
    top, body = rows[0], rows[1:]
    width = len(body[0]) - 1
    if not width or len(top) not in (width, width + 1) or any(len(r) != width + 1 for r in body):
        return rows
    corner, columns, labels = "".join(top[:-width]), top[-width:], [row[0] for row in body]
    if corner:  # a title, such as From/To
        is_table = min(width, len(body)) > 1 and not _is_entry(corner)
        are_labels = is_table and are_names(columns) and are_names(labels)
    elif are_names(columns):
        are_labels = are_names(labels) or all(label.isdecimal() for label in labels)
    else:
        are_labels = _count_from_zero(columns) and (are_names(labels) or _count_from_zero(labels))
    return [row[1:] for row in body] if are_labels else rows


def are_names(cells: list[str]) -> bool:
    """Words, and not all of them constants such as e and pi."""
    are_words = all(re.fullmatch(r"[^\W\d][\w .]*", cell) for cell in cells)
    return are_words and not all(map(_is_entry, cells))


def _is_entry(cell: str) -> bool:
    try:
        parse_cell(cell, imaginary=True)
    except InputError:
        return cell.lower() == "nan"
    return True


def _count_from_zero(cells: list[str]) -> bool:
    return len(cells) > 1 and cells == [str(index) for index in range(len(cells))]


def _without_prompts(text: str) -> str:
    """Of a console session: what it printed last, or else what was typed."""
    if _PROMPT.match(text):
        lines = _CONTINUATION.sub("", text).split("\n")
        lines = [line for line in lines if not _PROMPT.fullmatch(line)] or [""]
        last = max((at for at, line in enumerate(lines) if _PROMPT.match(line)), default=0)
        typed = [_PROMPT.sub("", line) for line in lines[: last + 1]]
        rest = "\n".join(lines[last + 1 :])
        is_command = typed[-1][:1].isalpha() and _is_closed(typed[-1])
        text = rest if is_command and rest.strip() else "\n".join([*typed, rest])
    return _OUTPUT.sub("", text)


def _is_closed(line: str) -> bool:
    return sum(map(line.count, "([{")) == sum(map(line.count, ")]}"))
