"""Many guesses of one number, arranged so that they can be seen together."""

from statistics import median_high, median_low

import numpy as np

from linalg_core.numerics.arrays import Floats

# Beyond this many typical deviations, a joker's million would squeeze everyone else into one pile.
_FAR_OUT = 7


def usual_range(guesses: Floats, truth: float | None) -> tuple[float, float]:
    """Holds the truth, and every guess that is not far out."""
    kept = [] if truth is None else [truth]
    if len(guesses):
        # Of two middle guesses the smaller, so that even one of two may be the joker's.
        middle = min(median_low(guesses), median_high(guesses), key=abs)
        deviations = np.abs(guesses - middle)
        # Where most agree, the common mistakes must still be seen at their places.
        reach = _FAR_OUT * (max(median_low(deviations), abs(middle) / 2) or 1)
        kept += list(guesses[deviations <= reach])
    low, high = min(kept, default=0.0), max(kept, default=0.0)
    room = 0 if high > low else abs(low) / 2 or 1
    return float(low - room), float(high + room)


def piles(guesses: Floats, low: float, high: float, count: int) -> tuple[Floats, Floats]:
    """The guesses in order, and how high each stands, from 1, among those of about its size."""
    ordered = np.sort(guesses)
    pile = np.round((ordered - low) / (high - low) * count)
    return ordered, np.arange(1.0, len(pile) + 1) - np.searchsorted(pile, pile)
