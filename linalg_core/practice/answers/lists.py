"""Take a typed or pasted answer apart into named numbers, without working any of them out.

answer = row {";" row}
row    = item {("," | "and" | "or" | " ") item}
item   = {name "="} (vector | number)
vector = [factor] "(" answer ")" ["T"] ["/" divisor]
"""

import re
from dataclasses import dataclass

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.practice.answers.numbers import RESULT_IN_BRACKETS
from linalg_core.practice.answers.spelling import respelt
from linalg_core.practice.answers.unclear import Unclear

LONGEST = 50 * limits.CELL_CHARACTERS

_NAME = r"[^\W\d][\w\u0302]*(?:\(\d+\))?"
_NAMES = re.compile(rf"({_NAME}|\({_NAME}(?:, *{_NAME})+\)) *[=≈] *")
_ROOT = re.compile(r"sqrt|√|pi|π")
_NEXT_ITEM = re.compile(
    rf",? *(?:\band\b|\bor\b|또는|그리고)|(?<=[\d)i])[와과]|,|(?<=[\d.)\]%ij]) +(?={_NAME} *=)"
)
_VECTOR = re.compile(
    r"(?P<factor>.*?) *\*? *[(\[](?P<inside>#*)[)\]] *(?:\^\(#\)|\^?T|\.T|')? *(?P<divisor>/.+)?"
)
_ANY_MULTIPLE = ("span", "Span", "±", "t", "s", "c", "k")
_X_TERM = re.compile(r"(?P<sign>[-+]?)(?P<slope>[^x]*?)\*?x(?P<divisor>/[^x]+)?")


@dataclass(frozen=True)
class Entry:
    text: str
    name: str = ""


Row = list[Entry]


def read_list(text: str, *, any_multiple: bool = False) -> list[Row]:
    """One row for each vector or plain list. `any_multiple` admits t(1, 2) and span{(1, 2)}."""
    if len(text) > LONGEST:
        raise InputError("text_too_long", limit=LONGEST)
    return _rows(respelt(text), any_multiple, in_brackets=False)


def read_line(text: str) -> Row | None:
    """The m and c of y = mx + c, in either order; None if the text is no equation of a line."""
    right_side = "".join(respelt(text).lower().split())
    has_y = right_side.startswith(("y=", "ŷ="))
    if has_y:
        right_side = right_side[2:]
    if "=" in right_side or "," in right_side or not (has_y or "x" in right_side):
        return None
    terms = _split(right_side, r"(?<=[\d.x)])(?=[-+])")
    slopes = [term for term in map(_X_TERM.fullmatch, terms) if term]
    constants = [term.removeprefix("+") for term in terms if "x" not in term]
    if len(slopes) != 1 or len(terms) != 1 + len(constants):
        raise Unclear("not_a_line", text=text)
    sign, slope, divisor = slopes[0].groups("")
    m = f"{sign.strip('+')}{slope or 1}{divisor}"
    return [Entry(m, "m"), Entry("+".join(constants) or "0", "c")]


def _rows(text: str, any_multiple: bool, *, in_brackets: bool) -> list[Row]:
    rows: list[Row] = []
    for line in _split(text, r"[;\n]"):
        loose: Row = []
        items = _split(line, _NEXT_ITEM)
        for item in items:
            names, body = _without_names(item)
            whole = _vector(body, any_multiple)
            # Spaces separate only where there are no commas.
            pieces = [body] if whole or len(items) > 1 else _between_spaces(body, in_brackets)
            for piece in pieces:
                vectors = whole if len(pieces) == 1 else _vector(piece, any_multiple)
                if vectors:
                    rows += [_with_names(vector, names) for vector in vectors]
                elif len(names) > 1:  # λ₁ = λ₂ = 3
                    loose += [Entry(piece, name) for name in names]
                else:
                    loose += [Entry(signed, "".join(names)) for signed in _both_signs(piece)]
        if loose:
            rows.append(loose)
    if len(rows) > 1 and all(len(row) == 1 for row in rows):  # a column is one vector
        return [[row[0] for row in rows]]
    return rows


