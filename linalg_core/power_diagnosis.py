"""When a run of the power method may stop, how it ended, and why."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen import Eigen, Eigenspace
from linalg_core.eigenparts import reach_of
from linalg_core.errors import InputError
from linalg_core.matrix import as_vector
from linalg_core.numerics.arrays import Floats, length, without_noise
from linalg_core.numerics.tolerances import LAST_DIGITS

# Converged means that the direction and the estimate are both this close.
TOLERANCE = 1e-8
_FEWEST_STEPS = 3


class Outcome(StrEnum):
    """How a run of the power method ended. Each member equals its name in lower case.

    Attributes
    ----------
    CONVERGED
        The direction and the estimate are both within 10⁻⁸ of a dominant eigenpair.
    MISSED_DOMINANT
        The start has no component along a dominant eigenvector, so the run cannot find one.
    NO_DOMINANT
        Different eigenvalues tie for the largest magnitude, so the direction never settles.
    SLOW
        The run is converging, but the steps ran out first.
    VANISHED
        Ax became zero, so there is no next direction.

    Examples
    --------
    >>> from linalg_core import power_method
    >>> print(power_method([[0, -1], [1, 0]], start=[1, 0]).outcome)
    no_dominant
    """

    CONVERGED = "converged"
    MISSED_DOMINANT = "missed_dominant"
    NO_DOMINANT = "no_dominant"
    SLOW = "slow"
    VANISHED = "vanished"


@dataclass(frozen=True, eq=False)
class PowerRun:
    """A run of `power_method` or `inverse_power_method`.

    Attributes
    ----------
    iterates : ndarray of shape (steps + 1, n)
        The unit vectors in rows, with the start first.
    estimates : ndarray of shape (steps + 1,)
        The Rayleigh quotient xᵀAx of each iterate, which estimates the eigenvalue.
    outcome : Outcome
        How the run ended.
    spectrum : Eigen
        The true eigenvalues and eigenvectors of A.
    dominant : tuple of Eigenspace
        The eigenvalues of largest magnitude or, with a shift, those nearest to it.
    in_play : Counter of Eigenspace
        Those that the start has a component along, each with the length of its Jordan chain.
    leaders : tuple of Eigenspace
        Those in play whose components grow fastest.
    vector_errors : ndarray of shape (steps + 1,)
        The sine of each iterate's angle to the leader's eigenspace. With no single leader, it is
        the sine of the angle by which the next step turns the iterate.
    estimate_errors : ndarray of shape (steps + 1,)
        Each estimate's error, relative to the leader or, with a shift, to A's largest entry if
        that is larger. It is empty if there is no single leader.
    rate : float or None
        The factor by which a step shrinks the error: |λ₂/λ₁| among the eigenvalues in play. It is
        1 where a Jordan chain makes the error fall as 1/k, and None with no single leader.

    Examples
    --------
    >>> from linalg_core import power_method
    >>> run = power_method([[2, 1], [1, 2]], start=[1, 0])
    >>> run.estimates[:4].round(3).tolist(), round(run.rate, 3)
    ([2.0, 2.8, 2.976, 2.997], 0.333)
    """

    iterates: Floats
    estimates: Floats
    outcome: Outcome
    spectrum: Eigen
    dominant: tuple[Eigenspace, ...]
    in_play: Counter[Eigenspace]
    leaders: tuple[Eigenspace, ...]
    vector_errors: Floats
    estimate_errors: Floats
    rate: float | None

    @property
    def steps(self) -> int:
        """The number of multiplications that the run took."""
        return len(self.iterates) - 1


class _Errors(NamedTuple):
    vector: float
    estimate: float

    @property
    def are_small(self) -> bool:
        return max(self) <= TOLERANCE


class Diagnosis:
    """Where the iterates must go, by the eigenvalues.

    They cannot say so themselves: a slow run moves as little in a step as a finished one.
    """

    def __init__(self, spectrum: Eigen, start: ArrayLike) -> None:
        x0 = as_vector(start, spectrum.matrix.shape[0])
        if not x0.floats.any():
            raise InputError("zero_vector")
        self.spectrum, self.A, self.start = spectrum, spectrum.matrix.floats, x0.floats[0]
        self.reach = reach_of(spectrum, x0)
        self.in_play = _eigenvalues_in_play(spectrum, self.reach)
        # A Jordan chain of length m brings a factor k^(m − 1), which decides a tie.
        tied = self.strongest(self.in_play)
        longest = max(self.in_play[space] for space in tied)
        self.leaders = tuple(space for space in tied if self.in_play[space] == longest)
        self.vanishes = not self.gain(self.leaders[0])
        # The eigenspace that x tends to, if there is one.
        self.goal = self.leaders[0] if len(self.leaders) == 1 and not self.vanishes else None
        self._coordinates = np.linalg.pinv(self.leaders[0].basis)

    def gain(self, space: Eigenspace) -> float:
        """By how much one step lengthens the component in this eigenspace."""
        return abs(space.value)

    def strongest(self, spaces: Iterable[Eigenspace]) -> tuple[Eigenspace, ...]:
        """Those with the largest gain."""
        top = max(spaces, key=self.gain)
        return tuple(space for space in spaces if space is top or _ties(space, top))

    def estimate_scale(self, goal: Eigenspace) -> float:
        """What the estimate's error is measured against."""
        return abs(goal.value)

    def confined(self, matrix: Floats) -> Floats:
        """Projected, so that rounding cannot add a component that the start does not have."""
        if self.reach.shape[1] == len(matrix):
            return matrix
        projection = self.reach @ self.reach.T
        return projection @ matrix @ projection

    def follow(self, iterates: Iterable[Floats], matrix: Floats, steps: int) -> PowerRun:
        """Takes this matrix's iterates until they have arrived, and says how it went."""
        if self.vanishes:  # past the last non-zero one, rounding would be scaled to a unit vector
            steps = min(steps, self.reach.shape[1] - 1)
        seen, errors = [], []
        for x in islice(iterates, steps + 1):
            seen.append(without_noise(x))
            errors.append(self._errors(seen[-1], matrix @ seen[-1]))
            # A start that is an eigenvector takes a few steps too, to be seen standing still.
            if len(seen) > _FEWEST_STEPS and errors[-1].are_small:
                break
        dominant = self.strongest(self.spectrum.spaces)
        vector_errors, estimate_errors = np.array(errors).T
        return PowerRun(
            iterates=np.array(seen),
            estimates=_rayleigh_quotients(self.A, np.array(seen)),
            outcome=self._outcome(dominant, errors[-1]),
            spectrum=self.spectrum,
            dominant=dominant,
            in_play=self.in_play,
            leaders=self.leaders,
            vector_errors=vector_errors,
            estimate_errors=estimate_errors if self.goal else np.empty(0),
            rate=self._rate(self.goal) if self.goal else None,
        )

    def _errors(self, x: Floats, image: Floats) -> _Errors:
        """With no goal, how far x turns in a step, and an estimate that counts as wholly wrong."""
        if (goal := self.goal) is None:
            turn = length(image - (x @ image) * x) / length(image) if image.any() else 0.0
            return _Errors(turn, 1.0)
        along = goal.basis @ (self._coordinates @ x)
        miss = float(abs(x @ self.A @ x - goal.value))
        return _Errors(length(x - along), miss / self.estimate_scale(goal))

    def _outcome(self, dominant: tuple[Eigenspace, ...], last: _Errors) -> Outcome:
        if self.vanishes:
            return Outcome.VANISHED
        if self.leaders[0] not in dominant:
            return Outcome.MISSED_DOMINANT
        if self.goal is None:
            return Outcome.NO_DOMINANT
        return Outcome.CONVERGED if last.are_small else Outcome.SLOW

    def _rate(self, goal: Eigenspace) -> float:
        if self.in_play[goal] > 1:
            return 1.0
        others = (self.gain(space) for space in self.in_play if space is not goal)
        return max(others, default=0.0) / self.gain(goal)


