"""Row reduction and what follows from it, on NumPy arrays of surds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import Literal

import numpy as np

from linalg_core.exact.surd import Exact, Surd, as_surd
from linalg_core.numerics.arrays import Array


def surds(rows: Iterable[Iterable[Exact]]) -> Array:
    return np.array([[as_surd(entry) for entry in row] for row in rows], dtype=object)


def identity(size: int) -> Array:
    return np.where(np.eye(size, dtype=bool), np.array(Surd(1)), np.array(Surd(0)))


def shifted(matrix: Array, value: Surd) -> Array:
    """A − λI."""
    result = matrix.copy()
    np.fill_diagonal(result, matrix.diagonal() - value)
    return result


@dataclass(frozen=True)
class RowOperation:
    """Swap `target` with `source`, scale it by `factor`, or add `factor` times `source` to it."""

    kind: Literal["swap", "scale", "add"]
    target: int
    source: int
    factor: Surd


def reduction_stages(matrix: Array) -> Iterator[tuple[list[RowOperation], Array]]:
    """Gauss–Jordan elimination: the operations that belong together, and the matrix after them."""
    rows, top = matrix.copy(), 0
    for column in range(rows.shape[1]):
        source = next((r for r in range(top, len(rows)) if rows[r, column]), None)
        if source is None:
            continue
        if source != top:
            rows[[top, source]] = rows[[source, top]]
            yield [RowOperation("swap", top, source, Surd(1))], rows.copy()
        if (factor := rows[top, column].inverse()) != 1:
            rows[top] = rows[top] * factor
            yield [RowOperation("scale", top, top, factor)], rows.copy()
        others = [row for row in range(len(rows)) if row != top and rows[row, column]]
        additions = [RowOperation("add", row, top, -rows[row, column]) for row in others]
        for addition in additions:
            rows[addition.target] = rows[addition.target] + rows[top] * addition.factor
        if additions:
            yield additions, rows.copy()
        top += 1


def reduce_rows(matrix: Array) -> tuple[Array, list[int]]:
    """The reduced row echelon form and its pivot columns."""
    reduced = matrix
    for _, rows in reduction_stages(matrix):
        reduced = rows
    return reduced, [int(np.flatnonzero(row)[0]) for row in reduced if row.any()]


def rank(matrix: Array) -> int:
    return len(reduce_rows(matrix)[1])


def null_space(matrix: Array) -> list[Array]:
    """One vector for each free variable, in small whole numbers."""
    reduced, pivots = reduce_rows(matrix)
    vectors = []
    for free, vector in enumerate(identity(matrix.shape[1])):
        if free not in pivots:
            vector[pivots] = -reduced[: len(pivots), free]
            vectors.append(tidy(vector))
    return vectors


def inverse(matrix: Array) -> Array:
    size = len(matrix)
    return reduce_rows(np.hstack([matrix, identity(size)]))[0][:, size:]


def content(numbers: Iterable[Surd]) -> Fraction:
    """The largest fraction that divides every coefficient a whole number of times."""
    parts = [part for number in numbers for part in number.terms.values()]
    top, bottom = gcd(*(p.numerator for p in parts)), lcm(*(p.denominator for p in parts))
    return Fraction(top or 1, bottom)


def tidy(vector: Array) -> Array:
    """The multiple with no fractions or common factor whose first entry is real and positive."""
    first = next(entry for entry in vector if entry)
    scaled = vector * (first.sign() if first.is_real else first.inverse())
    return np.asarray(scaled * Surd(1 / content(scaled)))


def orthogonalised(vector: Array, others: Iterable[Array]) -> Array:
    """What is left of a real vector without its parts along the orthogonal `others`."""
    for other in others:
        vector = vector - other * ((other @ vector) / (other @ other))
    return vector


def gram_schmidt(vectors: Iterable[Array]) -> list[Array]:
    done: list[Array] = []
    for vector in vectors:
        done.append(tidy(orthogonalised(vector, done)))
    return done


def to_direction(vector: Array) -> Array:
    """The unit vector in floats, even where the entries themselves would overflow one."""
    if max(entry.digits for entry in vector) > 30:
        parts = (part for entry in vector for part in (entry.real, entry.imag))
        vector = vector * Surd(1 / max(abs(part.approximation()) for part in parts))
    floats = vector.astype(complex)
    floats /= np.linalg.norm(floats)
    return floats if floats.imag.any() else floats.real
