"""Gram–Schmidt, A = QR and Rx = Qᵀb, as worked by hand."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.gram_schmidt import QR, qr
from linalg_core.least_squares import exact_solution
from linalg_core.matrix import as_matrix, as_vector
from linalg_core.numerics.arrays import Array
from linalg_core.steps.least_squares import exact_or_refused, shortest_step
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    Term,
    apply,
    defined,
    equal,
    normalised,
    step,
    times,
    transposed,
)

LARGEST_WRITTEN = 6
_WORDS = "least_squares.steps."


def qr_steps(A: ArrayLike, b: ArrayLike) -> Solution:
    """Work out Q and R, and solve Rx = Qᵀb by back substitution.

    Parameters
    ----------
    A : array-like of shape (m, n)
        Up to 6×6, with exact entries. Its columns may be dependent.
    b : array-like of shape (m,)
        The right side.

    Returns
    -------
    Solution
        It ends in the least-squares solution, or in the shortest of many.

    Examples
    --------
    >>> qr_steps([[1, 0], [1, 1], [1, 2]], [6, 0, 0]).steps[-1].formulas[-1].sides[-1].tolist()
    [5, -3]
    """
    matrix = as_matrix(A)
    if max(matrix.shape) > LARGEST_WRITTEN:
        raise InputError("too_large_for_steps", limit=LARGEST_WRITTEN)
    entries, target = exact_or_refused(matrix, as_vector(b, matrix.shape[0]))
    result, x = qr(matrix), Named(r"\hat x", exact_solution(entries, target))
    if not result.pivots:
        return Solution((step(_WORDS + "zero_matrix", defined(x)),), matrix.in_decimals)
    pairs = zip(result.pivots, result.orthogonal, strict=True)
    vs = {pivot: Named(f"v_{pivot + 1}", v) for pivot, v in pairs}
    units = [
        equal(Named(f"q_{number}", q), apply("/", v, apply("norm", v)), normalised(left)[0])
        for number, (v, left, q) in enumerate(
            zip(vs.values(), result.orthogonal, result.Q.T, strict=True), 1
        )
    ]
    q, r, right = Named("Q", result.Q), Named("R", result.R), result.coordinates(target)
    null = elimination.null_space(entries)
    steps = [
        *(_column_step(index, column, vs) for index, column in enumerate(entries.T)),
        step(_WORDS + "normalise", *units),
        step(_WORDS + "q", defined(q)),
        step(
            _WORDS + ("r_echelon" if null else "r"),
            equal(r, times(transposed(q), Named("A", entries)), result.R),
        ),
        step(
            _WORDS + "system",
            equal(times(result.R, x), times(transposed(q), Named("b", target)), right),
        ),
        step(
            _WORDS + ("back_free" if null else "back"),
            *_back_substitution(result, right, entries, target),
        ),
        *([shortest_step(null, x)] if null else []),
    ]
    return Solution(tuple(steps), matrix.in_decimals)


def _column_step(index: int, column: Array, vs: dict[int, Named]) -> Step:
    number, earlier = index + 1, [v for pivot, v in vs.items() if pivot < index]
    a, vectors = Named(f"a_{number}", column), [np.asarray(v.meaning) for v in earlier]
    left = elimination.orthogonalised(column, vectors)
    v, p = Named(f"v_{number}", left), Named(f"p_{number}", column - left)
    if not column.any():
        return step(_WORDS + "zero_column", equal(v, a, left), number=number)
    if not earlier:
        return step(_WORDS + "first", equal(v, a, left), number=number)
    formula, shares = [], []
    for name, other in zip(earlier, vectors, strict=True):
        ratio = apply("/", times(transposed(name), a), times(transposed(name), name))
        formula.append(times(ratio, name))
        shares.append(times(_quotient(other @ column, other @ other), name))
    return step(
        _WORDS + ("remove" if left.any() else "dependent"),
        equal(p, apply("+", *formula), apply("+", *shares), p.meaning),
        equal(v, apply("-", a, p), apply("-", column, p.meaning), left),
        number=number,
    )


def _quotient(top: Surd, bottom: Surd) -> Term:
    """Whole numbers are left uncancelled, to show where they came from."""
    is_whole = all(n.is_rational and n.rational_part.denominator == 1 for n in (top, bottom))
    return apply("/", top, bottom) if is_whole else top / bottom


def _back_substitution(result: QR, right: Array, a: Array, b: Array) -> list[Equation]:
    """From the last row up, with every free unknown at 0."""
    pivots = list(result.pivots)
    values = elimination.surds([[0] * a.shape[1]])[0]
    values[pivots] = exact_solution(a[:, pivots], b)
    xs = [Named(f"x_{index}", value) for index, value in enumerate(values, 1)]
    lines = []
    for row, rest, pivot in reversed(list(zip(result.R, right, pivots, strict=True))):
        for later in (each for each in pivots if each > pivot and row[each]):
            known = xs[later] if row[later] == 1 else times(row[later], xs[later])
            rest = apply("-", rest, known)
        lines.append(equal(xs[pivot], apply("/", rest, row[pivot]), values[pivot]))
    return [*lines, defined(Named(r"\hat x" if len(pivots) == len(values) else "x", values))]
