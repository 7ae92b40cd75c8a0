"""Predicting blank ratings from the known ones."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats, as_floats
from linalg_core.numerics.ridge import ridge_fit

Mask = NDArray[np.bool_]

# For each viewer and each film. One rating alone says nothing about taste.
RATINGS_NEEDED = 2
_USUAL_SCALES = ((1, 5), (0, 5), (1, 10), (0, 10))
# The tops of the scales on which a slip is looked for, and the share of ratings that may be slips.
_TOPS, _MOST_SLIPS = (5, 10, 100), 1 / 6


@dataclass(frozen=True, eq=False)
class Predictions:
    fit: Floats
    """Of rank k, or less where the penalty has removed layers."""
    shown: Floats
    """Known ratings, and predictions kept on the scale; NaN where too little is known."""
    predicted: Mask
    scale: tuple[float, float]
    penalty: float
    converged: bool

    def recommendations(self) -> dict[int, int]:
        """For each viewer with a prediction, the unseen film that they should like best."""
        scores = np.where(self.predicted, self.fit, -np.inf)
        return {int(v): int(scores[v].argmax()) for v in np.flatnonzero(self.predicted.any(axis=1))}


def complete_ratings(R: ArrayLike, k: int) -> Floats:
    """Predict the missing entries of a table of ratings, by a low-rank fit to the known ones.

    The fit has a ridge penalty, whose size is chosen by hiding some of the known ratings.

    Parameters
    ----------
    R : array-like of shape (viewers, films)
        The ratings, with NaN for each one that is missing.
    k : int
        The largest rank of the fit, or number of tastes, from 1 to min(viewers, films).

    Returns
    -------
    ndarray of shape (viewers, films)
        R with each NaN replaced by its prediction, which may lie outside the rating scale.

    Examples
    --------
    >>> from math import nan
    >>> from linalg_core import complete_ratings
    >>> R = [[1, 2, 1, 2], [2, 4, 2, 4], [1, 2, 1, 2], [2, 4, 2, nan]]
    >>> complete_ratings(R, k=1)[3].round()
    array([2., 4., 2., 4.])
    """
    ratings = as_floats(R, blanks=True)
    return np.where(np.isnan(ratings), predict_ratings(ratings, k).fit, ratings)


def predict_ratings(ratings: Floats, k: int) -> Predictions:
    known = ~np.isnan(ratings)
    if k < 1:
        raise InputError("rank_range", k=k, low=1, high=min(ratings.shape))
    if not known.any():
        raise InputError("no_ratings")
    fit, penalty, converged = ridge_fit(ratings, k)
    predicted, scale = ~known & _linked(known), rating_scale(ratings)
    shown = np.where(predicted, fit.clip(*scale), ratings)
    return Predictions(fit, shown, predicted, scale, penalty, converged)


def rating_scale(ratings: Floats) -> tuple[float, float]:
    low, high = float(np.nanmin(ratings)), float(np.nanmax(ratings))
    fitting = (scale for scale in _USUAL_SCALES if scale[0] <= low and 1 < high <= scale[1])
    return next(fitting, (low, high if high > low else low + (abs(low) or 1)))


def off_the_scale(ratings: Floats) -> Mask:
    """The few ratings, if any, that lie outside a usual scale which holds all the others."""
    known = np.count_nonzero(~np.isnan(ratings))
    for top in _TOPS:
        outside = (ratings < 0) | (ratings > top)
        if outside.sum() <= max(1, _MOST_SLIPS * known) and 2 * outside.sum() < known:
            return outside
    return np.zeros(ratings.shape, dtype=bool)


def _linked(known: Mask) -> Mask:
    """Cells whose viewer and film are joined by a chain of well-rated viewers and films."""
    while True:
        viewers, films = (known.sum(axis, keepdims=True) >= RATINGS_NEEDED for axis in (1, 0))
        enough = known & viewers & films
        if (enough == known).all():
            break
        known = enough
    for _ in range(len(known).bit_length()):
        paths = known.astype(float)
        known = np.linalg.multi_dot([paths, paths.T, paths]) > 0
    return known
