"""Eigenspaces in floating point, for matrices past the limits of exact work."""

import math
from decimal import Decimal

import numpy as np

from linalg_core.eigen.result import Eigen, Eigenspace, real_if_possible
from linalg_core.eigen.scales import Block, balanced, parted
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array, Floats, is_triangular, largest_entry, without_noise
from linalg_core.numerics.conventions import descending, runs_of_equals, standard_basis
from linalg_core.numerics.tolerances import EPSILON, LAST_DIGITS_OF_LONG_WORK, NOISE

# An eigenvalue, its multiplicity, and its eigenvectors in columns.
_Group = tuple[complex, int, Array]

# What a product such as QΛQᵀ leaves in an entry that should be 0, beside the largest in its row.
_ROW_NOISE = 8 * EPSILON
# A − λI carries the error of λ on top of A's own noise.
_NULL_SPACE_ROOM = 100


def numeric_eigen(matrix: Matrix) -> Eigen:
    # Scaling by a power of two changes no digit.
    scale = 2.0 ** np.floor(np.log2(largest_entry(matrix.floats)))
    a = matrix.floats / scale
    spaces = [
        Eigenspace(
            real_if_possible(value * scale),
            int(count),
            without_noise(standard_basis(np.linalg.qr(basis)[0])),
        )
        for value, count, basis in _groups(Block(a, np.abs(a)))
    ]
    spaces.sort(key=lambda space: descending(space.value))
    singular = any(space.value == 0 for space in spaces)
    determinant = Decimal(0) if singular else _determinant(matrix.floats)
    return Eigen(matrix, tuple(spaces), _is_symmetric(a), _trace(matrix), determinant)


def _trace(matrix: Matrix) -> float:
    diagonal = [row[index] for index, row in enumerate(matrix.entries)]
    exact = sum((entry for entry in diagonal if isinstance(entry, Surd)), Surd(0))
    rounded = np.array([entry for entry in diagonal if not isinstance(entry, Surd)], dtype=float)
    total = math.fsum([float(exact), *rounded])
    return float(without_noise(np.array(total), largest_entry(rounded))) if rounded.any() else total


def _determinant(a: Floats) -> Decimal:
    """The product of the pivots of Gaussian elimination, which may be too large for a float."""
    rest, product = a.copy(), Decimal(1)
    while len(rest) and product:
        row, column = divmod(int(np.abs(rest).argmax()), len(rest))
        pivot = float(rest[row, column])
        product *= Decimal(pivot) * (-1) ** (row + column)
        rest = rest - np.outer(rest[:, column] / (pivot or 1), rest[row])
        rest = np.delete(np.delete(rest, row, axis=0), column, axis=1)
    return product or Decimal(0)


def _is_symmetric(a: Floats) -> bool:
    """To rounding in the smaller of the two rows that a pair of entries lies in."""
    if is_triangular(a):
        return bool((a == a.T).all())
    rows = np.abs(a).max(axis=1)
    noise = _ROW_NOISE * np.minimum.outer(rows, rows)
    return bool(np.allclose(a, a.T, rtol=LAST_DIGITS_OF_LONG_WORK, atol=noise))


def _groups(block: Block) -> list[_Group]:
    if not block.is_uneven:
        return _groups_at_one_scale(block)
    block, units = balanced(block)
    if parting := parted(block):
        groups = [(v, m, parting.from_large(v, basis)) for v, m, basis in _groups(parting.large)]
        groups += [(v, m, parting.from_small(basis)) for v, m, basis in _groups(parting.small)]
    else:
        groups = _groups_at_one_scale(block)
    return [(value, count, units[:, None] * basis) for value, count, basis in groups]


def _groups_at_one_scale(block: Block) -> list[_Group]:
    noise = block.noise
    a = np.where(np.abs(block.entries) <= NOISE * block.sizes, 0.0, block.entries)
    if is_triangular(a):  # the diagonal holds the eigenvalues with no rounding at all
        values, counts = np.unique(a.diagonal(), return_counts=True)
        return [(v, m, _null_basis(a, v, m, noise)) for v, m in zip(values, counts, strict=True)]
    return _symmetric_groups(a, noise) if _is_symmetric(a) else _general_groups(a, noise)


def _symmetric_groups(a: Floats, noise: float) -> list[_Group]:
    values, vectors = np.linalg.eigh(a)
    return [
        (_cleaned(values[run].mean(), noise), len(values[run]), vectors[:, run])
        for run in runs_of_equals(values, noise)
    ]


def _general_groups(a: Floats, noise: float) -> list[_Group]:
    values, vectors = np.linalg.eig(a)
    groups = []
    for members in _clusters(a, values, noise):
        value = _cleaned(values[members].mean(), noise)
        if len(members) > 1:
            basis = _null_basis(a, value, len(members), noise)
        else:
            basis = vectors[:, members] if value.imag else vectors[:, members].real
        groups.append((value, len(members), basis))
    return groups


def _clusters(a: Floats, values: Array, noise: float) -> list[list[int]]:
    """Join neighbours if, to rounding, the point between them is an eigenvalue as well.

    Rounding scatters an m-fold value by ε^(1/m), so no fixed distance would do.
    """
    distance = np.abs(values[:, None] - values)
    cluster_of, waiting = {0: [0]}, list(range(1, len(values)))
    while waiting:  # along the edges of a minimum spanning tree
        placed = list(cluster_of)
        nearest = distance[np.ix_(placed, waiting)]
        row, column = np.unravel_index(nearest.argmin(), nearest.shape)
        old, new = placed[row], waiting.pop(column)
        between = a - (values[old] + values[new]) / 2 * np.eye(len(a))
        joined = np.linalg.svd(between, compute_uv=False)[-1] <= noise
        cluster_of[new] = cluster_of[old] if joined else []
        cluster_of[new].append(new)
    return [members for index, members in cluster_of.items() if members[0] == index]


def _null_basis(a: Floats, value: complex, multiplicity: int, noise: float) -> Array:
    _, sizes, directions = np.linalg.svd(a - value * np.eye(len(a)))
    dimension = int(np.clip(np.sum(sizes <= _NULL_SPACE_ROOM * noise), 1, multiplicity))
    return np.asarray(directions[-dimension:].conj().T)


def _cleaned(value: complex, noise: float) -> complex:
    real, imag = (part if abs(part) > noise else 0.0 for part in (value.real, value.imag))
    return real_if_possible(complex(real, imag))
