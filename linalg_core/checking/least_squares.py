"""Is x a least-squares solution of Ax = b?"""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.checking import columns
from linalg_core.checking.verdict import (
    RIGHT,
    Finding,
    Remark,
    Verdict,
    allowing_for_rounding,
    fault,
    wrong_shape,
)
from linalg_core.checking.written import Written, as_written
from linalg_core.least_squares import exact_solution, exact_system, least_squares
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_core.numerics.arrays import Array, largest_entry
from linalg_core.numerics.columns import triangle
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK


def check_least_squares(A: ArrayLike, b: ArrayLike, x: ArrayLike) -> Verdict:
    """Check your own least-squares solution of Ax = b. Where there are many, each is right.

    Parameters
    ----------
    A : array-like of shape (m, n), or str
        The matrix.
    b : array-like of shape (m,), or str
        The right-hand side.
    x : array-like of shape (n,), or str
        Your solution. Decimals count as rounded.

    Returns
    -------
    Verdict
        Whether the answer `is_right`, and otherwise the first fault as its `finding`.

    Examples
    --------
    >>> from linalg_core import check_least_squares
    >>> check_least_squares("1,0;1,1;1,2", b=[6, 0, 0], x=[5, -3]).is_right
    True
    >>> print(check_least_squares("1,0;1,1;1,2", b=[6, 0, 0], x=[-3, 5]).finding)
    reversed
    """
    matrix, target, written = as_matrix(A), as_vector(b), as_written(x)
    result, size = least_squares(matrix, target), matrix.shape[1]
    if sorted(written.shape) != [1, size]:
        return wrong_shape("x", written.shape, (1, size))
    if slip := columns.complex_column(x=written):
        return slip
    if result.is_unique:
        system = exact_system(matrix, target)
        solution = exact_solution(*system) if system else result.solution
        return allowing_for_rounding(partial(_of_one, matrix, target, solution), written)
    null_space = np.linalg.svd(triangle(matrix.floats))[2][result.rank :].T
    judge = partial(_of_many, matrix, target, result.solution, null_space)
    return allowing_for_rounding(judge, written)


def _of_one(a: Matrix, b: Matrix, solution: Array, written: Written) -> Verdict:
    x = written.flattened().sensible()
    wrong = _wrong_entries(x, solution)
    if not wrong:
        return RIGHT
    if not _wrong_entries(x, solution[::-1]):
        return fault(Finding.REVERSED, "x", *wrong)
    return fault(Finding.WRONG_ENTRY, "x", wrong[0], products=_normal_residual(a, b, x))


def _wrong_entries(x: Written, solution: Array) -> list[int]:
    floats = solution.astype(float)
    noise = LAST_DIGITS_OF_LONG_WORK * largest_entry(floats)

    def is_right(j: int) -> bool:
        if x[j].is_exact and solution.dtype == object:
            return bool(x.entries[j] == solution[j])
        return columns.is_near(x[j], floats[j], noise)

    return [j for j in range(len(x)) if not is_right(j)]


def _of_many(a: Matrix, b: Matrix, shortest: Array, null_space: Array, written: Written) -> Verdict:
    x = written.flattened().sensible()
    products = _normal_residual(a, b, x)
    if products.dtype == object:
        is_right = not any(products)
    else:
        allowed = x.slack + columns.FLOAT_SLACK * largest_entry(np.r_[x.values, shortest])
        is_right = columns.comes_within(allowed, null_space, x.middle - shortest)
    if is_right:
        return RIGHT.noting(Remark.ONE_OF_MANY)
    return fault(Finding.NOT_SOLUTION, "x", *range(len(x)), products=products)


def _normal_residual(a: Matrix, b: Matrix, x: Written) -> Array:
    """Aᵀ(b − Ax), which is zero at a solution."""
    with np.errstate(all="ignore"):
        together = np.column_stack([a.numbers, b.numbers[0]])
        if a.exact is None or b.exact is None:
            together = together.astype(float)
        return columns.product(a.numbers.T, columns.product(together, np.r_[-x.numbers, 1]))
