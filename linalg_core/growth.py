"""Aᵏx without rescaling: whether it explodes or dies, and what kind of point the origin is."""

from itertools import accumulate, islice

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.eigen.long_run import beyond_circle
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats, length
from linalg_core.power_method import Forecast, Outcome, PowerRun, power_iterates

STEPS = 80
# Lengths that agree to this many places of their logarithms tie, and the first is the peak.
_PEAK_PLACES = 12
# A trajectory that gets this many times as far out as it started would leave a plain window.
_FAR = 4


def log_growth(run: PowerRun, start: Matrix) -> Floats:
    """log₁₀ of ‖Aᵏx‖/‖x‖ while it is not zero, since the lengths themselves can overflow."""
    A = Forecast(run.spectrum, start).confined(run.spectrum.matrix.floats)
    steps = run.steps if run.outcome is Outcome.VANISHED else STEPS
    factors = [length(A @ x) for x in islice(power_iterates(A, start.floats[0]), steps)]
    return np.cumsum(np.log10([1.0, *filter(None, factors)]))


def passing_peak(run: PowerRun, logs: Floats) -> int | None:
    """The step at which an orbit that dies in the end is longest, if it grows first."""
    peak = int(logs.round(_PEAK_PLACES).argmax())
    return peak if fate(run) == "dies" and 0.01 < logs[peak] < 300 else None


def excursion(spectrum: Eigen) -> list[float] | None:
    """How large each coordinate gets from the unit circle, where an attractor first throws far."""
    if max(map(beyond_circle, spectrum.spaces)) >= 0 or not spectrum.spectral_radius:
        return None
    powers = accumulate([spectrum.matrix.floats] * STEPS, np.matmul)
    reach = np.hypot.reduce(list(powers), axis=2).max(axis=0, initial=1)
    return reach.tolist() if reach.max() > _FAR else None


def long_run_rate(run: PowerRun) -> float:
    """The spectral radius, unless the start misses the eigenvalues of that size."""
    return abs(run.leaders[0].value)


def degree(run: PowerRun) -> int:
    """The power of k in the long-run law ‖Aᵏx‖ ≈ C kᵈ rateᵏ. For a shear it is 1."""
    return run.in_play[run.leaders[0]] - 1


def fate(run: PowerRun) -> str:
    """In the long run, from this start: explodes, drifts (as a power of k), balanced or dies."""
    if side := max(map(beyond_circle, run.leaders)):
        return "explodes" if side > 0 else "dies"
    return "drifts" if degree(run) else "balanced"


def origin(spectrum: Eigen) -> str:
    """Name the origin as a fixed point of x ← Ax.

    Parameters
    ----------
    spectrum : Eigen
        The eigenvalues of A, from `eigen`.

    Returns
    -------
    str
        "attractor", "repeller", "saddle" or "nilpotent"; in the plane, a complex pair gives
        "spiral_in", "spiral_out" or "centre". A real |λ| = 1 in the plane gives "identity",
        "half_turn", "reflection", "shear", "flipping_shear", or a line of "fixed" or "flipping"
        points that "attracts" or "repels", as in "fixed_attracts". At any other size, an
        eigenvalue with |λ| = 1 gives "border".

    Examples
    --------
    >>> from linalg_core import eigen
    >>> origin(eigen("2,0;0,1/2")), origin(eigen("0.6,-0.8;0.8,0.6")), origin(eigen("1,1;0,1"))
    ('saddle', 'centre', 'shear')
    """
    spaces, is_plane = spectrum.spaces, spectrum.matrix.shape[0] == 2
    sides = [beyond_circle(space) for space in spaces]
    if not spectrum.spectral_radius:
        return "nilpotent"
    if is_plane and not spaces[0].is_real:
        return {-1: "spiral_in", 0: "centre", 1: "spiral_out"}[sides[0]]
    if all(sides):
        return "saddle" if len(set(sides)) > 1 else "repeller" if sides[0] > 0 else "attractor"
    if not is_plane:
        return "border"
    flips = spaces[sides.index(0)].value.real < 0
    if any(sides):
        return f"{'flipping' if flips else 'fixed'}_{'repels' if sum(sides) > 0 else 'attracts'}"
    if len(spaces) == 2:
        return "reflection"
    if spectrum.diagonalizable:
        return "half_turn" if flips else "identity"
    return "flipping_shear" if flips else "shear"
