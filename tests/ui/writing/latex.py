"""Evaluates printed LaTeX, knowing nothing of how it was made, to see whether it is true."""

import re
from dataclasses import replace

import numpy as np

from linalg_core.steps.terms import Equation, Named, Operation, Reduction

TOKEN = re.compile(
    r"\\(?:begin|end)\{\w+\}|\\left\\\||\\right\\\||"
    r"\\left\(|\\right\)|\\\\|\\[a-z]+|[\d.]+|\S"
)
ENDS = {"+", "-", "&", "}", "\\\\", r"\right)", r"\right\|", r"\end{bmatrix}", r"\end{vmatrix}", ""}


class Evaluator:
    """Each value comes with the size of its terms, which bounds what rounding can do to it."""

    def __init__(self, latex, symbols):
        self.tokens, self.symbols = TOKEN.findall(re.sub(r"\[3pt\]|_F", "", latex))[::-1], symbols

    def peek(self):
        return self.tokens[-1] if self.tokens else ""

    def take(self, *wanted):
        return self.tokens.pop() if self.peek() in wanted and self.tokens else None

    def closed(self, closer):
        value = self.sum()
        assert self.take(closer), self.tokens
        return value

    def group(self):
        assert self.take("{")
        return self.closed("}")

    def sum(self):
        sign, total, size = self.take("-") or "+", 0, 0
        while sign:
            value, part = self.product()
            total, size = total + (value if sign == "+" else -value), size + part
            sign = self.take("+", "-")
        return total, size

    def product(self):
        value, size = self.power()
        while self.peek() not in ENDS:
            if not self.take(r"\cdot", r"\times"):
                assert not self.peek()[0].isdigit() and self.peek() != r"\frac", "runs together"
            other, other_size = self.power()
            scalar = np.size(value) == 1 or np.size(other) == 1
            value = value * other if scalar else value @ other
            size = size * other_size if scalar else size @ other_size
        return value, size

    def power(self):
        value, size = self.atom()
        while self.take("^"):
            if self.tokens[-2] == r"\top":
                del self.tokens[-3:]
                value, size = value.T, size.T
            elif np.ndim(value):
                value = np.linalg.matrix_power(value, int(self.group()[0].real))
                size = abs(value)
            else:
                exponent = self.group()[0].real
                value, size = value**exponent, size**exponent
        return value, size

    def atom(self):
        token = self.tokens.pop()
        if token == r"\left(":
            return self.closed(r"\right)")
        if token == r"\frac":
            (top, size), (bottom, _) = self.group(), self.group()
            return top / bottom, size / abs(bottom)
        if token == r"\sqrt":
            value, size = self.group()
            return np.sqrt(value.real + 0j), np.sqrt(size)
        if token == r"\left\|":
            return tuple(map(np.linalg.norm, self.closed(r"\right\|")))
        if token in (r"\det", r"\begin{vmatrix}"):
            value, size = self.atom() if token == r"\det" else self.matrix()
            return np.linalg.det(value), size.sum(axis=1).prod()
        if token == r"\begin{bmatrix}":
            return self.matrix()
        value = self.symbols[token] if token in self.symbols else complex(token.replace("i", "1j"))
        return value, abs(value)

    def matrix(self):
        rows = [[self.sum()]]
        while separator := self.take("&", "\\\\"):
            rows += [[]] * (separator != "&")
            rows[-1].append(self.sum())
        assert self.tokens.pop().startswith(r"\end")
        cells = np.array(rows, dtype=complex)
        return cells[..., 0], cells[..., 1].real


def evaluate(latex, symbols):
    evaluator = Evaluator(latex, symbols)
    result = evaluator.sum()
    assert not evaluator.tokens, latex
    return result


def with_plain_symbols(term, symbols, typesetter):
    """Each name becomes one new letter, whose unrounded value goes in `symbols`."""
    if isinstance(term, Operation):
        operands = [with_plain_symbols(operand, symbols, typesetter) for operand in term.operands]
        return Operation(term.operator, tuple(operands))
    if isinstance(term, np.ndarray) and term.dtype == object:
        entries = [with_plain_symbols(entry, symbols, typesetter) for entry in term.flat]
        return np.array(entries, dtype=object).reshape(term.shape)
    if not isinstance(term, Named):
        return term
    if isinstance(term.meaning, Operation):
        value = evaluate(type(typesetter)(places=14).term(term.meaning), symbols)[0]
    else:
        value = np.asarray(term.meaning).astype(complex)
        value = value.reshape(len(value), -1) if value.ndim else complex(value)
    letter = chr(0x4E00 + len(symbols))
    symbols[letter] = value
    return Named(letter, term.meaning)


def assert_true_as_printed(formula, typesetter):
    if isinstance(formula, Reduction):
        assert_true_as_printed(formula.start, typesetter)
        return assert_row_operations(formula, typesetter)
    symbols = {r"\lambda": 0.7321 + 0j}
    sides = tuple(with_plain_symbols(side, symbols, typesetter) for side in formula.sides)
    latex = typesetter.equation(Equation(sides, formula.places))
    parts = re.split(r" (=|\\approx) ", latex)
    values = [evaluate(part, symbols) for part in parts[::2]]
    for relation, (left, a), (right, b) in zip(parts[1::2], values, values[1:], strict=False):
        allowed = (1e-9 if relation == "=" else 0.05) * (np.max(a) + np.max(b))
        assert np.size(left) == np.size(right), latex
        assert np.abs(left - right).max() <= allowed, latex
    return None


def assert_row_operations(reduction, typesetter):
    """Carry out what is written over each arrow."""
    matrix = reduction.start.sides[-1].astype(complex)
    printed = typesetter.formula(replace(reduction, augmented=False)).split(
        r"\xrightarrow{\substack{"
    )[1:]
    for stage in printed:
        labels, after = stage.split(r"}} \begin{bmatrix}")
        scale = abs(matrix).max()
        rows = {chr(0x4E00 + index): row[None, :] for index, row in enumerate(matrix.copy())}
        for label in labels.split(r" \\ "):
            target, *others = [int(index) - 1 for index in re.findall(r"R_(\d)", label)]
            if r"\leftrightarrow" in label:
                matrix[[target, *others]] = matrix[[*others, target]]
            else:
                plain = re.sub(r"R_(\d)", lambda m: chr(0x4E00 + int(m[1]) - 1), label)
                matrix[target] = evaluate(plain, rows)[0]
        shown = evaluate(r"\begin{bmatrix}" + after, {})[0]
        np.testing.assert_allclose(shown, matrix, rtol=0.02, atol=1e-9 * (1 + scale))
        matrix = shown if r"\times" in after or not shown[-1].any() else matrix
    final = reduction.stages[-1][1].astype(complex) if reduction.stages else matrix
    start = reduction.start.sides[-1].astype(complex)
    start /= abs(start).max() or 1
    ranks = [np.linalg.matrix_rank(m, 1e-9) for m in (start, final, np.vstack([start, final]))]
    assert len(set(ranks)) == 1
