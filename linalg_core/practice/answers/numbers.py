"""One typed number, and how far rounding may have moved it."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from linalg_core import limits
from linalg_core.checking.written import JUST_UNDER
from linalg_core.errors import InputError
from linalg_core.exact.surd import Surd
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.reading.cells import parse_cell

# Room for the floats in which exact numbers are compared.
EXACT_SLACK = 1e-12

# Working and its result: 4/5 = 0.8, √10 ≈ 3.16, or with the result in brackets, 4/5 (80%).
RESULT_IN_BRACKETS = r"\( *-?(?:[\d.]+ *%|\d*\.\d+|\d+/\d+) *\)"
_RESTATED = re.compile(rf"[=≈]| (?={RESULT_IN_BRACKETS}$)|(?<=[\d)])(?=\([\d. ]+%\)$)")

_NUMERAL = re.compile(r"(?:\d+\.?(?P<places>\d*)|\.(?P<only_places>\d+))(?:e(?P<power>[-+]?\d+))?")
# What is left of -1.5 or (0.5+2.1j) without its numerals. Anything more is a calculation.
_ONLY_SIGNS = re.compile(r"\(?[-+ij# ]*\)?")


@dataclass(frozen=True)
class TypedNumber:
    value: Surd | float
    last_place: complex = 0
    """What one unit in the last decimal is worth, in the real and in the imaginary part.

    It is 0 for whole numbers, fractions and roots, which are taken as exact.
    """
    places: int = 0
    is_percentage: bool = False

    def as_percentage(self) -> "TypedNumber":
        """Unlike other whole numbers, a whole percentage may be rounded: 83% stands for 5/6."""
        is_whole = complex(self.value).real.is_integer()
        last_place = 1 if is_whole and not self.last_place else self.last_place
        return replace(
            self, value=self.value / 100, last_place=last_place / 100, is_percentage=True
        )

    @property
    def may_be_cut(self) -> bool:
        """From two decimals on, 0.66 for 2/3 is as good as 0.67."""
        if self.is_percentage:
            return self.places >= 1
        return self.places >= 2


def read_number(text: str) -> TypedNumber:
    """Where a number is written in several ways they must agree, and the most exact one counts."""
    sides = [_read_side(side) for side in _RESTATED.split(text) if side.strip()]
    if not sides:
        raise InputError("cell_syntax", text=text)
    best = min(sides, key=lambda side: abs(side.last_place))
    for side in sides:
        gap = abs(complex(side.value) - complex(best.value))
        allowed = abs(side.last_place) * (JUST_UNDER if side.may_be_cut else 0.5)
        if gap > allowed + EXACT_SLACK * abs(complex(best.value)):
            raise Unclear("sides_differ", text=text)
    return best


def _read_side(text: str) -> TypedNumber:
    text = text.strip()
    if re.fullmatch(RESULT_IN_BRACKETS, text):
        text = text.strip("() ")
    if text.endswith("%"):
        return _read_expression(text.removesuffix("%")).as_percentage()
    return _read_expression(text)


def _read_expression(text: str) -> TypedNumber:
    text = _NUMERAL.sub(_without_underflow, text)
    value = parse_cell(text, imaginary=True)
    text = text.lower()
    decimals = [numeral for numeral in _NUMERAL.finditer(text) if _places(numeral)]
    if not _ONLY_SIGNS.fullmatch(_NUMERAL.sub("#", text)):
        decimals = [numeral for numeral in decimals if _looks_rounded(numeral)]
    last_place = 0j
    for numeral in decimals:
        change = _difference(parse_cell(_one_unit_more(numeral), imaginary=True), value)
        last_place += complex(abs(change.real), abs(change.imag))
    return TypedNumber(value, last_place, min(map(_places, decimals), default=0))


def _difference(one: Surd | float, other: Surd | float) -> complex:
    """Exact where it can be: a seventeenth digit is lost in floats."""
    if isinstance(one, Surd) and isinstance(other, Surd):
        return complex(one - other)
    return complex(one) - complex(other)


def _places(numeral: re.Match[str]) -> int:
    return len(numeral["places"] or numeral["only_places"] or "")


def _looks_rounded(numeral: re.Match[str]) -> bool:
    """Inside a calculation 2.236 is a rounded result, but the 0.5 of 110^0.5 is just a half."""
    digits = numeral[0].partition("e")[0].replace(".", "").lstrip("0")
    return len(digits) >= 3 and Fraction(numeral[0]).denominator > 16


def _one_unit_more(numeral: re.Match[str]) -> str:
    """The whole expression, with the last digit of this one decimal raised by 1."""
    digits = int(numeral[0].partition("e")[0].replace(".", ""))
    raised = f"{digits + 1}e{int(numeral['power'] or 0) - _places(numeral)}"
    return numeral.string[: numeral.start()] + raised + numeral.string[numeral.end() :]


def _without_underflow(numeral: re.Match[str]) -> str:
    """NumPy prints what should be 0 as 2.0e-292, which is too small for a cell."""
    is_tiny = float(numeral[0]) < 10.0**-limits.CELL_EXPONENT
    return "0" if numeral["power"] and is_tiny else numeral[0]
