"""A room's ratings as a map, on which those who like the same films stand together."""

from dataclasses import dataclass

import numpy as np

from linalg_core.applications.completion import RATINGS_NEEDED, predict_ratings
from linalg_core.numerics.arrays import Floats
from linalg_core.pca import pca

# The overall level, and the two tastes of the map.
_RANK = 3


@dataclass(frozen=True, eq=False)
class Tastes:
    viewers: Floats
    """A place for each row; NaN for one with too few ratings."""
    films: Floats
    """A viewer who stands further along a film's direction likes it more than the room does."""
    recommended: dict[int, tuple[int, float]]
    """For each row that has one, an unrated film and its predicted rating."""


def map_of_tastes(ratings: Floats) -> Tastes | None:
    """The first two principal components of the ratings, with each blank predicted."""
    placed = np.isfinite(ratings).sum(axis=1) >= RATINGS_NEEDED
    rated = np.isfinite(ratings[placed]).any(axis=0)
    if placed.sum() < 2:
        return None
    known = ratings[np.ix_(placed, rated)]
    guesses = predict_ratings(known, min(_RANK, *known.shape))
    components = pca(np.where(np.isnan(guesses.shown), np.nanmean(known, axis=0), guesses.shown))
    viewers, films = np.full((len(ratings), 2), np.nan), np.zeros((ratings.shape[1], 2))
    viewers[placed], films[rated] = components.scores[:, :2], components.components[:2].T
    rows, columns = np.flatnonzero(placed), np.flatnonzero(rated)
    recommended = {
        int(rows[viewer]): (int(columns[film]), float(guesses.shown[viewer, film]))
        for viewer, film in guesses.recommendations().items()
    }
    return Tastes(viewers, films, recommended)
