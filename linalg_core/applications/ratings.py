"""Ratings of films by viewers: both on one map of taste."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.applications.completion import Predictions, predict_ratings
from linalg_core.numerics.arrays import Floats
from linalg_core.svd import SVD, svd


def shared_map(factors: SVD) -> tuple[Floats, Floats]:
    """Plane coordinates of rows and of columns whose dot products are the rank-2 matrix."""
    roots = np.sqrt(factors.s[:2])
    padding = ((0, 0), (0, 2 - len(roots)))
    return np.pad(factors.u[:, :2] * roots, padding), np.pad(factors.vt[:2].T * roots, padding)


def level_and_contrast(factors: SVD) -> bool:
    """Whether layer 1 has one sign throughout, which makes layer 2 a contrast."""
    return factors.rank > 1 and bool((factors.layer(0) > 0).all())


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """A second Kim becomes Kim (2), so that a recommendation is for one person."""
    given, distinct = set(names), dict[str, None]()
    for name in names:
        label, count = name, 1
        while label in distinct or (count > 1 and label in given):
            count += 1
            label = f"{name} ({count})"
        distinct[label] = None
    return tuple(distinct)


def factorise(ratings: ArrayLike, k: int) -> tuple[SVD, Predictions | None]:
    """With blanks, the SVD is that of the rank-k fit that predicts them."""
    if not np.isnan(ratings).any():
        return svd(ratings), None
    guesses = predict_ratings(np.asarray(ratings), k)
    return svd(guesses.fit), guesses
