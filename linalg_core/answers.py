"""Typed answers, which may be exact or rounded, and whether they match the truth."""

import re
from dataclasses import dataclass

import numpy as np

from linalg_core import limits
from linalg_core.arrays import Array, Floats, largest_entry
from linalg_core.errors import InputError
from linalg_core.reading.cells import parse_cell
from linalg_core.reading.layouts import split_matrix
from linalg_core.reading.typography import plain

# However few its digits, a decimal that is further out than this is not "rounded sensibly".
_MOST_RELATIVE_SLACK = 0.06
_EXACT_SLACK = 1e-12
_NUMPY_SCALAR = re.compile(r"np\.(?:float|complex|int)\d*\(([^()]*)\)")
# NumPy pads a complex number between its parts: "0.        -0.70710678j".
_NUMPY_COMPLEX = re.compile(r"(?<=[\d.]) +(?=[-+][\d.]+(?:e[-+]\d+)?j)")
_NUMPY_NEAR_ZERO = re.compile(r"\d\.\d*e-(?:1[5-9]|[23]\d)\d")
_ANGLE_BRACKETS = str.maketrans("<>⟨⟩〈〉", "()()()")
_SCALED = re.compile(
    r"([^,\[]*?)([(\[](?:[^(),]|\([^(),]*\))*,(?:[^()]|\([^()]*\))*[)\]]) *(/[^,]+)?"
)
_CONJUNCTION = re.compile(r",? *(?:\band\b|\bor\b|또는|그리고|(?<=\d)[와과]) *")
_ROUNDED_REPEAT = re.compile(r"(?<=[\d)]) *≈ *[-−]?[\d.]+")
_ANY_MULTIPLE = re.compile(r"\Aspan *[{(](.*)[})]\Z|(?:\A|(?<==)) *[tsck] *\*?(\(.*\))\Z")
_LABEL = re.compile(r"(?:^|(?<=[,;\s]))[^\W\d]\w{0,6}(?:_\d)? ?=")


@dataclass(frozen=True, eq=False)
class Typed:
    values: Array
    slack: Floats
    """How far rounding may have moved each value; 0 for whole numbers, fractions and roots."""

    def is_near(self, index: int, truth: complex, noise: float = 0.0) -> bool:
        allowed = min(self.slack[index], _MOST_RELATIVE_SLACK * abs(truth))
        allowed += _EXACT_SLACK * abs(truth) + noise * bool(self.slack[index])
        return bool(abs(self.values[index] - truth) <= allowed)

    def lies_in(self, basis: Array, noise: float = 0.0) -> bool:
        """Whether some vector in the span of the columns would round to this one."""
        scale = largest_entry(self.values)
        allowed = np.minimum(self.slack / scale, _MOST_RELATIVE_SLACK) + 1e-10
        allowed += noise * self.slack.any()
        target, weighted = self.values / scale / allowed, basis / allowed[:, None]
        gaps = target - weighted @ np.linalg.lstsq(weighted, target, rcond=1e-15)[0]
        return bool(np.mean(np.abs(gaps) ** 2) <= 1)


def read_numbers(text: str, *, rows: bool = False) -> Typed:
    """One number or several: a list, row or column, in any notation of `parse_matrix`.

    With `rows`, several vectors may follow one another.
    """
    if len(text) > 50 * limits.CELL_CHARACTERS:
        raise InputError("text_too_long", limit=50 * limits.CELL_CHARACTERS)
    text = _CONJUNCTION.sub(",", _ROUNDED_REPEAT.sub("", text))
    text = _ANY_MULTIPLE.sub(lambda match: match[1] or match[2], text.strip())
    text = plain(re.sub("[₀-₉]+ ?=", "=", text)).translate(_ANGLE_BRACKETS)
    text = _NUMPY_COMPLEX.sub("", _NUMPY_SCALAR.sub(r"(\1)", text))
    text = re.sub(r"(?<=[)\]}])\s*(?:\^\(?T\)?|\.T|T|')$", "", text.strip())
    # NumPy wraps a long vector, and prints what should be 0 as 2e-292.
    text = text.replace("\n", " ") if text.count("[") == 1 else text
    text = _NUMPY_NEAR_ZERO.sub("0.", text)
    text = (
        text
        if "dtype" in text
        else _LABEL.sub("", text.replace("%", "/100").replace("≈", "=")).strip()
    )
    factor = 1.0
    if "array" not in text and (scaled := _SCALED.fullmatch(text)):  # 1/√2 (1, 1) or (1, 1)/√2
        before = {"": "1", "-": "-1"}.get(scaled[1].strip(), scaled[1].rstrip("* "))
        factor, text = float(parse_cell(f"({before}){scaled[3] or ''}")), scaled[2]
    lines = split_matrix(text)
    if not any(lines):
        raise InputError("no_answer")
    if not rows and len(lines) > 1 and max(map(len, lines)) > 1:
        raise InputError("not_a_vector")
    cells = [signed for line in lines for cell in line for signed in _both_signs(cell)]
    values = np.array([complex(parse_cell(cell, imaginary=True)) for cell in cells])
    slack = np.array([_slack(cell) for cell in cells])
    return Typed(factor * (values if values.imag.any() else values.real), abs(factor) * slack)


def _both_signs(cell: str) -> list[str]:
    return [cell.replace("±", sign) for sign in "+-"] if "±" in cell else [cell]


def _slack(cell: str) -> float:
    """Half a unit in the last place; from two decimals on a whole one, for those who cut."""
    units = [
        10.0 ** (min(int(power or 0), 300) - len(places)) * (0.5 if len(places) == 1 else 0.999)
        for places, power in re.findall(r"\.(\d+)(?:[eE]([-+]?\d+))?", cell)
    ]
    return float(np.linalg.norm(units)) * (1 + 1e-9) / (100 if cell.endswith("/100") else 1)