def _without_names(item: str) -> tuple[list[str], str]:
    names: list[str] = []
    while (named := _NAMES.match(item)) and not _ROOT.match(item):
        names += re.findall(_NAME, named[1])
        item = item[named.end() :]
    return names, item


def _with_names(vector: Row, names: list[str]) -> Row:
    """(c, m) = (1, 2) names the entries, but v = (1, 2) only the whole."""
    if len(names) != len(vector):
        return vector
    return [Entry(entry.text, name) for entry, name in zip(vector, names, strict=True)]


def _vector(text: str, any_multiple: bool) -> list[Row]:
    """The vectors in one pair of brackets; none if these only group, as in (1 + √5)/2."""
    found = _VECTOR.fullmatch(_masked(text))
    if not found:
        return []
    factor, inside, divisor = (text[slice(*found.span(part))] for part in _VECTOR.groupindex)
    if len(factor) > limits.CELL_CHARACTERS or "[" in factor or _vector(factor, any_multiple):
        return []  # several vectors side by side
    rows = _rows(" ".join(inside.split()), any_multiple, in_brackets=True)
    is_one_number = sum(map(len, rows)) < 2 or ("±" in inside and "," not in inside)
    if is_one_number and "[" not in text:
        return []
    if any_multiple and factor in _ANY_MULTIPLE:
        factor = ""
    return [[Entry(_scaled(e.text, factor, divisor), e.name) for e in row] for row in rows]


def _scaled(number: str, factor: str, divisor: str) -> str:
    if not factor and not divisor:
        return number
    if factor.startswith("1/") and not divisor:
        factor, divisor = "", factor[1:]
    if not re.fullmatch(r"-?[\d.]+", number) or (factor and number.startswith("-")):
        number = f"({number})"
    if factor in ("", "-", "+"):
        return f"{factor}{number}{divisor}"
    return f"{factor}*{number}{divisor}"


def _between_spaces(text: str, in_brackets: bool) -> list[str]:
    numbers: list[str] = []
    for word in _split(text, r"\s+"):
        if numbers and _goes_on(numbers[-1], word, in_brackets):
            numbers[-1] += f" {word}"
        else:
            numbers.append(word)
    return numbers


def _goes_on(number: str, word: str, in_brackets: bool) -> bool:
    """As in MATLAB, "1 -2" is two numbers, while "1 - 2" and "1 / 2" are one."""
    if number.endswith((*"+-±*/^=≈√", "sqrt")) or word.startswith(tuple("+±*/^=≈%")):
        return True
    if word == "-" or re.fullmatch(RESULT_IN_BRACKETS, word):
        return True
    if word.startswith("-") and word.endswith("j") and not number.endswith("j"):
        return not re.search(r"[\d.][-+]", word)  # NumPy pads a complex number: 0.   -0.7j
    is_factor = word in ("i", "j") or bool(_ROOT.match(word) and not _ROOT.search(number))
    return is_factor and not in_brackets  # 3 √5 is one number, but [3 √5] is two


def _both_signs(number: str) -> list[str]:
    if "±" not in number:
        return [number]
    return [number.replace("±", sign).removeprefix("+") for sign in "+-"]


def _split(text: str, separator: str | re.Pattern[str]) -> list[str]:
    """Split only outside brackets."""
    parts, start = [], 0
    for found in re.finditer(separator, _masked(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in [*parts, text[start:]] if part.strip()]


def _masked(text: str) -> str:
    """With # for everything inside brackets, so that a pattern sees only the outer level."""
    masked, depth = "", 0
    for character in text:
        if character in ")]":
            depth -= 1
        masked += "#" if depth else character
        if character in "([":
            depth += 1
        if depth < 0:
            raise InputError("brackets")
        if depth > limits.CELL_NESTING:
            raise InputError("cell_too_deep", text=text[:20], limit=limits.CELL_NESTING)
    if depth:
        raise InputError("brackets")
    return masked
