"""xᵀAx as a polynomial, in its diagonal form, and at its extremes on the unit sphere."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import Any

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array
from linalg_core.steps.characteristic import eigenvalue_names, eigenvalues_with_repeats
from linalg_core.steps.symmetric import symmetric_steps, written_factors
from linalg_core.steps.terms import (
    Equation,
    Named,
    Solution,
    Step,
    Term,
    apply,
    defined,
    equal,
    grid,
    in_floats,
    step,
    times,
    transposed,
)
from linalg_core.symmetric import is_symmetric

# As many as a form in four variables can have.
_MOST_TERMS = 10


def written_form(spectrum: Eigen) -> tuple[Term, Term, Term]:
    """A quadratic form in three ways.

    Parameters
    ----------
    spectrum : Eigen
        That of a symmetric matrix A.

    Returns
    -------
    product, polynomial, diagonal : Term
        xᵀAx, its terms in x, and Σλy² in y = Qᵀx. A sum of more than ten terms is abridged.

    Examples
    --------
    >>> from linalg_core import eigen
    >>> _, polynomial, diagonal = written_form(eigen([[3, 2], [2, 3]]))
    >>> len(polynomial.operands), len(diagonal.operands)
    (3, 2)
    """
    a, point = spectrum.matrix.numbers, _any_point(spectrum)
    x, y = _coordinates("x", point), _coordinates("y", _turned(spectrum, point))
    polynomial = _sum(
        (a[i, i], apply("^", x[i], 2)) if i == j else (2 * a[i, j], times(x[i], x[j]))
        for i, j in combinations_with_replacement(range(len(a)), 2)
    )
    squares = (apply("^", each, 2) for each in y)
    diagonal = _sum(zip(eigenvalues_with_repeats(spectrum), squares, strict=True))
    return _form(Named("A", a), Named("x", point)), polynomial, diagonal


def form_steps(matrix: Matrix, spectrum: Eigen) -> Solution:
    """From the polynomial, by way of QΛQᵀ, to the diagonal form and its extremes.

    Parameters
    ----------
    matrix : Matrix
        A square matrix of up to 4×4.
    spectrum : Eigen
        That of its symmetric part.

    Returns
    -------
    Solution

    Examples
    --------
    >>> from linalg_core import eigen, parse_matrix
    >>> a = parse_matrix("3,2;2,3")
    >>> form_steps(a, eigen(a)).steps[-1].reason
    'symmetric.steps.extremes'
    """
    spectral = symmetric_steps(spectrum)
    product, polynomial, diagonal = written_form(spectrum)
    (q, values), point = written_factors(spectrum), _any_point(spectrum)
    x, y = _coordinates("x", point), Named("y", _turned(spectrum, point)[:, None])
    rows = grid([_sum(zip(column, x, strict=True))] for column in q.T)
    change = equal(y, times(transposed(Named("Q", q)), Named("x", point)), rows)
    steps = (
        *_symmetric_part(matrix, spectrum),
        step("symmetric.steps.polynomial", equal(product, polynomial)),
        *spectral.steps,
        step("symmetric.steps.change", change),
        step(
            "symmetric.steps.diagonal",
            equal(product, _form(Named(r"\Lambda", values), y), diagonal),
        ),
        _extremes(spectrum, q),
    )
    return Solution(steps, spectral.in_decimals)


def _symmetric_part(matrix: Matrix, spectrum: Eigen) -> list[Step]:
    if is_symmetric(matrix):
        return []
    a = Named("A", matrix.numbers)
    half = apply("/", apply("+", a, transposed(a)), 2)
    return [step("symmetric.steps.part", equal(half, spectrum.matrix.numbers))]


def _extremes(spectrum: Eigen, q: Array) -> Step:
    a, names = Named("A", spectrum.matrix.numbers), eigenvalue_names(spectrum)
    lines = list[Equation]()
    for value, column in {names[0]: 0, names[-1]: len(q) - 1}.items():
        vector = Named(f"q_{column + 1}", q[:, column])
        lines += [defined(vector), equal(_form(a, vector), value, value.meaning)]
    return step(f"symmetric.steps.{'extremes' if len(names) > 1 else 'constant'}", *lines)


def _any_point(spectrum: Eigen) -> Array:
    """The variables stand for its entries, so that an identity in them can be checked."""
    return np.sqrt(np.arange(2, spectrum.matrix.shape[0] + 2))


def _turned(spectrum: Eigen, point: Array) -> Array:
    is_short = len(point) <= 4  # the squares of a larger one do not depend on the signs
    q = in_floats(written_factors(spectrum)[0]) if is_short else spectrum.vectors
    return np.asarray(point @ q)


def _coordinates(letter: str, point: Array) -> list[Named]:
    return [Named(f"{letter}_{{{index}}}", value) for index, value in enumerate(point, 1)]


def _form(matrix: Named, vector: Named) -> Term:
    return times(transposed(vector), matrix, vector)


def _sum(multiples: Iterable[tuple[Any, Term]]) -> Term:
    """Without the terms that vanish, and with no coefficient 1."""
    terms = [term if number == 1 else times(number, term) for number, term in multiples if number]
    if len(terms) > _MOST_TERMS:
        terms = [*terms[:2], Named(r"\cdots", apply("+", *terms[2:-1])), terms[-1]]
    return apply("+", *terms) if terms else 0
