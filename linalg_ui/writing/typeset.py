"""The formulas of a worked solution in LaTeX."""

from dataclasses import dataclass, replace
from decimal import localcontext
from itertools import pairwise

import numpy as np

from linalg_core.eigen.powers import ANY_SIZE
from linalg_core.exact.elimination import RowOperation
from linalg_core.exact.surd import Surd
from linalg_core.steps.terms import Equation, InLambda, Named, Operation, Reduction, Term
from linalg_ui.writing.notation import is_rounded, tex, tex_grid

# How tightly a piece holds together: it gets brackets where more is needed.
_SUM, _NEGATIVE, _PRODUCT, _ATOM = range(4)


@dataclass(frozen=True)
class _Piece:
    latex: str
    binding: int = _ATOM
    rounded: bool = False

    def at_least(self, binding: int) -> str:
        return self.latex if self.binding >= binding else rf"\left({self.latex}\right)"


@dataclass(frozen=True)
class Typesetter:
    decimals: bool = False
    places: int = 3

    def formula(self, formula: Equation | Reduction) -> str:
        if isinstance(formula, Equation):
            return self.equation(formula)
        arrows = [
            rf"{self._arrow(operations)} {self.term(rows)}" for operations, rows in formula.stages
        ]
        latex = " ".join([self.equation(formula.start), *arrows])
        if formula.augmented:
            columns = "c" * (np.shape(np.asarray(formula.start.sides[0]))[1] - 1)
            latex = latex.replace(r"\begin{bmatrix}", rf"\left[\begin{{array}}{{{columns}|c}}")
            latex = latex.replace(r"\end{bmatrix}", r"\end{array}\right]")
        return latex

    def equation(self, equation: Equation) -> str:
        """With ≈ wherever a side was rounded, and a decimal after a final root."""
        if equation.places > self.places:
            return replace(self, places=equation.places).equation(equation)
        pieces = [self._piece(side) for side in equation.sides]
        last = equation.sides[-1]
        if isinstance(last, Surd) and r"\sqrt" in pieces[-1].latex:
            pieces.append(self._piece(complex(last)))
        latex = pieces[0].latex
        for before, piece in pairwise(pieces):
            if piece.latex != before.latex:
                latex += (r" \approx " if before.rounded or piece.rounded else " = ") + piece.latex
        return latex

    def term(self, term: Term) -> str:
        return self._piece(term).latex

    def _piece(self, term: Term) -> _Piece:
        if isinstance(term, Named):
            return _Piece(
                term.symbol, _PRODUCT if " " in term.symbol.removeprefix(r"\hat ") else _ATOM
            )
        if isinstance(term, InLambda):
            return self._polynomial(term)
        if isinstance(term, Operation):
            return self._operation(term)
        if isinstance(term, np.ndarray):
            cells = [[self._piece(entry) for entry in row] for row in term.reshape(len(term), -1)]
            latex = tex_grid([[cell.latex for cell in row] for row in cells])
            return _Piece(latex, _ATOM, any(cell.rounded for row in cells for cell in row))
        with localcontext(ANY_SIZE):
            latex = tex(term, self.places, decimals=self.decimals)
            return _Piece(latex, _binding_of_number(latex), is_rounded(term, self.places))

    def _polynomial(self, polynomial: InLambda) -> _Piece:
        powers = list(enumerate(reversed(polynomial.coefficients)))
        terms = [
            self._product(
                [coefficient, _power_of_lambda(power)] if power else [coefficient], bare_ones=True
            )
            for power, coefficient in (powers if polynomial.ascending else reversed(powers))
            if coefficient
        ]
        return _sum(terms, brackets=False) if terms else _Piece("0")

    def _operation(self, operation: Operation) -> _Piece:
        if operation.operator == "*":
            return self._product(list(operation.operands))
        pieces = [self._piece(operand) for operand in operation.operands]
        if operation.operator == "+":
            as_written = [not isinstance(operand, Operation) for operand in operation.operands]
            return _sum(pieces, brackets=all(as_written))
        first, last = pieces[0], pieces[-1]
        latex, binding = {
            "-": (f"{first.latex} - {last.at_least(_PRODUCT)}", _SUM),
            "/": (rf"\frac{{{first.latex}}}{{{last.latex}}}", _PRODUCT),
            "^": (f"{first.at_least(_ATOM)}^{{{last.latex}}}", _PRODUCT),
            "sqrt": (rf"\sqrt{{{first.latex}}}", _PRODUCT),
            "det": (rf"\det {first.at_least(_ATOM)}", _PRODUCT),
            "norm": (rf"\left\| {first.latex} \right\|", _ATOM),
            "frobenius": (rf"\left\| {first.latex} \right\|_F", _ATOM),
            "transpose": (rf"{first.at_least(_ATOM)}^{{\top}}", _PRODUCT),
        }[operation.operator]
        if operation.operator == "det" and isinstance(operation.operands[0], np.ndarray):
            latex = first.latex.replace("bmatrix", "vmatrix")
        if operation.operator == "-" and first.latex == "0":
            latex, binding = f"-{last.at_least(_PRODUCT)}", _NEGATIVE
        return _Piece(latex, binding, first.rounded or last.rounded)

    def _product(self, factors: list[Term], *, bare_ones: bool = False) -> _Piece:
        pieces = [self._piece(factor) for factor in factors]
        if bare_ones and pieces[0].latex == "1":
            pieces = pieces[1:] or pieces
        if len(pieces) == 1:
            return pieces[0]
        only_numbers = not any(
            isinstance(f, Named | InLambda | Operation | np.ndarray) for f in factors
        )
        sign = ""
        if pieces[0].latex == "-1" and not only_numbers:
            sign, pieces = "-", pieces[1:]
        latex = pieces[0].at_least(_PRODUCT if sign else _NEGATIVE)
        for piece in pieces[1:]:
            following = piece.at_least(_PRODUCT)
            # Side by side, 2 and 3 would read as 23, and 2 and ½ as a mixed number.
            runs_together = following[0].isdigit() or following.startswith(r"\frac")
            latex += (r" \cdot " if runs_together or only_numbers else " ") + following
        negative = bool(sign) or latex.startswith("-")
        return _Piece(
            sign + latex, _NEGATIVE if negative else _PRODUCT, any(p.rounded for p in pieces)
        )

    def _arrow(self, operations: list[RowOperation]) -> str:
        labels = r" \\ ".join(map(self._row_operation, operations))
        return rf"\xrightarrow{{\substack{{{labels}}}}}" if labels else r"\longrightarrow"

    def _row_operation(self, operation: RowOperation) -> str:
        target, source = (Named(f"R_{row + 1}", 0) for row in (operation.target, operation.source))
        if operation.kind == "swap":
            return rf"{target.symbol} \leftrightarrow {source.symbol}"
        multiple = self._product([operation.factor, source], bare_ones=True)
        if operation.kind == "scale":
            return multiple.latex
        return _sum([self._piece(target), multiple], brackets=False).latex


def _power_of_lambda(power: int) -> Named:
    return Named(r"\lambda" if power == 1 else rf"\lambda^{{{power}}}", 0)


def _sum(pieces: list[_Piece], *, brackets: bool) -> _Piece:
    """With `brackets`, 3 + (−1); without, 3 − 1."""
    latex = pieces[0].at_least(_NEGATIVE if brackets else _SUM)
    for piece in pieces[1:]:
        text = piece.at_least(_PRODUCT) if brackets else piece.latex
        latex += f" - {text[1:]}" if text.startswith("-") else f" + {text}"
    binding = _SUM if len(pieces) > 1 else pieces[0].binding
    return _Piece(latex, binding, any(piece.rounded for piece in pieces))


def _binding_of_number(latex: str) -> int:
    depth = 0
    for index, character in enumerate(latex):
        depth += (character in "{(") - (character in "})")
        if character in "+-" and index and not depth:
            return _SUM
    if latex.startswith("-"):
        return _NEGATIVE
    return _ATOM if latex.replace(".", "").isdigit() else _PRODUCT
