"""The signs that make the orthogonal factors of UΣVᵀ and QΛQᵀ rotations.

By convention each vector starts with a positive entry, and then about half of all factors reflect.
"""

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_core.svd import SVD

Factors = tuple[Floats, Floats, Floats]


def can_be_watched(shape: tuple[int, ...]) -> bool:
    """Whether a matrix takes the plane or space to the plane or space."""
    return set(shape) <= {2, 3}


def columns_to_negate(u: Floats, v: Floats, rank: int) -> tuple[set[int], set[int]]:
    """Of square U and V. V then turns, and so does U unless det A < 0.

    Within the rank, a u and its v change sign together. Beyond it, each is free.
    """
    last_u, last_v = len(u) - 1, len(v) - 1
    of_v = {last_v} if np.linalg.det(v) < 0 else set()
    of_u = {index for index in of_v if index < rank}
    if np.linalg.det(u) * (-1) ** len(of_u) < 0:
        if last_u >= rank:
            of_u ^= {last_u}
        elif last_v >= rank:
            of_u ^= {last_u}
            of_v ^= {last_u, last_v}
    return of_u, of_v


def turning_svd(result: SVD) -> Factors:
    """Square U, rectangular Σ and square Vᵀ, with one reflection only if det A < 0."""
    u, sigma, vt = result.full()
    of_u, of_v = columns_to_negate(u, vt.T, result.rank)
    return _negated(u, of_u), sigma, _negated(vt.T, of_v).T


def turning_spectral(q: Floats, values: Floats) -> Factors:
    """Q, Λ and Qᵀ, where Q is a rotation."""
    q = _negated(q, {len(q) - 1} if np.linalg.det(q) < 0 else set())
    return q, np.diag(values), q.T


def _negated(matrix: Floats, columns: set[int]) -> Floats:
    signs = [-1 if index in columns else 1 for index in range(len(matrix))]
    return matrix * signs + 0.0  # adding zero leaves no −0
