"""The power method, with a verdict on how it ended and why."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.matrix import Matrix, as_matrix, as_square, as_vector
from linalg_core.numerics.arrays import Floats, largest_entry, length, unit, without_noise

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
    first = as_vector(start, matrix.shape[0])
    if not first.floats.any():
        raise InputError("zero_vector")
    spectrum, a = eigen(matrix), matrix.floats
    reach = reachable_space(matrix, first)
    in_play = _eigenvalues_in_play(spectrum, reach)
    leaders = _largest(in_play)
    leader = leaders[0] if len(leaders) == 1 else None
    vanishes = leader is not None and leader.value == 0
    if vanishes:
        steps = min(steps, reach.shape[1] - 1)

    iterates, errors = [unit(first.floats[0])], list[tuple[float, float]]()
    while True:
        errors.append(_errors(a, iterates[-1], leader))
        settled = leader is not None and max(errors[-1]) <= TOLERANCE
        # Projecting keeps rounding from adding a component that the start does not have.
        image = reach @ (reach.T @ (a @ iterates[-1]))
        if len(iterates) > steps or (settled and len(iterates) > _FEWEST_STEPS) or not image.any():
            break
        iterates.append(without_noise(unit(image)))

    if vanishes:
        outcome = Outcome.VANISHED
    elif leaders[0] not in _largest(list(spectrum.spaces)):
        outcome = Outcome.MISSED_DOMINANT
    elif leader is None:
        outcome = Outcome.NO_DOMINANT
    else:
        outcome = Outcome.CONVERGED if settled else Outcome.SLOW
    xs = np.array(iterates)
    estimates = np.einsum("ki,ij,kj->k", xs, a, xs)
    noise_scale = np.einsum("ki,ij,kj->k", abs(xs), abs(a), abs(xs))
    estimates[np.abs(estimates) <= 1e-14 * noise_scale] = 0.0
    vector_errors, estimate_errors = np.array(errors).T
    return PowerRun(
        xs,
        estimates,
        outcome,
        spectrum,
        leaders,
        vector_errors,
        estimate_errors if leader and not vanishes else np.empty(0),
        _rate(leader, in_play) if leader and not vanishes else None,
    )


def reachable_space(matrix: Matrix, start: Matrix) -> Floats:
    """An orthonormal basis, in columns, of the span of x, Ax, A²x, ..."""
    size = matrix.shape[0]
    together = as_matrix(np.vstack([matrix.numbers, start.numbers]))
    if matrix.exact is not None and start.exact is not None and together.exact is not None:
        chain = [start.exact[0]]
        for _ in range(size - 1):
            chain.append(matrix.exact @ chain[-1])
        reduced, pivots = elimination.reduce_rows(np.array(chain))
        rows = [elimination.to_direction(row) for row in reduced[: len(pivots)]]
        return np.asarray(np.linalg.qr(np.array(rows).T)[0])
    a, basis = matrix.floats / largest_entry(matrix.floats), unit(start.floats[0])[:, None]
    while basis.shape[1] < size:
        new = a @ basis[:, -1]
        for _ in range(2):
            new = new - basis @ (basis.T @ new)
        if length(new) <= 1e-12 * length(np.abs(a) @ np.abs(basis[:, -1])):
            break
        basis = np.column_stack([basis, unit(new)])
    return basis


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
    return tuple(
        space
        for space in dict.fromkeys(spaces)
        if space is top
        or (
            abs(space.value) >= abs(top.value) * (1 - 1e-14)
            # Different real values of one sign cannot tie, however close they are.
            and not (
                space.is_real and top.is_real and (space.value.real > 0) == (top.value.real > 0)
            )
        )
    )


def _errors(a: Floats, x: Floats, leader: Eigenspace | None) -> tuple[float, float]:
    image = a @ x
    if leader is None or leader.value == 0:
        return (length(image - (x @ image) * x) / length(image) if image.any() else 0.0), 1.0
    along = leader.basis @ np.linalg.lstsq(leader.basis, x, rcond=None)[0]
    return length(x - along), float(abs(x @ image / leader.value - 1))


def _rate(leader: Eigenspace, in_play: list[Eigenspace]) -> float:
    others = list(in_play)
    others.remove(leader)
    return max((abs(space.value / leader.value) for space in others), default=0.0)
