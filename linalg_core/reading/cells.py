"""One cell, such as -0.5, 1/3, √2/2 or cos(π/3), read by a small grammar and never by eval.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed | power}
signed  = ("+" | "-") signed | power
power   = atom ["°" | "%"] ["^" signed]
atom    = number | constant | function atom | "(" sum ")"
"""

import math
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeVar

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.exact.surd import IMAGINARY_UNIT, Surd
from linalg_core.reading.typography import plain

# A float stands for a value with no exact form here, such as π or cos(1).
Number = Surd | float
T = TypeVar("T")

LITERAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
WORDS = "sqrt|sin|cos|tan|exp|ln|pi"
_TOKEN = re.compile(rf"{LITERAL}|{WORDS}|\*\*|\S")
_PLAIN_DECIMAL = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?", re.ASCII)
_REPEATING = re.compile(r"([0-9]*)\.\s*\(\s*([0-9]+)\s*\)")
# 0.1(6) is 1/6 in some schools, 0.6 in algebra, and 0.1 ± 0.6 in a laboratory.
_REPEATING_OR_PRODUCT = re.compile(r"\.[0-9]+\s*\(\s*[0-9]+\s*\)")
_FUNCTIONS = {"sqrt", "√", "sin", "cos", "tan", "exp", "ln"}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_SIGNS = {"+", "-", "*", "/", "^", "**", "(", ")", "°", "%"}
_MOST_EXACT_DIGITS = 400
_MOST_EXACT_TERMS = 4
# An angle such as 5π/6 is a few roundings away from its multiple of π/12.
_ANGLE_SLACK = 1e-15


def is_plain_decimal(text: str) -> bool:
    """Whether it is a short decimal such as -2.5, which `float` reads as `parse_cell` would."""
    return _PLAIN_DECIMAL.fullmatch(text) is not None


def parse_cell(text: str, *, exact_roots: bool = True, imaginary: bool = False) -> Number:
    """The cell's value. `imaginary` admits i and j, for answers that may be complex."""
    text = text.strip()
    if is_plain_decimal(text):  # most cells, and several times quicker
        return Surd(Fraction(text))
    if len(text) > limits.CELL_CHARACTERS:
        raise InputError("cell_too_long", limit=limits.CELL_CHARACTERS)
    try:
        value = CellReader(text, exact_roots, imaginary).value()
        size = abs(complex(value))
        if value and not float(f"1e-{limits.CELL_EXPONENT}") <= size <= 10.0**limits.CELL_EXPONENT:
            raise OverflowError
    except ZeroDivisionError:
        raise InputError("cell_zero_division", text=text) from None
    except OverflowError:
        raise InputError("cell_out_of_range", text=text, limit=limits.CELL_EXPONENT) from None
    return value


