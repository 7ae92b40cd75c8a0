"""Numbers, vectors and matrices as a teacher writes them, in plain text and in LaTeX."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Any

from linalg_core.eigen import Eigen
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array

# An exact number with more digits than this says less than its decimal.
READABLE_DIGITS = 22
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: Any, places: int = 3) -> str:
    """Plain text: 3, 2.8, 6.708, 1.2×10⁻⁷ or 1 − 2i."""
    text = _rounded(value, places)
    if "e" in text:
        text = re.sub(r"e(-?\d+)", lambda m: "×10" + m[1].translate(_SUPERSCRIPTS), text)
        text = re.sub(r"(?<![\d.])1×", "", text)
    return text.replace("-", "−")


def point(values: Iterable[Any], places: int = 3) -> str:
    return f"({', '.join(number(value, places) for value in values)})"


def short_point(vector: Array) -> str:
    """Its first four entries, for a cell of a table."""
    return f"{point(vector[:4])}…" if len(vector) > 4 else point(vector)


def significant(value: float, digits: int) -> Surd:
    """Rounded to a decimal that `tex` will write in full."""
    return Surd(Fraction(f"{value:.{digits}g}"))


def percent(share: float) -> str:
    """Never rounded to all or nothing."""
    if 1e-15 < share < 0.0005:
        return "< 0.1%"
    if 0.9995 <= share < 1 - 1e-15:
        return "> 99.9%"
    return f"{share * 100:.1f}".removesuffix(".0") + "%"


def subscript(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def places_to_tell_apart(values: Sequence[complex]) -> int:
    """The fewest decimals, three or more, at which different values look different."""
    for places in range(3, 15):
        if len({_as_written(value, places) for value in values}) == len(set(values)):
            return places
    return 15


def eigenvalue_places(result: Eigen) -> int:
    return places_to_tell_apart([space.value for space in result.spaces])


def is_exact(value: Any) -> bool:
    """Whether `tex` writes the value without rounding it."""
    return isinstance(value, int) or (isinstance(value, Surd) and _exact_tex(value, False) != "")


def is_rounded(value: Any, places: int = 3) -> bool:
    """Whether what `tex` writes differs from the value."""
    if is_exact(value):
        return False
    if isinstance(value, Decimal):  # a determinant, which may be beyond the range of floats
        return abs(Decimal(_rounded(value, places)) - value) > Decimal("1e-13") * abs(value)
    if isinstance(value, Surd):
        return True
    written = _as_written(value, places)
    return abs(written - complex(value)) > 1e-13 * abs(written)


def tex(value: Any, places: int = 3, *, decimals: bool = False) -> str:
    """Exact where that is readable. With `decimals`, 5/2 is written 2.5."""
    if isinstance(value, Surd) and (exact := _exact_tex(value, decimals)):
        return exact
    return _scientific_tex(_rounded(value, places))


def tex_equals(value: Any, places: int = 3, *, decimals: bool = False) -> str:
    """The right side of an equation: `= 3`, `= \\sqrt{5} \\approx 2.236` or `\\approx 1.300`."""
    rounded = _scientific_tex(_rounded(value, places))
    if not is_exact(value):
        return (r"\approx " if is_rounded(value, places) else "= ") + rounded
    exact = tex(value, decimals=decimals)
    return rf"= {exact} \approx {rounded}" if r"\sqrt" in exact else f"= {exact}"


def tex_point(values: Iterable[Any], places: int = 3) -> str:
    entries = r",\ ".join(tex(value, places) for value in values)
    return rf"\left({entries}\right)"


def tex_matrix(rows: Iterable[Iterable[Any]]) -> str:
    return tex_grid([[tex(value) for value in row] for row in rows])


def tex_grid(cells: Sequence[Sequence[str]]) -> str:
    body = [" & ".join(row) for row in cells]
    newline = r" \\[3pt] " if any(r"\frac" in row for row in body) else r" \\ "
    return rf"\begin{{bmatrix}} {newline.join(body)} \end{{bmatrix}}"


def _parts(value: Any) -> tuple[Decimal, Decimal]:
    if isinstance(value, Surd):
        real, imag = (part.approximation() for part in (value.real, value.imag))
        return Decimal(real.numerator) / real.denominator, Decimal(
            imag.numerator
        ) / imag.denominator
    if isinstance(value, Decimal):
        return value, Decimal(0)
    return Decimal(float(value.real)), Decimal(float(value.imag))


def _short_form(value: Decimal) -> Decimal | None:
    """The few digits that a value is, apart from rounding in its last bits."""
    short = Decimal(f"{value:.13e}").normalize()
    digits = len(short.as_tuple().digits)
    is_whole = short == short.to_integral() and short.adjusted() < 12
    return short if digits <= 6 or is_whole else None


def _as_written(value: Any, places: int) -> complex:
    return complex(_rounded(value, places).replace(" ", "").replace("i", "j").replace("∞", "inf"))


def _rounded(value: Any, places: int) -> str:
    if isinstance(value, float | complex):
        return _rounded_float(value, places)
    return _rounded_parts(*_parts(value), places)


@lru_cache(maxsize=1024)
def _rounded_float(value: complex, places: int) -> str:
    """A formula asks for each number several times, and tables repeat theirs."""
    return _rounded_parts(*_parts(value), places)


def _rounded_parts(real: Decimal, imag: Decimal, places: int) -> str:
    if not imag:
        return _rounded_real(real, places)
    size = _rounded_real(abs(imag), places)
    turn = "i" if size == "1" else f"{size}i"
    if not real:
        return f"-{turn}" if imag < 0 else turn
    return f"{_rounded_real(real, places)} {'-' if imag < 0 else '+'} {turn}"


def _rounded_real(value: Decimal, places: int) -> str:
    if not value.is_finite():
        return "∞"
    if not value:
        return "0"
    short = _short_form(value)
    power = (short or value).adjusted()
    if not -5 < power < 9 + 3 * (short is not None and len(short.as_tuple().digits) > 4):
        return (f"{short:e}" if short else f"{value:.{max(places - 1, 2)}e}").replace("e+", "e")
    if short is not None and -int(short.as_tuple().exponent) <= max(places + 1, 1 - power):
        return f"{short:f}"
    return f"{value:.{max(places - max(power - 2, 0), 1 - power, 0)}f}"


def _scientific_tex(text: str) -> str:
    if "e" in text:
        text = re.sub(r"e(-?\d+)", r" \\times 10^{\1}", text)
        text = re.sub(r"(?<![\d.])1 \\times ", "", text)
    return text.replace("∞", r"\infty")


@lru_cache(maxsize=256)
def _exact_tex(value: Surd, decimals: bool) -> str:
    """Empty if the exact form is too long to read."""
    if value.is_rational:
        return _rational_tex(value.rational_part, decimals)
    if value.digits > READABLE_DIGITS or len(value.terms) > 4:
        return ""
    if value.is_real:
        return _roots_tex(value)
    negative = value.imag.sign() < 0
    size = -value.imag if negative else value.imag
    turn = "" if size == 1 else _exact_tex(size, decimals)
    if len(size.terms) > 1 and not turn.startswith(r"\frac"):
        turn = rf"\left({turn}\right)"
    real = _exact_tex(value.real, decimals) if value.real else ""
    if negative:
        return f"{real} - {turn}i".strip()
    return f"{real} + {turn}i" if real else f"{turn}i"


def _rational_tex(value: Fraction, decimals: bool) -> str:
    top, bottom = value.as_integer_ratio()
    decimal = (Decimal(top) / bottom).normalize()
    if Fraction(decimal) == value and len(decimal.as_tuple().digits) <= 16:
        digits = len(decimal.as_tuple().digits)
        if decimal.adjusted() >= max(9, digits + 4) or decimal.adjusted() < -6:
            return _scientific_tex(f"{decimal:e}".replace("e+", "e"))
        if bottom == 1 or decimals or bottom >= 1000:
            return f"{decimal:f}"
    if Surd(value).digits > READABLE_DIGITS:
        return ""
    if bottom == 1:
        return str(top)
    fraction = rf"\frac{{{abs(top)}}}{{{bottom}}}"
    return f"-{fraction}" if top < 0 else fraction


def _roots_tex(value: Surd) -> str:
    bottom = lcm(*(coefficient.denominator for coefficient in value.terms.values()))
    terms = [(int(c * bottom), radicand) for radicand, c in sorted(value.terms.items())]
    pulled_out = len(terms) == 1 and terms[0][0] < 0
    top = ""
    for whole, radicand in terms:
        size = "" if abs(whole) == 1 and radicand > 1 else str(abs(whole))
        if top:
            top += " - " if whole < 0 else " + "
        elif whole < 0 and not pulled_out:
            top = "-"
        top += rf"{size}\sqrt{{{radicand}}}" if radicand > 1 else size
    fraction = top if bottom == 1 else rf"\frac{{{top}}}{{{bottom}}}"
    return f"-{fraction}" if pulled_out else fraction
