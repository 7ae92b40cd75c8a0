"""Matrices as equation editors write them: LaTeX, and the script of Hangul Word Processor."""

import re

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.reading.dress import Rows
from linalg_core.reading.typography import from_latex

_ENVIRONMENT = re.compile(r"\\begin\{(array|[a-zA-Z]*matrix\*?)\}")
_HWP = re.compile(
    r"(?P<outer>\{ *)?(?:left ?[(\[] *)?(?P<inner>\{ *)?"  # the editor adds braces that only group
    r"[pb]?matrix ?\{(?P<body>[^&#]*[&#].*)\}"
    r"(?(inner) *\})(?: *right ?[)\]])?(?(outer) *\})",
    re.DOTALL | re.IGNORECASE,
)
_OPENING = re.compile(r"\\left\s?[(\[]|\\[\[(]|\\begin\{\w+\*?\}|\\(?:display|text)style|[$`]")
_HARMLESS_ENDING = re.compile(
    r"\w+\*?\}(?:[\s$`.;}]|\\right\s?[)\]]|\\[)\]]|\\end\{\w+\*?\})*(?:,.*)?", re.DOTALL
)
_ROW_BREAK = re.compile(r"\\\\(?:\[[^\]]{0,9}\])?|\\cr\b")
# Markdown and chat programs turn \\ into \. Beside an & it is only a space.
_HALVED_BREAK = re.compile(r"(?<=[^&\s])\s*\\(?=[-+.\d\s])(?!\s*&)")


def equation_rows(text: str) -> Rows | None:
    """None if the text is in neither notation."""
    if script := _HWP.fullmatch(text.strip()):
        body = re.sub(r"\bsqrt\b", r"\\sqrt", script["body"].replace("`", ""))
        return _entries(re.sub(r"\bover\b", "/", body).split("#"))
    if "\\\\begin" in text:  # copied from a string in a program
        text = text.replace("\\\\", "\\")
    begin = _ENVIRONMENT.search(text)
    if begin is None:
        return None
    body, found, after = text[begin.end() :].partition("\\end{")
    if not found:
        raise InputError("brackets")
    if not _HARMLESS_ENDING.fullmatch(after):
        raise InputError("operation_after")
    if begin[1] == "array" or begin[1].endswith("*"):
        body = re.sub(r"\A\s*[\[{][lcr| ]*[\]}]", "", body)
    rows = _entries(_lines(body.replace("\\hline", "").strip()))
    factor = _OPENING.sub("", text[: begin.start()].rpartition("=")[2]).strip().rstrip("{ ")
    if not factor:
        return rows
    factor = "-1" if factor == "-" else _entry(factor)
    return [[f"({factor})*({cell})" for cell in row] for row in rows]


def _lines(body: str) -> list[str]:
    if _ROW_BREAK.search(body):
        return _ROW_BREAK.split(body)
    lines = _HALVED_BREAK.split(body.removesuffix("\\"))
    if any("\n" in cell.strip() for line in lines for cell in line.split("&")):
        raise InputError("no_row_breaks")
    return lines


def _entries(lines: list[str]) -> Rows:
    return [[_entry(cell) for cell in line.split("&")] for line in lines if line.strip()]


def _entry(cell: str) -> str:
    if len(cell) > 4 * limits.CELL_CHARACTERS:
        raise InputError("cell_too_long", limit=limits.CELL_CHARACTERS)
    return from_latex(cell)
