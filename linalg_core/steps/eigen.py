"""Eigenvalues, eigenvectors and diagonalisation, as worked by hand."""

from dataclasses import replace
from itertools import count

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import as_square
from linalg_core.numerics.arrays import Array, Floats, largest_entry, without_noise
from linalg_core.steps.characteristic import (
    eigenvalue,
    eigenvalue_names,
    eigenvalue_steps,
    eigenvalues_with_repeats,
)
from linalg_core.steps.terms import (
    Named,
    Reduction,
    Solution,
    Step,
    Term,
    apply,
    check_size,
    defined,
    diagonal,
    equal,
    grid,
    identity,
    normalised,
    product,
    step,
    times,
    transposed,
)

# Past this many digits in an entry, decimals say more than roots and fractions.
_TIDY_DIGITS = 9


def eigen_steps(A: ArrayLike, *, orthogonally: bool = False) -> Solution:
    """With `orthogonally`, a symmetric matrix ends in QΛQᵀ rather than PDP⁻¹."""
    matrix = as_square(A)
    check_size(*matrix.shape)
    result = eigen(matrix)
    return diagonalisation_steps(result if orthogonally else as_read_off(result), orthogonally)


def diagonalisation_steps(result: Eigen, orthogonally: bool) -> Solution:
    """The same, with the very eigenvectors that `result` holds."""
    a = Named("A", result.matrix.numbers)
    steps, numbers = eigenvalue_steps(result, a), count(1)
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        vectors = [Named(f"v_{next(numbers)}", vector) for vector in shown_vectors(space)]
        steps += _vector_steps(result, a, space, value, vectors, orthogonally)
    ending = _spectral(result, a) if orthogonally else _diagonalisation(result, a)
    return Solution((*steps, _trace_and_determinant(result, a), ending), result.matrix.in_decimals)


def as_read_off(result: Eigen) -> Eigen:
    """A plain diagonalisation needs no Gram–Schmidt, even of a symmetric matrix."""

    def plain(space: Eigenspace) -> Eigenspace:
        if len(space.exact_vectors) < 2:
            return space
        return replace(space, exact_vectors=tuple(elimination.null_space(_shifted(result, space))))

    return replace(result, spaces=tuple(map(plain, result.spaces)))


def pointing_like(vector: Array, model: Floats) -> Array:
    """The vector or its negative."""
    direction = elimination.to_direction(vector) if vector.dtype == object else vector
    return -vector if direction @ model < 0 else vector


def eigenpair_steps(
    result: Eigen, a: Named, like: Floats | None = None
) -> tuple[list[Step], list[tuple[Named, Array]]]:
    """A short account for a symmetric matrix met on the way, and its eigenpairs in order.

    Each pair is a numbered eigenvalue and a vector that may not have length 1. It points the way of
    its row of `like`.
    """
    steps, pairs = eigenvalue_steps(result, a, brief=True), list[tuple[Named, Array]]()
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        vectors = shown_vectors(space)
        if vectors[0].dtype == object and not all(v.dot(v).is_rational for v in vectors):
            vectors = list(space.basis.T)  # their lengths would be roots of roots
        if like is not None:
            vectors = list(map(pointing_like, vectors, like[len(pairs) :]))
        units = [Named(f"v_{len(pairs) + n}", normalised(v)[0]) for n, v in enumerate(vectors, 1)]
        pairs += [(value, vector) for vector in vectors]
        reason = "unit_vector" if len(vectors) == 1 else "unit_vectors"
        working = [_reduction(result, a, space, brief=True)] if vectors[0].dtype == object else []
        steps.append(step(reason, *working, *map(defined, units), value=value))
    return steps, pairs


def shown_vectors(space: Eigenspace) -> list[Array]:
    """Whole numbers and roots where they are short, else unit vectors in decimals."""
    entries = [entry for vector in space.exact_vectors for entry in vector]
    if entries and all(entry.digits <= _TIDY_DIGITS for entry in entries):
        return list(space.exact_vectors)
    return list(space.basis.T)


def _vector_steps(
    result: Eigen, a: Named, space: Eigenspace, value: Named, vectors: list[Named], as_units: bool
) -> list[Step]:
    arrays = shown_vectors(space)
    checks = []
    for name, vector in zip(vectors, arrays, strict=True):
        image = product(result.matrix.numbers, vector)
        if image.dtype != object:  # each entry has the rounding error of its own row
            sizes = map(largest_entry, result.matrix.floats)
            image = np.array(list(map(without_noise, image, sizes)))
        checks.append(equal(times(a, name), image, times(value.meaning, name)))
    if arrays[0].dtype != object:
        return [step("decimal_vector", *map(defined, vectors), *checks, value=value)]
    if space.value.imag < 0:
        steps = [step("conjugate", *map(defined, vectors), value=value)]
    else:
        steps = [step("reduce", _reduction(result, a, space), value=value)]
        steps += _read_off(result, space, vectors)
    if not as_units:
        return [*steps, step("check_vector", *checks)]
    units = [
        defined(Named(rf"\hat {name.symbol}", normalised(vector)[0]))
        for name, vector in zip(vectors, arrays, strict=True)
    ]
    return [*steps, step("normalise_and_check", *units, *checks)]


