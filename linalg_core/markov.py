"""Markov chains: where the probabilities end up, also when they cycle or the chain falls apart."""

from dataclasses import dataclass
from math import gcd, lcm

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.exact.elimination import identity
from linalg_core.matrix import Matrix, as_square
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.probabilities import nearest_sums

# A walk ends once its probabilities look steady to five decimals.
_LOOKS_STEADY = 5e-6
_FEWEST_STEPS, _CYCLING_STEPS = 3, 24


@dataclass(frozen=True, eq=False)
class Chain:
    moves: Array
    """Entry (i, j) is the chance of going from j to i. Exact where the matrix is."""
    by_rows: bool
    """Only the rows of the given matrix sum to 1, so `moves` is its transpose."""
    traps: tuple[tuple[int, ...], ...]
    """The closed classes: smallest sets of states that are never left. Each has a steady state."""
    period: int
    """After how many steps the long run repeats; 1 if it stands still."""
    ends: Array
    """Column j is the steady state of a start in j: the share of time spent in each state."""


@dataclass(frozen=True, eq=False)
class Walk:
    chain: Chain
    path: Floats
    """The probabilities at each step, in rows."""
    steady: Array
    settles: bool
    """Otherwise the probabilities cycle, and `steady` is their average."""

    @property
    def ending(self) -> str:
        if not self.settles:
            return "cycles"
        return "unique" if len(self.chain.traps) == 1 else "many"


def markov_chain(A: ArrayLike) -> Chain | None:
    """None unless the entries are probabilities whose columns, or else rows, sum to 1."""
    matrix = as_square(A)
    sums = nearest_sums(matrix)
    if matrix.shape[0] < 2 or (matrix.floats < 0).any() or sums.errors.any():
        return None
    moves = matrix.numbers.T if sums.by_rows else matrix.numbers
    if any(total != 1 for total in moves.sum(axis=0)):  # as with 0.3333333333333333
        moves = moves.astype(float)
    possible = moves.astype(float) > 0
    traps = _traps(possible)
    period = lcm(*(_period(possible, trap[0]) for trap in traps))
    return Chain(moves, sums.by_rows, traps, period, _ends(moves, traps))


def walk(chain: Chain, start: Matrix) -> Walk:
    """From the sizes of the start's entries, scaled to sum to 1."""
    weights = np.where(start.floats[0] < 0, -start.numbers[0], start.numbers[0])
    first, P = weights / weights.sum(), chain.moves.astype(float)
    ends = chain.ends
    if first.dtype != object or ends.dtype != object:
        first, ends = first.astype(float), ends.astype(float)
    # With one trap the start does not matter, so an inexact one costs no exactness.
    steady = chain.ends[:, 0] if len(chain.traps) == 1 else ends @ first
    path, goal = [first.astype(float)], steady.astype(float)
    settles = chain.period == 1 or np.allclose(_far_ahead(P, chain.period) @ path[0], goal, 0, 1e-9)
    for step in range(1, 1 + (limits.POWER_STEPS if settles else _CYCLING_STEPS)):
        path.append(P @ path[-1])
        if settles and step >= _FEWEST_STEPS and np.abs(path[-1] - goal).max() < _LOOKS_STEADY:
            break
    return Walk(chain, np.array(path), steady, settles)


def _traps(possible: Array) -> tuple[tuple[int, ...], ...]:
    """A state is in a trap if there is a way back from wherever it leads."""
    size = len(possible)
    leads = np.linalg.matrix_power(possible | np.eye(size, dtype=bool), size)
    trapped = [state for state in range(size) if leads[state, leads[:, state]].all()]
    return tuple(sorted({tuple(np.flatnonzero(leads[:, state]).tolist()) for state in trapped}))


def _period(possible: Array, state: int) -> int:
    """The common divisor of the times of return. A detour round any cycle takes under 3n steps."""
    here, period = possible[:, state], 0
    for time in range(1, 3 * len(possible)):
        if here[state]:
            period = gcd(period, time)
        here = possible @ here
    return period


def _ends(moves: Array, traps: tuple[tuple[int, ...], ...]) -> Array:
    """Pass on what each state outside the traps holds, until the traps hold it all."""
    size = len(moves)
    held = identity(size) if moves.dtype == object else np.eye(size)
    flows = np.hstack([moves, held])
    for state in sorted(set(range(size)).difference(*traps)):
        arriving = flows[state].copy()
        flows[state] = arriving * 0
        flows = flows + np.outer(flows[:, state] / flows[:, state].sum(), arriving)
    ends = flows[:, size:]
    for trap in map(list, traps):
        ends[trap] = np.outer(_steady(moves[np.ix_(trap, trap)]), ends[trap].sum(axis=0))
    return ends


def _steady(P: Array) -> Array:
    """Grassmann–Taksar–Heyman: bypass the last state. It never subtracts, so nothing cancels."""
    if len(P) == 1:
        return np.asarray(P[0] / P[0, 0])
    exits, entries = P[:-1, -1], P[-1, :-1]
    others = _steady(P[:-1, :-1] + np.outer(exits / exits.sum(), entries))
    weights = np.append(others * exits.sum(), entries @ others)
    return np.asarray(weights / weights.sum())


def _far_ahead(P: Floats, period: int) -> Floats:
    """Pᵏ for a huge multiple k of the period."""
    power = np.linalg.matrix_power(P, period)
    for _ in range(100):
        power = power @ power
        power /= power.sum(axis=0)
    return power