class CellReader:
    def __init__(self, text: str, exact_roots: bool, imaginary: bool) -> None:
        self.text, self.exact_roots, self.imaginary = text, exact_roots, imaginary
        self.tokens = _TOKEN.findall(_REPEATING.sub(_as_ninths, plain(text).lower()))[::-1]
        self.depth = 0

    def value(self) -> Number:
        if not self.tokens:
            raise InputError("cell_empty")
        if _REPEATING_OR_PRODUCT.search(plain(self.text)):
            raise self.refusal("cell_repeating")
        for token in self.tokens:
            if not (_is_literal(token) or token in _SIGNS or self.is_name(token)):
                only_commas = re.fullmatch(r"[-+0-9.,]+", plain(self.text)) and "," in self.tokens
                raise self.refusal("cell_comma" if only_commas else "cell_unknown")
        value = self.sum()
        if self.tokens:
            raise self.refusal("cell_syntax")
        return value

    def refusal(self, code: str, **details: Any) -> InputError:
        return InputError(code, text=self.text, **details)

    def is_name(self, token: str) -> bool:
        return token in _FUNCTIONS or token in _CONSTANTS or token in ("i", "j")

    def take(self, *wanted: str) -> str:
        return str(self.tokens.pop()) if self.tokens and self.tokens[-1] in wanted else ""

    def sum(self) -> Number:
        value = self.product()
        while sign := self.take("+", "-"):
            value = self.apply(operator.add if sign == "+" else operator.sub, value, self.product())
        return value

    def product(self) -> Number:
        value, sign = self.signed(), ""
        while self.tokens:
            if self.tokens[-1] == "(" or self.is_name(self.tokens[-1]):
                if sign == "/":  # 1/2√2 is 1/(2√2) on paper and (1/2)·√2 on a calculator
                    raise self.refusal("cell_ambiguous")
                if self.tokens[-1] == "e":  # 2e is far more often an unfinished 2e5
                    raise self.refusal("cell_syntax")
                value = self.apply(operator.mul, value, self.power())
            elif sign := self.take("*", "/"):
                operation = operator.mul if sign == "*" else operator.truediv
                value = self.apply(operation, value, self.signed())
            else:
                break
        return value

    def signed(self) -> Number:
        if sign := self.take("+", "-"):
            value = self.nested(self.signed)
            return -value if sign == "-" else value
        return self.power()

    def power(self) -> Number:
        base = self.atom()
        if self.take("°"):
            base = math.radians(self.real(base))
        elif self.take("%"):
            base = self.apply(operator.truediv, base, Surd(100))
        return self.raised(base, self.nested(self.signed)) if self.take("^", "**") else base

    def atom(self) -> Number:
        token = self.tokens.pop() if self.tokens else ""
        if _is_literal(token):
            if abs(int(token.partition("e")[2] or 0)) > 2 * limits.CELL_EXPONENT:
                raise OverflowError
            return Surd(Fraction(token))
        if token in _CONSTANTS:
            return _CONSTANTS[token]
        if token in ("i", "j"):
            if not self.imaginary:
                raise self.refusal("cell_not_real")
            return IMAGINARY_UNIT
        if token in _FUNCTIONS:
            return self.call(token, self.nested(self.argument))
        if token == "(":
            value = self.nested(self.sum)
            if self.take(")"):
                return value
        raise self.refusal("cell_syntax")

    def argument(self) -> Number:
        value = self.atom()
        return math.radians(self.real(value)) if self.take("°") else value

    def nested(self, rule: Callable[[], T]) -> T:
        self.depth += 1
        if self.depth > limits.CELL_NESTING:
            raise self.refusal("cell_too_deep", limit=limits.CELL_NESTING)
        value = rule()
        self.depth -= 1
        return value

    def real(self, value: Number) -> float:
        if isinstance(value, Surd) and not value.is_real:
            raise self.refusal("cell_not_real")
        return _in_range(float(value), nonzero=bool(value))

    def apply(self, operation: Callable[[Any, Any], Number], left: Number, right: Number) -> Number:
        if isinstance(left, Surd) and isinstance(right, Surd):
            value = operation(left, right)
            return self.real(value) if _is_unwieldy(value) else value
        x, y = self.real(left), self.real(right)
        scales = operation in (operator.mul, operator.truediv)
        return _in_range(float(operation(x, y)), nonzero=scales and bool(x and y))

    def raised(self, base: Number, exponent: Number) -> Number:
        if isinstance(base, Surd) and isinstance(exponent, Surd) and exponent.is_rational:
            times, root = exponent.rational_part.as_integer_ratio()
            if root == 2:
                return self.raised(self.call("sqrt", base), Surd(times))
            growth = 1 if base.is_rational else 8
            if root == 1 and abs(times) * base.digits * growth <= 2 * _MOST_EXACT_DIGITS:
                return self.apply(operator.mul, base**times, Surd(1))
        value = self.real(base) ** self.real(exponent)
        if isinstance(value, complex):
            raise self.refusal("cell_not_real")
        return _in_range(value, nonzero=bool(base))

    def call(self, name: str, argument: Number) -> Number:
        x = self.real(argument)
        if name == "sin":
            return self.sine(argument, twelfths=0)
        if name == "cos":
            return self.sine(argument, twelfths=6)
        if name == "tan":
            return self.apply(operator.truediv, self.sine(argument, 0), self.sine(argument, 6))
        if name == "exp":
            return _in_range(math.exp(x), nonzero=True)
        if x < 0 or (name == "ln" and x == 0):
            raise self.refusal("cell_not_real")
        if name == "ln":
            return math.log(x)
        root = argument.sqrt() if isinstance(argument, Surd) and self.exact_roots else None
        return math.sqrt(x) if root is None else root

    def sine(self, angle: Number, twelfths: int) -> Number:
        """sin(angle + twelfths·π/12), exact at the multiples of 15°."""
        x = self.real(angle)
        steps = round(x * 12 / math.pi)
        from_pi = isinstance(angle, float) and abs(steps) < 1000
        if x == 0 or (from_pi and math.isclose(x, steps * math.pi / 12, rel_tol=_ANGLE_SLACK)):
            half_turns, rest = divmod(steps + twelfths, 12)
            value = _SINES[min(rest, 12 - rest)] * (-1 if half_turns % 2 else 1)
            return value if self.exact_roots or value.is_rational else float(value)
        return math.cos(x) if twelfths else math.sin(x)


_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)
_SINES = [
    Surd(0),
    Surd({6: _QUARTER, 2: -_QUARTER}),
    Surd(_HALF),
    Surd({2: _HALF}),
    Surd({3: _HALF}),
    Surd({6: _QUARTER, 2: _QUARTER}),
    Surd(1),
]


def _as_ninths(decimal: re.Match[str]) -> str:
    """The repeating decimal 2.(45) is 2 + 45/99."""
    whole, period = decimal.groups()
    return f"({whole or 0}+{period}/{'9' * len(period)})"


def _is_literal(token: str) -> bool:
    return re.match(r"\.?[0-9]", token) is not None


def _is_unwieldy(value: Number) -> bool:
    return isinstance(value, Surd) and (
        value.digits > _MOST_EXACT_DIGITS or len(value.terms) > _MOST_EXACT_TERMS
    )


def _in_range(value: float, *, nonzero: bool) -> float:
    """Floats overflow to infinity and underflow to zero without a word."""
    if not math.isfinite(value) or (nonzero and value == 0):
        raise OverflowError
    return value
