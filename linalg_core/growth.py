"""Aᵏx without rescaling: whether it explodes or dies."""

from dataclasses import dataclass

import numpy as np

from linalg_core.eigenparts import reach_of
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats, length, unit
from linalg_core.numerics.reach import kept_within
from linalg_core.numerics.tolerances import LAST_DIGITS
from linalg_core.power_method import Outcome, PowerRun

STEPS = 80
# Lengths that agree to this many places of their logarithms tie, and the first is the peak.
_PEAK_PLACES = 12


@dataclass(frozen=True, eq=False)
class Orbit:
    directions: Floats
    log_growth: Floats
    """log₁₀ of ‖Aᵏx‖/‖x‖, since the lengths themselves can overflow."""
    start_length: float

    @property
    def points(self) -> Floats:
        """The first iterates, while they can still be drawn beside the start."""
        count = int(np.argmax(np.append(self.log_growth > 3, True)))
        return self.start_length * self.directions[:count] * 10 ** self.log_growth[:count, None]


def orbit(run: PowerRun, start: Matrix) -> Orbit:
    matrix = run.spectrum.matrix
    reach, directions, logs = reach_of(run.spectrum, start), [run.iterates[0]], [0.0]
    for _ in range(run.steps if run.outcome is Outcome.VANISHED else STEPS):
        image = kept_within(reach, matrix.floats @ directions[-1])
        if not image.any():
            break
        directions.append(unit(image))
        logs.append(logs[-1] + np.log10(length(image)))
    return Orbit(np.array(directions), np.array(logs), length(start.floats))


def passing_peak(run: PowerRun, path: Orbit) -> int | None:
    """The step at which an orbit that dies in the end is longest, if it grows first."""
    peak = int(path.log_growth.round(_PEAK_PLACES).argmax())
    return peak if fate(run) == "dies" and 0.01 < path.log_growth[peak] < 300 else None


def long_run_rate(run: PowerRun) -> float:
    """The spectral radius, unless the start misses the eigenvalues of that size."""
    return abs(run.leaders[0].value)


def fate(run: PowerRun) -> str:
    """In the long run, from this start: explodes, dies or balanced."""
    rate = long_run_rate(run)
    if rate > 1 + LAST_DIGITS:
        return "explodes"
    if rate < 1 - LAST_DIGITS:
        return "dies"
    return "balanced"
