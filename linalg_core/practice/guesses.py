"""How far a prediction was from the truth."""

from itertools import permutations

import numpy as np

from linalg_core.numerics.arrays import Floats

# About where a photo stops looking smeared.
CLEAR_DECIBELS = 25


def angles_off(guessed: Floats, true: Floats) -> list[float]:
    """Degrees between lines through the origin, paired so that the total is least."""

    def between(a: Floats, b: Floats) -> float:
        return float(np.degrees(np.arctan2(abs(a[0] * b[1] - a[1] * b[0]), abs(a @ b))))

    fewer, more = sorted((list(guessed), list(true)), key=len)
    return min((list(map(between, fewer, order)) for order in permutations(more)), key=sum)


def rank_when_clear(singular_values: Floats, numbers: int) -> int:
    """The least rank whose PSNR, before rounding to grey levels, reaches CLEAR_DECIBELS."""
    squares = (singular_values**2).sum(axis=1)
    allowed = numbers * 255**2 / 10 ** (CLEAR_DECIBELS / 10)
    return int(np.argmax(squares.sum() - np.cumsum(squares) <= allowed)) + 1
