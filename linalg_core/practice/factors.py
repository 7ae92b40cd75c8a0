"""Whether typed columns are eigenvectors, and whether typed factors give the matrix."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.marking import Numbers, Span, are_independent
from linalg_core.practice.problem import RIGHT
from linalg_core.practice.stages import Mark

# Room for the floats in which exact entries are multiplied.
_EXACT_SLACK = 1e-9


def mark_eigenvectors(result: Eigen, vectors: Sequence[Typed], factor: str = "") -> Mark:
    """Whether they are independent eigenvectors, in any order, be they enough or not."""
    found: dict[Eigenspace, list[Typed]] = {space: [] for space in result.spaces}
    for column, vector in enumerate(vectors, 1):
        if not vector.values.any():
            return Mark("zero_column", column, factor)
        if not (space := _space_of(result, vector)):
            return Mark("not_eigenvector", column, factor)
        # Eigenvectors of different eigenvalues are independent of themselves.
        found[space].append(vector)
        if len(found[space]) > space.dimension or not are_independent(found[space]):
            return Mark("dependent_column", column, factor)
    return Mark(RIGHT)


def mark_factors(a: Array, diagonal: Typed, factors: dict[str, list[Typed]]) -> Mark:
    """The first fault in AP = PD, in AQ = QΛ and QᵀQ = I, or in AV = UΣ and UᵀU = VᵀV = I.

    `factors` holds the columns of P, of Q, or of U and V. An SVD may be full or reduced.
    """
    is_svd, name = "V" in factors, list(factors)[-1]
    result, vectors = eigen(a.T @ a if is_svd else a), factors[name]
    values = result.values[: len(diagonal.numbers)]
    entries = np.sqrt(values) if is_svd else values
    if not Numbers(tuple(entries)).accepts([diagonal]):
        return Mark("wrong_sigma" if is_svd else "wrong_diagonal")
    if is_svd and not Numbers(tuple(entries), ordered=True).accepts([diagonal]):
        return Mark("not_descending")
    for factor, columns in factors.items():
        if len(columns) < (np.count_nonzero(values) if is_svd else len(a)):
            return Mark("too_few_columns", factor=factor)

    if (mark := mark_eigenvectors(result, vectors, name)).cause != RIGHT:
        rows = [Typed(row) for row in zip(*(vector.numbers for vector in vectors), strict=True)]
        if len(rows) == len(vectors) and mark_eigenvectors(result, rows).cause == RIGHT:
            return Mark("rows_for_columns", factor=name)
        return mark
    for index, vector in enumerate(vectors):
        value = result.values[index] if is_svd else diagonal.values[index]
        nearest = min(result.spaces, key=lambda space: abs(space.value - value))
        if _space_of(result, vector) is not nearest:
            return Mark("other_order", index + 1, name)
    if name != "P" and (mark := _mark_orthonormal(vectors, name)).cause != RIGHT:
        return mark
    if not is_svd:
        return Mark(RIGHT)

    stretched = zip(entries[entries > 0], factors["U"], vectors, strict=False)
    for column, (sigma, u, v) in enumerate(stretched, 1):
        room = abs(a) @ _slack(v) + sigma * _slack(u)
        if (abs(a @ v.values - sigma * u.values) > room).any():
            is_opposite = (abs(a @ v.values + sigma * u.values) <= room).all()
            return Mark("opposite_sign" if is_opposite else "not_the_image", column, "U")
    return _mark_orthonormal(factors["U"], "U")


def _space_of(result: Eigen, vector: Typed) -> Eigenspace | None:
    return next((s for s in result.spaces if Span(s.exact_vectors).holds([vector])), None)


def _mark_orthonormal(columns: list[Typed], factor: str) -> Mark:
    for column, vector in enumerate(columns, 1):
        if np.iscomplexobj(vector.values) or not _has_product(vector, vector, 1):
            return Mark("not_unit", column, factor)
    for earlier, later in combinations(range(len(columns)), 2):
        if not _has_product(columns[earlier], columns[later], 0):
            return Mark("not_orthogonal", later + 1, factor)
    return Mark(RIGHT)


def _has_product(x: Typed, y: Typed, product: int) -> bool:
    room = abs(x.values) @ _slack(y) + _slack(x) @ (abs(y.values) + _slack(y))
    return bool(abs(x.values @ y.values - product) <= room)


def _slack(vector: Typed) -> Floats:
    """How far rounding may have moved each entry."""
    moved = [abs(n.last_place) * (1 if n.may_be_cut else 0.5) for n in vector.numbers]
    return np.array([each + _EXACT_SLACK for each in moved])
