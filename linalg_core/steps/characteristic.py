"""From A − λI to the eigenvalues."""

from functools import reduce

import numpy as np

from linalg_core.eigen import Eigen, Eigenspace
from linalg_core.exact.polynomial import Polynomial, closed_roots, discriminant
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array, is_triangular
from linalg_core.steps.roots import root_steps, signed_product
from linalg_core.steps.terms import (
    InLambda,
    Named,
    Step,
    Term,
    apply,
    defined,
    equal,
    grid,
    identity,
    step,
    times,
)

LAMBDA = InLambda((Surd(1), Surd(0)))


def eigenvalue(space: Eigenspace) -> Surd | complex:
    return space.value if space.exact_value is None else space.exact_value


def eigenvalues_with_repeats(result: Eigen) -> list[Surd | complex]:
    return [eigenvalue(space) for space in result.spaces for _ in range(space.multiplicity)]


def eigenvalue_names(result: Eigen) -> list[Named]:
    return [
        Named(rf"\lambda_{{{n}}}", eigenvalue(space)) for n, space in enumerate(result.spaces, 1)
    ]


def characteristic(result: Eigen) -> InLambda:
    """det(A − λI), of an exact result."""
    sign = (-1) ** result.matrix.shape[0]
    return InLambda(tuple(coefficient * sign for coefficient in result.polynomial))


def eigenvalue_steps(result: Eigen, a: Named, *, brief: bool = False) -> list[Step]:
    names = eigenvalue_names(result)
    if not result.exact:
        return [step("numeric_values", *map(defined, names))]
    entries = result.matrix.numbers
    shifted = grid(
        [
            InLambda((Surd(-1), entry), ascending=True) if r == c else entry
            for c, entry in enumerate(row)
        ]
        for r, row in enumerate(entries)
    )
    difference = apply("-", a, times(LAMBDA, identity(len(entries))))
    determinant, sign = apply("det", difference), (-1) ** len(entries)
    polynomial = characteristic(result)
    factors = [
        apply("^", InLambda(f), power) if power > 1 else InLambda(f) for f, power in result.factors
    ]
    factored = []
    if sum(power for _, power in result.factors) > 1:
        factored.append(signed_product(sign, *factors))
    row = int(np.argmin(shifted.astype(bool).sum(axis=1)))  # the one with the most zeros
    reason, expansion = _expansion(shifted, row)
    # A row with nothing but its diagonal entry shows a factor at once.
    seen = entries[row, row] if shifted[row].astype(bool).sum() == 1 and not brief else None
    found = [] if reason == "triangular" else root_steps(result, polynomial, seen)
    if found and sum(power for factor, power in result.factors if len(factor) > 2) == 1:
        factored = []  # the division has left a quadratic or a cubic that does not split
    if brief and not found:
        steps = [step("characteristic", equal(determinant, polynomial, *factored))]
    else:
        steps = [step("characteristic", equal(determinant, polynomial))]
        if not brief:
            steps = [
                step("subtract", equal(difference, shifted)),
                step(reason, equal(determinant, *expansion, polynomial), row=row + 1),
            ]
        ending = "factorise_rest" if found else "factorise"
        steps += [*found, *(step(ending, equal(polynomial, form)) for form in factored)]
    degrees = {len(factor) - 1 for factor, _ in result.factors}
    if max(degrees) > 2:
        reason = "decimal_roots"
    elif 2 in degrees:
        reason = "quadratic_roots"
    else:
        reason = "roots"
    roots = [
        equal(name, *_by_formula(result, space), name.meaning)
        for name, space in zip(names, result.spaces, strict=True)
    ]
    return [*steps, step(reason, *roots)]


def _expansion(shifted: Array, row: int) -> tuple[str, list[Term]]:
    """How a person would expand the determinant, and the lines of working."""
    if is_triangular(shifted.astype(bool)):
        return "triangular", [times(*shifted.diagonal())] if len(shifted) > 1 else []
    if len(shifted) == 2:
        (a, b), (c, d) = shifted
        return "two_by_two", [apply("-", times(a, d), times(b, c))]
    columns = [column for column in range(len(shifted)) if shifted[row, column]]

    def expansion(cofactors: list[Term]) -> Term:
        terms = [
            signed_product((-1) ** (row + column), shifted[row, column], cofactor)
            for column, cofactor in zip(columns, cofactors, strict=True)
        ]
        return apply("+", *terms)

    minors = [_minor(shifted, row, column) for column in columns]
    return "cofactors", [
        expansion([apply("det", minor) for minor in minors]),
        expansion([InLambda(_determinant(minor)) for minor in minors]),
    ]


def _minor(matrix: Array, row: int, column: int) -> Array:
    return np.delete(np.delete(matrix, row, axis=0), column, axis=1)


def _determinant(matrix: Array) -> Polynomial:
    """Of a matrix of surds and polynomials, by cofactors."""
    if not len(matrix):
        return (Surd(1),)
    terms = [
        np.convolve(
            np.array(entry.coefficients if isinstance(entry, InLambda) else (entry,)),
            np.array(_determinant(_minor(matrix, 0, column))),
        )
        * (-1) ** column
        for column, entry in enumerate(matrix[0])
    ]
    return tuple(reduce(np.polyadd, terms))


def _by_formula(result: Eigen, space: Eigenspace) -> list[Term]:
    """The quadratic formula, if this eigenvalue comes from it."""
    for factor, _ in result.factors:
        roots = closed_roots(factor)
        # With long coefficients it would be written rounded, and a small root would cancel away.
        if len(roots) == 2 and space.exact_value in roots and discriminant(factor).digits <= 10:
            spread = apply("sqrt", discriminant(factor))
            top = apply("+" if space.exact_value == roots[0] else "-", -factor[1], spread)
            return [apply("/", top, 2)]
    return []