def _rayleigh_quotients(A: Floats, rows: Floats) -> Floats:
    """xᵀAx for each unit row x. Where its terms cancel, as for a quarter turn, it is exactly 0."""
    quotients: Floats = np.einsum("ki,ij,kj->k", rows, A, rows)
    term_sizes = np.einsum("ki,ij,kj->k", abs(rows), abs(A), abs(rows))
    quotients[np.abs(quotients) <= LAST_DIGITS * term_sizes] = 0.0
    return quotients


def _eigenvalues_in_play(spectrum: Eigen, reach: Floats) -> Counter[Eigenspace]:
    """Those of A on the reachable space; one that recurs marks a Jordan chain."""
    found = unused = [space for space in spectrum.spaces for _ in range(space.multiplicity)]
    if reach.shape[1] < len(unused):
        found = [
            unused.pop(int(np.argmin([abs(space.value - value) for space in unused])))
            for value in np.linalg.eigvals(reach.T @ spectrum.matrix.floats @ reach)
        ]
    longest = Counter({s: s.multiplicity - s.dimension + 1 for s in spectrum.spaces})
    return longest & Counter(found)


def _ties(space: Eigenspace, top: Eigenspace) -> bool:
    if space.is_real and top.is_real and (space.value.real > 0) == (top.value.real > 0):
        return False  # different real values of one sign cannot tie, however close they are
    return abs(space.value) >= abs(top.value) * (1 - LAST_DIGITS)
