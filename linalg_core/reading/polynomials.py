"""A quadratic form as people write it, such as Q(x) = 3x₁² + 4x₁x₂ or (x - y)**2/2.

Its coefficients are read as cells are, and brackets are multiplied out.
"""

import operator
import re

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.exact.surd import Surd
from linalg_core.reading.cells import LITERAL, WORDS, CellReader, Number
from linalg_core.reading.typography import from_latex, plain

# The coefficient of each product of variables: ("x", "y") is xy, and () is the constant term.
Terms = dict[tuple[str, ...], Number]

_LONGEST = 5_000
_TOKEN = re.compile(rf"{LITERAL}|{WORDS}|[a-z][0-9]*|\*\*|\S")
_VARIABLE = re.compile(r"(?!e)[a-z][0-9]*")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_DRESS = re.compile(
    r"```\w*|[$`]|\\[\[\]()]|\\(?:begin|end)\{(?:equation|align)\*?\}|\\(?:math\w+|bold\w*|vec)"
    r"|\b(?:np|numpy|math|sp|sympy)\.|#.*"
)
# x_1, x_{1}, x[1] and x(1), perhaps with the power before the index, as in x^2_1.
_INDEXED = re.compile(
    r"(?<![a-z])([a-z])(?:\[(\d+)\]|\((\d+)\))"
    r"|([a-z])(\^[({]?\d[)}]?)?_(?:\{ *(\d+) *\}|(\d+))"
)
# What may stand before an equals sign: Q, f(x, y), expr or xᵀAx.
_NAME = re.compile(r"(?:[a-v]\w*|[w-z](?:_\w+)?) *(?:\((.*)\))?|.*(?:t|top|')\W*a\W*[a-z]\W*")
_TABLE_OR_PROSE = re.compile(r"[;&|\[\t]|,(?!\d)|(?<!\d),|\w *\n *\w|[a-v][a-z]{2}[a-z(]|[가-힣]")


def is_polynomial(text: str) -> bool:
    """Whether it is one formula with a variable in it, rather than a table or a sentence."""
    *before, last = _sides(text[:_LONGEST])
    formula = "=".join([*(side for side in before if not _NAME.fullmatch(side)), last])
    return bool(_variables(formula)) and not _TABLE_OR_PROSE.search(re.sub(WORDS, " ", formula))


def form_entries(text: str) -> list[list[Number]]:
    """The rows of the symmetric matrix A for which the polynomial is xᵀAx."""
    if len(text) > _LONGEST:
        raise InputError("text_too_long", limit=_LONGEST)
    *before, formula = _sides(text)
    names = [_NAME.fullmatch(side) for side in before]
    if not all(names):
        raise InputError("form_equation")
    declared = _variables(names[0][1] or "") if names and names[0] else []
    order = _in_order(_variables(formula), declared)
    try:
        terms = _Polynomial(formula).form()
    except ZeroDivisionError:
        raise InputError("cell_zero_division", text=_excerpt(formula)) from None
    except OverflowError:
        limit = limits.CELL_EXPONENT
        raise InputError("cell_out_of_range", text=_excerpt(formula), limit=limit) from None

    def entry(row: str, column: str) -> Number:
        coefficient = terms.get(tuple(sorted((row, column))), Surd(0))
        return coefficient if row == column else coefficient / 2

    return [[entry(row, column) for column in order] for row in order]


def _sides(text: str) -> list[str]:
    """What stands between its equals signs, in a cell's notation and with x₁ as x1."""

    def indexed(match: re.Match[str]) -> str:
        index = match[2] or match[3] or match[6] or match[7]
        return f"{match[1] or match[4]}{index}{match[5] or ''}  "  # no digit may join it

    text = re.sub("[₀-₉]+", lambda m: f"_{{{m[0].translate(_SUBSCRIPTS)}}}", text)
    text = _INDEXED.sub(indexed, plain(_DRESS.sub("", text)).lower())
    text = re.sub(r"\.(?=[*^])", "", text)  # MATLAB's x.^2 and x.*y
    return [from_latex(side).rstrip(".,; ") for side in re.split("&?:?=", text)]


def _variables(formula: str) -> list[str]:
    return list(dict.fromkeys(filter(_VARIABLE.fullmatch, _TOKEN.findall(formula))))


