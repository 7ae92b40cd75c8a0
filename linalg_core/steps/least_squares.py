"""Least squares through the normal equations, as worked by hand."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.cloud import Cloud
from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.least_squares import exact_solution, exact_system
from linalg_core.matrix import as_matrix, as_vector
from linalg_core.numerics.arrays import Array
from linalg_core.steps.pseudo_inverse import pseudo_inverse_steps
from linalg_core.steps.terms import (
    Named,
    Reduction,
    Solution,
    Step,
    apply,
    defined,
    equal,
    step,
    times,
    transposed,
)

_MOST_ROWS_WRITTEN = 10


def least_squares_steps(A: ArrayLike, b: ArrayLike, *, pseudo_inverse: bool = False) -> Solution:
    _check_unknowns(np.shape(A)[1])
    if len(np.asarray(A)) > limits.CLOUD_POINTS:
        raise InputError("points_for_steps", limit=limits.CLOUD_POINTS)
    matrix = as_matrix(A)
    decimals = matrix.in_decimals or as_vector(b).in_decimals
    return Solution(tuple(_solve(*exact_or_refused(matrix, b), pseudo_inverse)), decimals)


def curve_steps(
    cloud: Cloud, degree: int, origin: float = 0, *, pseudo_inverse: bool = False
) -> Solution:
    x, y = cloud.matrix.numbers.T
    _check_unknowns(degree + 1)
    shift = as_vector([origin]).numbers[0, 0]
    if x.dtype != object or not isinstance(shift, Surd):
        raise InputError("inexact_for_steps")
    x = x - shift
    a, b = exact_or_refused(np.column_stack([x**power for power in range(degree, -1, -1)]), y)
    written = (
        [defined(Named("A", a)), defined(Named("b", b))] if len(b) <= _MOST_ROWS_WRITTEN else []
    )
    design = step("design_line" if degree == 1 else "design_curve", *written)
    moved = [step("shift_origin", origin=shift)] if origin else []
    return Solution((*moved, design, *_solve(a, b, pseudo_inverse)), "/" not in cloud.matrix.text)


def _check_unknowns(count: int) -> None:
    if count > limits.STEPS_SIDE:
        raise InputError("unknowns_for_steps", limit=limits.STEPS_SIDE)


def exact_or_refused(A: ArrayLike, b: ArrayLike) -> tuple[Array, Array]:
    if (system := exact_system(A, b)) is None:
        raise InputError("inexact_for_steps")
    return system


def shortest_step(null_space: list[Array], x: Named) -> Step:
    names = [Named(f"n_{index}", vector) for index, vector in enumerate(null_space, 1)]
    checks = [equal(times(transposed(name), x), 0) for name in names]
    return step("shortest", *map(defined, names), defined(x), *checks)


def _solve(entries: Array, target: Array, pseudo_inverse: bool) -> list[Step]:
    a, b, short = Named("A", entries), Named("b", target), len(target) <= _MOST_ROWS_WRITTEN
    gram, moment, solution = (
        entries.T @ entries,
        entries.T @ target,
        exact_solution(entries, target),
    )
    augmented, x = np.column_stack([gram, moment]), Named(r"\hat x", solution)
    reduction = Reduction(
        equal(augmented), tuple(elimination.reduction_stages(augmented)), augmented=True
    )
    steps = [
        step(
            "normal_equations",
            equal(times(transposed(a), a), gram),
            equal(times(transposed(a), b), moment),
        ),
        step("solve_normal", reduction),
    ]
    if null := elimination.null_space(gram):
        steps.append(shortest_step(null, x))
    else:
        steps.append(step("unique", defined(x)))
    fitted = entries @ solution
    gaps = target - fitted
    p, r = Named("p", fitted), Named("r", gaps)
    if short:
        steps.append(
            step("project", equal(p, times(a, x), fitted), equal(r, apply("-", b, p), gaps))
        )
    else:
        r = Named(r"(b - A \hat x)", gaps)
    squares = equal(apply("^", apply("norm", r), 2), gaps @ gaps)
    square_on = equal(times(transposed(a), r), entries.T @ gaps)
    steps.append(step("outside", square_on, squares) if gaps.any() else step("inside", squares))
    if pseudo_inverse and short and null:  # with independent columns it would add nothing
        steps += pseudo_inverse_steps(entries, target)
    return steps