def _shifted(result: Eigen, space: Eigenspace) -> Array:
    return elimination.shifted(result.matrix.numbers, space.exact_value or Surd(0))


def _reduction(result: Eigen, a: Named, space: Eigenspace, *, brief: bool = False) -> Reduction:
    shifted, value = _shifted(result, space), eigenvalue(space)
    stages = list(elimination.reduction_stages(shifted))
    one = identity(len(shifted))
    difference = apply("-", a, one if value == 1 else times(value, one))
    start = equal(difference if value else a, shifted)
    return Reduction(
        start, tuple(([], rows) for _, rows in stages[-1:]) if brief else tuple(stages)
    )


def _read_off(result: Eigen, space: Eigenspace, vectors: list[Named]) -> list[Step]:
    if len(vectors) == 1:
        return [step("read_vector", defined(vectors[0]))]
    raw = elimination.null_space(_shifted(result, space))
    if all((before == after).all() for before, after in zip(raw, space.exact_vectors, strict=True)):
        return [step("read_vectors", *map(defined, vectors), count=len(vectors))]
    found = [Named(name.symbol.replace("v", "w"), w) for name, w in zip(vectors, raw, strict=True)]
    lines = [equal(vectors[0], found[0])]
    for index, (name, w) in enumerate(zip(vectors[1:], raw[1:], strict=True), 1):
        rest, earlier = found[index], space.exact_vectors[:index]
        working: Term = rest
        for other, v in zip(vectors, earlier, strict=False):
            if share := (v @ w) / (v @ v):
                working = apply("-", working, times(share, other))
        left, final = elimination.orthogonalised(w, earlier), space.exact_vectors[index]
        multiple = (final @ left) / (left @ left)
        lines.append(equal(name, working if multiple == 1 else times(multiple, working), final))
    return [
        step("read_vectors", *map(defined, found), count=len(vectors)),
        step("gram_schmidt", *lines),
    ]


def _trace_and_determinant(result: Eigen, a: Named) -> Step:
    values = eigenvalues_with_repeats(result)
    entries = result.matrix.numbers.diagonal()
    determinant = (
        result.determinant if isinstance(result.determinant, Surd) else float(result.determinant)
    )
    trace = Named(r"\operatorname{tr} A", result.trace)
    if len(values) == 1:
        return step("trace_and_determinant", equal(values[0], trace, apply("det", a)))
    return step(
        "trace_and_determinant",
        equal(apply("+", *values), result.trace, apply("+", *entries), trace),
        equal(times(*values), determinant, apply("det", a)),
    )


def _diagonalisation(result: Eigen, a: Named) -> Step:
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        if space.dimension < space.multiplicity:
            return step(
                "defective", value=value, algebraic=space.multiplicity, geometric=space.dimension
            )
    p, d, undo, inverse = diagonal_factors(result)
    reason = (
        "diagonalise" if all(space.is_real for space in result.spaces) else "diagonalise_complex"
    )
    if isinstance(inverse, np.ndarray):
        return step(reason, equal(a, times(p, d, undo), times(p.meaning, d.meaning, inverse)))
    return step(reason, equal(a, times(p, d, undo)), defined(p), defined(d))


def _spectral(result: Eigen, a: Named) -> Step:
    q, values, undo, inverse = diagonal_factors(result, orthogonally=True)
    return step(
        "spectral", equal(a, times(q, values, undo), times(q.meaning, values.meaning, inverse))
    )


def diagonal_factors(
    result: Eigen, *, orthogonally: bool = False
) -> tuple[Named, Named, Term, Term]:
    """P, D and P⁻¹, or Q, Λ and Qᵀ; then the last again, written out if its entries are short."""
    columns = [vector for space in result.spaces for vector in shown_vectors(space)]
    if orthogonally:
        units = grid(normalised(vector)[1] for vector in columns)
        q = Named("Q", units.T)
        return q, Named(r"\Lambda", _values_on_diagonal(result)), transposed(q), units
    p, d = Named("P", grid(columns).T), Named("D", _values_on_diagonal(result))
    undo = apply("^", p, -1)
    if all(column.dtype == object for column in columns):
        inverse = elimination.inverse(grid(columns).T)
        if all(entry.digits <= _TIDY_DIGITS for entry in inverse.flat):
            return p, d, undo, inverse
    return p, d, undo, undo


def _values_on_diagonal(result: Eigen) -> Array:
    return diagonal(eigenvalues_with_repeats(result), result.matrix.shape)
