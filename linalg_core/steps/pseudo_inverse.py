"""The pseudo-inverse from the SVD, and the least-squares solution A⁺b."""

import numpy as np

from linalg_core.eigen import eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.least_squares import exact_solution
from linalg_core.matrix import as_matrix
from linalg_core.numerics.arrays import Array
from linalg_core.steps.terms import (
    Named,
    Step,
    diagonal,
    equal,
    grid,
    normalised,
    root,
    step,
    times,
    transposed,
)
from linalg_core.svd import svd

# U, the singular values that are not zero, and V.
_Factors = tuple[Array, list[Surd | float], Array]


def pseudo_inverse_steps(entries: Array, target: Array) -> list[Step]:
    """A⁺ itself is exact even where its factors have to be decimals."""
    # Column j of A⁺ is the shortest solution for the jth unit vector.
    units = elimination.surds(np.eye(len(entries), dtype=int).tolist())
    inverse = np.column_stack([exact_solution(entries, unit) for unit in units])
    plus, solution = Named("A^{+}", inverse), inverse @ target
    x, b = Named(r"\hat x", solution), Named("b", target)
    apply_it = step("pseudo_solution", equal(x, times(plus, b), solution))
    exact = _exact_factors(entries)
    U, sigmas, V = exact or _rounded_factors(entries)
    # The zero matrix has no factors, and a σ that was lost in rounding cannot be inverted.
    if not sigmas or not all(sigmas):
        return [step("pseudo_by_columns", equal(plus, inverse)), apply_it]
    shape = (len(sigmas), len(sigmas))
    u, v, sigma = Named("U", U), Named("V", V), diagonal(sigmas, shape)
    named = times(u, Named(r"\Sigma", sigma), transposed(v))
    undone = diagonal([1 / value for value in sigmas], shape)
    working = [times(v, Named(r"\Sigma^{-1}", undone), transposed(u)), times(V, undone, U.T)]
    if exact:
        equations = [equal(plus, *working, inverse)]
    else:  # after rounded factors, the exact value would follow a ≈
        equations = [equal(plus, *working), equal(plus, inverse)]
    return [
        step("compact_svd", equal(Named("A", entries), named, times(U, sigma, V.T))),
        step("pseudo_inverse", *equations),
        apply_it,
    ]


def _exact_factors(entries: Array) -> _Factors | None:
    """From AᵀA, if its eigenvalues are rational. Roots of roots would help no reader."""
    gram = entries.T @ entries
    us, sigmas, vs = [], [], []
    for space in eigen(gram).spaces:
        square = space.exact_value
        if square is None or not square.is_rational:
            return None
        if square:
            for vector in elimination.gram_schmidt(list(space.exact_vectors)):
                us.append(normalised(entries @ vector)[1])
                sigmas.append(root(square))
                vs.append(normalised(vector)[1])
    return grid(us).T, sigmas, grid(vs).T


def _rounded_factors(entries: Array) -> _Factors:
    result, rank = svd(as_matrix(entries)), elimination.rank(entries)
    return result.u[:, :rank], result.s[:rank].tolist(), result.vt[:rank].T
