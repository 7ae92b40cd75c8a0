"""Eigenspaces in floating point, for matrices past the limits of exact work."""

from decimal import Decimal

import numpy as np

from linalg_core.arrays import EPSILON, Array, Floats, largest_entry, without_noise
from linalg_core.conventions import descending, runs_of_equals, standard_basis
from linalg_core.eigen.result import Eigen, Eigenspace, real_if_possible
from linalg_core.matrix import Matrix


def numeric_eigen(matrix: Matrix) -> Eigen:
    # Scaling by a power of two changes no digit.
    scale = 2.0 ** np.floor(np.log2(largest_entry(matrix.floats)))
    a = matrix.floats / scale
    noise = 4 * len(a) * EPSILON * float(np.linalg.norm(a))
    symmetric = bool(np.allclose(a, a.T, rtol=1e-12, atol=8 * EPSILON))
    triangular = not (np.triu(a, 1).any() and np.tril(a, -1).any())
    if triangular:  # the diagonal holds the eigenvalues with no rounding at all
        values, counts = np.unique(a.diagonal(), return_counts=True)
        groups = [(v, m, _null_basis(a, v, m, noise)) for v, m in zip(values, counts, strict=True)]
        symmetric = not (a - np.diag(a.diagonal())).any()
    else:
        groups = _symmetric_groups(a, noise) if symmetric else _general_groups(a, noise)
    spaces = [
        Eigenspace(
            real_if_possible(value * scale), int(count), without_noise(standard_basis(basis))
        )
        for value, count, basis in groups
    ]
    spaces.sort(key=lambda space: descending(space.value))
    sign, log_size = np.linalg.slogdet(matrix.floats)
    singular = any(space.value == 0 for space in spaces)
    determinant = Decimal(0) if singular else Decimal(sign) * Decimal(log_size).exp()
    trace = float(without_noise(a.trace(), largest_entry(a.diagonal())) * scale)
    return Eigen(matrix, tuple(spaces), symmetric, trace, determinant)


def _symmetric_groups(a: Floats, noise: float) -> list[tuple[complex, int, Array]]:
    values, vectors = np.linalg.eigh(a)
    return [
        (_cleaned(values[run].mean(), noise), len(values[run]), vectors[:, run])
        for run in runs_of_equals(values, noise)
    ]


def _general_groups(a: Floats, noise: float) -> list[tuple[complex, int, Array]]:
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
    dimension = int(np.clip(np.sum(sizes <= 100 * noise), 1, multiplicity))
    return np.asarray(directions[-dimension:].conj().T)


def _cleaned(value: complex, noise: float) -> complex:
    real, imag = (part if abs(part) > noise else 0.0 for part in (value.real, value.imag))
    return real_if_possible(complex(real, imag))