def _in_order(used: list[str], declared: list[str]) -> list[str]:
    """All coordinates, with those that the formula skips: x² + z² is a form in x, y and z."""
    if len(declared) > 1:  # the x of Q(x) is the whole vector
        if strangers := [name for name in used if name not in declared]:
            raise InputError("form_undeclared", name=strangers[0][:9])
        return declared
    if numbered := [name for name in used if name[1:]]:
        letter = numbered[0][0]
        if others := [name for name in used if not re.fullmatch(rf"{letter}(0|[1-9]\d*)", name)]:
            raise InputError("form_mixed", first=numbered[0][:9], second=others[0][:9])
        indices = [int(name[1:10]) for name in used]
        span = range(min(1, *indices), max(indices) + 1)
        if len(span) > limits.MATRIX_SIDE:
            side = len(span)
            raise InputError("matrix_too_large", rows=side, columns=side, limit=limits.MATRIX_SIDE)
        return [f"{letter}{index}" for index in span]
    if used and set(used) <= set("xyzw"):
        return list("xyzw"[: max(map("xyzw".index, used)) + 1])
    return sorted(used)


def _excerpt(formula: str) -> str:
    formula = " ".join(formula.split())
    return formula if len(formula) <= 60 else f"{formula[:60]}…"


class _Polynomial(CellReader):
    """The grammar of a cell once more, for sums of terms. The inherited rules read numbers."""

    def __init__(self, formula: str) -> None:
        super().__init__(_excerpt(formula), exact_roots=True, imaginary=False)
        self.tokens = _TOKEN.findall(formula)[::-1]

    def form(self) -> Terms:
        if "," in self.tokens:
            raise self.refusal("cell_comma")
        terms = {name: value for name, value in self.terms().items() if self.real(value)}
        if self.tokens:
            raise self.refusal("cell_syntax")
        if linear := [name[0] for name in terms if len(name) == 1]:
            raise InputError("form_linear", name=linear[0])
        if () in terms:
            raise InputError("form_constant")
        return terms

    def is_name(self, token: str) -> bool:
        return super().is_name(token) or bool(_VARIABLE.fullmatch(token))

    def at_variable(self) -> bool:
        return bool(self.tokens and _VARIABLE.fullmatch(self.tokens[-1]))

    def atom(self) -> Number:
        """Reached with a variable only under a root, in a function or in an exponent."""
        if self.at_variable():
            raise self.refusal("form_not_polynomial")
        return super().atom()

    def terms(self) -> Terms:
        total = self.term()
        while self.tokens and self.tokens[-1] in "+-":  # the sign is read with its term
            for name, value in self.term().items():
                self.add(total, name, value)
        return total

    def term(self) -> Terms:
        value, sign = self.factor(), ""
        while self.tokens:
            if self.tokens[-1] == "(" or self.is_name(self.tokens[-1]):
                factor = self.factor()
                # 1/2x² can only be (1/2)x², but 1/2√2 and x/2y have two readings.
                if sign == "/" and (any(value) or not any(factor)):
                    raise self.refusal("cell_ambiguous")
                sign = ""
            elif sign := self.take("*", "/"):
                factor = self.factor() if sign == "*" else self.inverse(self.factor())
            else:
                break
            value = self.times(value, factor)
        return value

    def factor(self) -> Terms:
        base: Terms
        if sign := self.take("+", "-"):
            return self.times({(): Surd(-1 if sign == "-" else 1)}, self.nested(self.factor))
        if self.at_variable():
            base = {(self.tokens.pop(),): Surd(1)}
        elif self.take("("):
            base = self.nested(self.terms)
            if not self.take(")"):
                raise self.refusal("cell_syntax")
        else:
            return {(): self.power()}
        return self.to_power(base, self.nested(self.signed)) if self.take("^", "**") else base

    def to_power(self, base: Terms, exponent: Number) -> Terms:
        if not any(base):
            return {(): self.raised(base[()], exponent)}
        times = self.real(exponent)
        if times < 0 or not times.is_integer():
            raise self.refusal("form_not_polynomial")
        _check_degree(max(base, key=len), int(times))
        result: Terms = {(): Surd(1)}
        for _ in range(int(times)):
            result = self.times(result, base)
        return result

    def inverse(self, divisor: Terms) -> Terms:
        if any(divisor):
            raise self.refusal("form_not_polynomial")
        return {(): self.apply(operator.truediv, Surd(1), divisor[()])}

    def times(self, left: Terms, right: Terms) -> Terms:
        _check_degree(max(left, key=len) + max(right, key=len))
        result: Terms = {}
        for first, a in left.items():
            for second, b in right.items():
                self.add(result, tuple(sorted(first + second)), self.apply(operator.mul, a, b))
        return result

    def add(self, total: Terms, name: tuple[str, ...], value: Number) -> None:
        total[name] = self.apply(operator.add, total.get(name, Surd(0)), value)


def _check_degree(variables: tuple[str, ...], times: int = 1) -> None:
    if (degree := len(variables) * times) > 2:
        powers = {name: variables.count(name) * times for name in variables}
        term = " ".join(name if n == 1 else f"{name}^{n:g}" for name, n in powers.items())
        raise InputError("form_degree", term=term, degree=f"{degree:g}")
