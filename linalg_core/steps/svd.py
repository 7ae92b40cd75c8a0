"""The SVD from the eigenpairs of AᵀA, as worked by hand."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen import eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import as_matrix
from linalg_core.numerics.arrays import Array
from linalg_core.steps.eigen import eigenpair_steps
from linalg_core.steps.terms import (
    Named,
    Solution,
    Step,
    Term,
    apply,
    check_size,
    defined,
    diagonal,
    equal,
    grid,
    normalised,
    root,
    step,
    times,
    transposed,
)
from linalg_core.svd import SVD, svd


def svd_steps(A: ArrayLike, k: int = 1) -> Solution:
    """Ends with the error and energy of the rank-k approximation."""
    check_size(*np.shape(A))
    matrix = as_matrix(A)
    entries, result = matrix.numbers, svd(matrix)
    a, gram = Named("A", entries), entries.T @ entries
    forming = step("gram", equal(times(transposed(a), a), times(entries.T, entries), gram))
    pair_steps, pairs = eigenpair_steps(eigen(gram), Named(r"A^{\top} A", gram))
    full_u, _, full_vt = result.full()

    sigmas, roots, inputs, outputs, output_lines = [], [], [], [], []
    for index, (value, vector) in enumerate(pairs):
        inputs.append(normalised(vector)[1] if vector.dtype == object else full_vt[index])
        if index >= len(result.s):
            continue
        sigma = root(value.meaning) if isinstance(value.meaning, Surd) else float(result.s[index])
        if isinstance(sigma, Surd) and len(sigma.terms) > 1 and vector.dtype != object:
            sigma = float(sigma)
        name = Named(rf"\sigma_{index + 1}", sigma)
        sigmas.append(sigma)
        roots.append(equal(name, apply("sqrt", value.meaning if sigma else 0), sigma))
        if index < result.rank:
            written, unit = normalised(
                entries @ vector if vector.dtype == object else full_u[:, index]
            )
            v = Named(f"v_{index + 1}", inputs[-1])
            working = times(_reciprocal(sigma), entries, normalised(vector)[0])
            quotient = apply("/", times(a, v), name)
            output_lines.append(equal(Named(f"u_{index + 1}", unit), quotient, working, written))
            outputs.append(unit)

    v = Named("V", grid(inputs).T)
    steps = [forming, *pair_steps, step("singular_values", *roots), step("input_basis", defined(v))]
    steps += [step("output_vectors", *output_lines)] if output_lines else []
    if spare := _left_null_vectors(entries, full_u.T[result.rank :]):
        names = [Named(f"u_{n}", written) for n, (written, _) in enumerate(spare, result.rank + 1)]
        steps.append(step("complete_u", *map(defined, names)))
    u = Named("U", grid([*outputs, *(unit for _, unit in spare)]).T)
    middle = Named(r"\Sigma", diagonal(sigmas, matrix.shape))
    product = equal(
        a, times(u, middle, transposed(v)), times(u.meaning, middle.meaning, grid(inputs))
    )
    steps.append(step("svd_product", product))
    if k < result.rank:
        steps.append(
            _truncation(a, result, k, [value.meaning for value, _ in pairs[: result.rank]])
        )
    return Solution(tuple(steps), matrix.in_decimals)


def _reciprocal(sigma: Surd | float) -> Term:
    """1/(3√5) as it stands, but √2 rather than 1/(√2/2)."""
    is_fraction = isinstance(sigma, Surd) and elimination.content([sigma]).denominator > 1
    return 1 / sigma if is_fraction else apply("/", 1, sigma)


def _left_null_vectors(entries: Array, numeric: Array) -> list[tuple[Term, Array]]:
    if entries.dtype == object:
        return list(map(normalised, elimination.gram_schmidt(elimination.null_space(entries.T))))
    return list(map(normalised, numeric))


def _truncation(a: Named, result: SVD, k: int, squares: list[Term]) -> Step:
    truncated = Named(f"A_{k}", np.round(result.approximation(k) / result.s[0], 14) * result.s[0])
    exact = [square for square in squares if isinstance(square, Surd)]
    is_exact = len(exact) == len(squares)
    error = root(sum(exact[k:], Surd())) if is_exact else result.error(k)
    energy = sum(exact[:k], Surd()) / sum(exact, Surd()) if is_exact else result.energy[k - 1]
    return step(
        "truncate",
        defined(truncated),
        equal(
            apply("frobenius", apply("-", a, truncated)),
            apply("sqrt", apply("+", *squares[k:])),
            error,
        ),
        equal(apply("/", apply("+", *squares[:k]), apply("+", *squares)), energy, float(energy)),
        k=k,
    )
