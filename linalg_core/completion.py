"""Predicting blank ratings from the known ones."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linalg_core.arrays import Floats, as_floats, largest_entry
from linalg_core.errors import InputError

Mask = NDArray[np.bool_]

# A blank counts this little, towards the averages. Without it the fit may have no minimum.
BLANK_WEIGHT = 0.001
_MOST_ROUNDS = 500
_MOST_WORK = 300_000_000
# Past this, noise in the known ratings reaches a prediction magnified more than fivefold.
_MOST_LEVERAGE = 25
_USUAL_SCALES = ((1, 5), (0, 5), (1, 10), (0, 10))


@dataclass(frozen=True, eq=False)
class Predictions:
    fit: Floats
    """The rank-k matrix."""
    shown: Floats
    """Known ratings, and predictions kept on the scale; NaN where too little is known."""
    predicted: Mask
    scale: tuple[float, float]

    def recommendations(self) -> dict[int, int]:
        """For each viewer with a prediction, the unseen film that they should like best."""
        scores = np.where(self.predicted, self.fit, -np.inf)
        return {int(v): int(scores[v].argmax()) for v in np.flatnonzero(self.predicted.any(axis=1))}


def complete_ratings(R: ArrayLike, k: int) -> Floats:
    """R with each NaN predicted by a rank-k fit to the known cells."""
    ratings = as_floats(R, blanks=True)
    return np.where(np.isnan(ratings), _rank_k_fit(ratings, k), ratings)


def predict_ratings(ratings: Floats, k: int) -> Predictions:
    fit, known, scale = _rank_k_fit(ratings, k), ~np.isnan(ratings), rating_scale(ratings)
    u, _, vt = np.linalg.svd(fit, full_matrices=False)
    steady = (_leverage(known, vt[:k].T) <= _MOST_LEVERAGE) & (
        _leverage(known.T, u[:, :k]).T <= _MOST_LEVERAGE
    )
    predicted = ~known & steady & _linked(known, ratings_needed(k))
    return Predictions(fit, np.where(predicted, fit.clip(*scale), ratings), predicted, scale)


def ratings_needed(k: int) -> int:
    """For each viewer and each film. One rating alone says nothing about taste."""
    return max(k, 2)


def rating_scale(ratings: Floats) -> tuple[float, float]:
    low, high = float(np.nanmin(ratings)), float(np.nanmax(ratings))
    fitting = (scale for scale in _USUAL_SCALES if scale[0] <= low and 1 < high <= scale[1])
    return next(fitting, (low, high if high > low else low + (abs(low) or 1)))


def _rank_k_fit(ratings: Floats, k: int) -> Floats:
    """Alternating least squares, from a start at the averages of each row and column."""
    known = ~np.isnan(ratings)
    if k < 1:
        raise InputError("rank_range", k=k, low=1, high=min(ratings.shape))
    if not known.any():
        raise InputError("no_ratings")
    size, mean = largest_entry(ratings[known]), ratings[known].mean()
    gaps = np.where(known, ratings - mean, 0.0)
    rows, columns = (
        gaps.sum(axis, keepdims=True) / np.maximum(known.sum(axis, keepdims=True), 1)
        for axis in (1, 0)
    )
    target = np.where(known, ratings, mean + rows + columns) / size
    if k >= min(ratings.shape):
        return target * size
    weights, fit = np.where(known, 1.0, BLANK_WEIGHT), target
    right = np.linalg.svd(target, full_matrices=False)[2][:k].T
    for _ in range(int(np.clip(_MOST_WORK // (ratings.size * k * k), 10, _MOST_ROUNDS))):
        left = np.linalg.qr(_best_factor(target, weights, right))[0]
        loadings = _best_factor(target.T, weights.T, left)
        previous, fit, right = fit, left @ loadings.T, np.linalg.qr(loadings)[0]
        if np.abs(fit - previous).max() < 1e-9:
            break
    return fit * size


def _best_factor(target: Floats, weights: Floats, basis: Floats) -> Floats:
    """Each row's weighted least-squares coordinates in an orthonormal basis."""
    grams = (basis.T * weights[:, None, :]) @ basis
    return np.asarray(np.linalg.solve(grams, ((weights * target) @ basis)[..., None])[..., 0])


def _leverage(known: Mask, basis: Floats) -> Floats:
    """For each cell, how much its row's fit magnifies the variance of the known ratings."""
    grams = (basis.T * known[:, None, :]) @ basis + 1e-9 * np.eye(basis.shape[1])
    return np.asarray(np.sum(basis @ np.linalg.inv(grams) * basis, axis=-1))


def _linked(known: Mask, needed: int) -> Mask:
    """Cells whose viewer and film are joined by a chain of well-rated viewers and films."""
    while True:
        enough = known & (known.sum(axis=1) >= needed)[:, None] & (known.sum(axis=0) >= needed)
        if (enough == known).all():
            break
        known = enough
    for _ in range(len(known).bit_length()):
        paths = known.astype(float)
        known = paths @ paths.T @ paths > 0
    return known
