"""The four subspaces as they are read from U and V, and a vector split between two of them."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, as_matrix, as_vector
from linalg_core.numerics.arrays import Array, length, without_noise
from linalg_core.steps.svd import WorkedSVD, worked_svd
from linalg_core.steps.terms import (
    Named,
    Solution,
    Step,
    Term,
    apply,
    check_size,
    defined,
    equal,
    in_floats,
    product,
    step,
    times,
    transposed,
)
from linalg_core.svd import svd
from linalg_core.turns import can_be_watched


def subspace_steps(A: ArrayLike, x: ArrayLike) -> Solution:
    """The bases and dimensions of the four subspaces, the parts of x, and the condition number.

    Parameters
    ----------
    A : array-like of shape (m, n)
        A real matrix, up to 4×4.
    x : array-like of shape (n,)
        The vector to split into its row-space and null-space parts.

    Returns
    -------
    Solution
        Exact wherever the entries allow it.

    Examples
    --------
    >>> [step.reason for step in subspace_steps([[2, 1], [4, 2]], [1, 3]).steps][1:3]
    ['svd.steps.row', 'svd.steps.null']
    """
    matrix = as_matrix(A)
    check_size(*matrix.shape)
    vector, result = as_vector(x, matrix.shape[1]), svd(matrix)
    worked, rank = worked_svd(matrix, result, turning=can_be_watched(matrix.shape)), result.rank
    vs = [Named(f"v_{n}", v) for n, v in enumerate(worked.vs, 1)]
    us = [Named(f"u_{n}", u) for n, u in enumerate(worked.us, 1)]
    steps = (
        step("svd.steps.rank", *worked.steps[-1].formulas, rank=rank),
        _basis("row", vs[:rank]),
        _basis("null", vs[rank:]),
        _basis("column", us[:rank]),
        _basis("left_null", us[rank:]),
        *_split(matrix, vector, vs[rank:]),
        _condition(worked, rank),
    )
    return Solution(steps, matrix.in_decimals or vector.in_decimals)


def _basis(space: str, vectors: list[Named]) -> Step:
    if not vectors:
        return step(f"svd.steps.no_{space}")
    return step(f"svd.steps.{space}", *map(defined, vectors), dimension=len(vectors))


def _split(matrix: Matrix, vector: Matrix, null_basis: list[Named]) -> list[Step]:
    entries, given = matrix.numbers, vector.numbers[0]
    a, x, image = Named("A", entries), Named("x", given), product(entries, given)
    if not null_basis:
        return [step("svd.steps.whole", defined(x), equal(times(a, x), image))]
    if matrix.exact is not None and vector.exact is not None:
        null_space = elimination.gram_schmidt(elimination.null_space(entries))
        row_part = elimination.orthogonalised(given, null_space)
        null_part = given - row_part
    else:
        row_part, null_part = _rounded_parts(in_floats(given), null_basis)
        image = without_noise(in_floats(image), length(matrix.floats) * length(vector.floats))
    x_r, x_n = Named("x_r", row_part), Named("x_n", null_part)
    projections = (times(v, transposed(v), x) for v in null_basis)
    return [
        step(
            "svd.steps.split",
            defined(x),
            equal(x_n, apply("+", *projections), null_part),
            equal(x_r, apply("-", x, x_n), row_part),
        ),
        step(
            "svd.steps.image",
            equal(times(a, x_n), np.zeros(len(entries))),
            equal(times(a, x), times(a, x_r), image),
        ),
    ]


def _rounded_parts(x: Array, null_basis: list[Named]) -> tuple[Array, Array]:
    rows = np.array([in_floats(np.asarray(v.meaning)) for v in null_basis])
    null_part = without_noise(rows @ x @ rows, length(x))
    return without_noise(x - null_part, length(x)), null_part


def _condition(worked: WorkedSVD, rank: int) -> Step:
    if rank < len(worked.sigmas):
        return step("svd.steps.singular")
    first, last = worked.sigmas[0], worked.sigmas[-1]
    ratio: Term = float(first) / float(last)
    if isinstance(first, Surd) and isinstance(last, Surd):
        ratio = first / last
    named = apply("/", Named(r"\sigma_1", first), Named(rf"\sigma_{rank}", last))
    kappa = Named(r"\kappa", ratio)
    return step("svd.steps.condition", equal(kappa, named, apply("/", first, last), ratio))
