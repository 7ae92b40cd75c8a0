"""The power method, with a verdict on how it ended and why."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.eigenparts import reach_of
from linalg_core.errors import InputError
from linalg_core.matrix import Matrix, as_square, as_vector
from linalg_core.numerics.arrays import Floats, length, unit, without_noise
from linalg_core.numerics.reach import kept_within
from linalg_core.numerics.tolerances import LAST_DIGITS

# Converged means that the direction and the estimate are both this close.
TOLERANCE = 1e-8
_FEWEST_STEPS = 3


class Outcome(StrEnum):
    CONVERGED = "converged"
    MISSED_DOMINANT = "missed_dominant"
    NO_DOMINANT = "no_dominant"
    SLOW = "slow"
    VANISHED = "vanished"


@dataclass(frozen=True, eq=False)
class PowerRun:
    iterates: Floats
    """Unit vectors in rows, the start first."""
    estimates: Floats
    outcome: Outcome
    spectrum: Eigen
    leaders: tuple[Eigenspace, ...]
    """The eigenvalues of largest magnitude among those the start has a component along."""
    vector_errors: Floats
    """The sine of the angle to the leader's eigenspace; with no single leader, the residual."""
    estimate_errors: Floats
    """Relative to the leader; empty with no single leader."""
    rate: float | None
    """|λ₂/λ₁| among the eigenvalues in play, or 1 where a Jordan chain makes it creep as 1/k."""

    @property
    def dominant(self) -> tuple[Eigenspace, ...]:
        return _largest(list(self.spectrum.spaces))

    @property
    def steps(self) -> int:
        return len(self.iterates) - 1


def power_method(A: ArrayLike, start: ArrayLike, steps: int = limits.POWER_STEPS) -> PowerRun:
    """Repeat x ← Ax/‖Ax‖ until x and its Rayleigh quotient settle, `steps` times at most."""
    matrix = as_square(A)
    x0 = _as_start(start, matrix.shape[0])
    spectrum = eigen(matrix)
    forecast = _Forecast(spectrum, reach_of(spectrum, x0))
    A, x = matrix.floats, unit(x0.floats[0])
    iterates, errors = [x], [forecast.errors(x)]
    while len(iterates) <= forecast.most_steps(steps) and not _may_stop(errors):
        y = kept_within(forecast.reach, A @ x)
        if not y.any():
            break
        x = without_noise(unit(y))
        iterates.append(x)
        errors.append(forecast.errors(x))
    return _report(np.array(iterates), errors, forecast)


def _as_start(start: ArrayLike, size: int) -> Matrix:
    x0 = as_vector(start, size)
    if not x0.floats.any():
        raise InputError("zero_vector")
    return x0


class _Errors(NamedTuple):
    vector: float
    estimate: float

    @property
    def are_small(self) -> bool:
        return max(self) <= TOLERANCE


def _may_stop(errors: list[_Errors]) -> bool:
    """A start that is an eigenvector already takes a few steps too, to be seen standing still."""
    return len(errors) > _FEWEST_STEPS and errors[-1].are_small


class _Forecast:
    """Where the iterates must go, by the eigenvalues.

    They cannot say so themselves: a slow run moves as little in a step as a finished one.
    """

    def __init__(self, spectrum: Eigen, reach: Floats) -> None:
        self.spectrum, self.reach = spectrum, reach
        self.in_play = _eigenvalues_in_play(spectrum, reach)
        self.leaders = _largest(self.in_play)
        self.vanishes = len(self.leaders) == 1 and self.leaders[0].value == 0
        # The eigenspace that x tends to, if there is one.
        self.goal = self.leaders[0] if len(self.leaders) == 1 and not self.vanishes else None
        self._coordinates = np.linalg.pinv(self.leaders[0].basis)

    def most_steps(self, asked: int) -> int:
        """Past the last non-zero iterate, rounding error would be scaled up to a unit vector."""
        if self.vanishes:
            return min(asked, int(self.reach.shape[1]) - 1)
        return asked

    def errors(self, x: Floats) -> _Errors:
        """With no goal, the residual of x, and an estimate that counts as wholly wrong."""
        y = self.spectrum.matrix.floats @ x
        if self.goal is None:
            return _Errors(length(y - (x @ y) * x) / length(y) if y.any() else 0.0, 1.0)
        along = self.goal.basis @ (self._coordinates @ x)
        return _Errors(length(x - along), float(abs(x @ y / self.goal.value - 1)))

    def outcome(self, last: _Errors) -> Outcome:
        if self.vanishes:
            return Outcome.VANISHED
        if self.leaders[0] not in _largest(list(self.spectrum.spaces)):
            return Outcome.MISSED_DOMINANT
        if self.goal is None:
            return Outcome.NO_DOMINANT
        return Outcome.CONVERGED if last.are_small else Outcome.SLOW

    @property
    def rate(self) -> float | None:
        if self.goal is None:
            return None
        others = list(self.in_play)
        others.remove(self.goal)
        return max((abs(space.value / self.goal.value) for space in others), default=0.0)


def _report(iterates: Floats, errors: list[_Errors], forecast: _Forecast) -> PowerRun:
    vector_errors, estimate_errors = np.array(errors).T
    return PowerRun(
        iterates=iterates,
        estimates=_rayleigh_quotients(forecast.spectrum.matrix.floats, iterates),
        outcome=forecast.outcome(errors[-1]),
        spectrum=forecast.spectrum,
        leaders=forecast.leaders,
        vector_errors=vector_errors,
        estimate_errors=estimate_errors if forecast.goal else np.empty(0),
        rate=forecast.rate,
    )


def _rayleigh_quotients(A: Floats, rows: Floats) -> Floats:
    """xᵀAx for each unit row x. Where its terms cancel, as for a quarter turn, it is exactly 0."""
    quotients: Floats = np.einsum("ki,ij,kj->k", rows, A, rows)
    term_sizes = np.einsum("ki,ij,kj->k", abs(rows), abs(A), abs(rows))
    quotients[np.abs(quotients) <= LAST_DIGITS * term_sizes] = 0.0
    return quotients


def _eigenvalues_in_play(spectrum: Eigen, reach: Floats) -> list[Eigenspace]:
    """Those of A on the reachable space; one that recurs marks a Jordan chain."""
    unused = [space for space in spectrum.spaces for _ in range(space.multiplicity)]
    if reach.shape[1] == len(unused):
        return unused
    return [
        unused.pop(int(np.argmin([abs(space.value - value) for space in unused])))
        for value in np.linalg.eigvals(reach.T @ spectrum.matrix.floats @ reach)
    ]


def _largest(spaces: list[Eigenspace]) -> tuple[Eigenspace, ...]:
    top = max(spaces, key=lambda space: abs(space.value))
    return tuple(space for space in dict.fromkeys(spaces) if space is top or _ties(space, top))


def _ties(space: Eigenspace, top: Eigenspace) -> bool:
    if space.is_real and top.is_real and (space.value.real > 0) == (top.value.real > 0):
        return False  # different real values of one sign cannot tie, however close they are
    return abs(space.value) >= abs(top.value) * (1 - LAST_DIGITS)
