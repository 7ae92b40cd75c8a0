"""Ratings of films by viewers: both on one map of taste."""

import numpy as np

from linalg_core.arrays import Floats
from linalg_core.svd import SVD


def shared_map(factors: SVD) -> tuple[Floats, Floats]:
    """Plane coordinates of rows and of columns whose dot products are the rank-2 matrix."""
    roots = np.sqrt(factors.s[:2])
    padding = ((0, 0), (0, 2 - len(roots)))
    return np.pad(factors.u[:, :2] * roots, padding), np.pad(factors.vt[:2].T * roots, padding)


def level_and_contrast(factors: SVD) -> bool:
    """Whether layer 1 has one sign throughout, which makes layer 2 a contrast."""
    return factors.rank > 1 and bool((factors.layer(0) > 0).all())
