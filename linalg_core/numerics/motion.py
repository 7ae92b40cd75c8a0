"""A 2×2 or 3×3 matrix as a run of moves that can be watched.

Blending I into a rotation would shrink the plane on the way, so turns go by angle, and a
reflection is a move of its own.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK

_ONE = np.eye(2)
_QUARTER_TURN = np.array([[0.0, -1.0], [1.0, 0.0]])
_MIRROR = np.diag([1.0, -1.0])
# Past this condition number of the eigenvectors, rounding would show in a path through them.
_TOO_SKEWED = 1e8


@dataclass(frozen=True, eq=False)
class Move:
    kind: Literal["stretch", "flip", "turn"]
    matrix: Floats
    """Where a stretch or flip ends; for a turn, its quarter turn J, with J² = −I."""
    factor: str = ""
    angle: float = 0.0
    growth: float = 1.0


@dataclass(frozen=True, eq=False)
class SpaceMove:
    kind: Literal["stretch", "flip", "turn"]
    factor: str
    path: list[Floats]
    """The product of all the moves so far, in small steps from this one's start to its end."""
    angle: float = 0.0
    """Anticlockwise, as seen from the tip of the axis."""
    axis: Floats | None = None


def eigen_moves(result: Eigen) -> list[Move]:
    """From I to A, with every real eigenline staying put while it stretches."""
    a, (high, low) = result.matrix.floats, result.values
    if high.imag:
        quarter = (a - high.real * _ONE) / high.imag
        return [Move("turn", quarter, angle=float(np.angle(high)), growth=float(abs(high)))]
    if low >= 0:
        return [Move("stretch", a)]
    if high < 0:
        return [Move("stretch", -a), Move("turn", _QUARTER_TURN, angle=np.pi)]
    flip = _ONE - 2 * (a - high * _ONE) / (low - high)
    return [Move("stretch", flip @ a), Move("flip", flip)]


def basis_moves(basis: Floats) -> list[Move]:
    """A 2×2 P with a positive determinant as a stretch and a turn, so that nothing flattens."""
    (a, b), (c, d) = basis
    angle = float(np.arctan2(c - b, a + d))
    back = np.cos(angle) * _ONE - np.sin(angle) * _QUARTER_TURN
    return [Move("stretch", back @ basis), Move("turn", _QUARTER_TURN, angle=angle)]


def middle_move(middle: Floats) -> Move:
    """A 2×2 diagonal D, or a C = [[a, −b], [b, a]], in one move."""
    value = complex(*middle[:, 0])
    if not value.imag:
        return Move("stretch", middle)
    return Move("turn", _QUARTER_TURN, angle=float(np.angle(value)), growth=abs(value))


def factor_moves(factors: dict[str, Floats]) -> list[Move]:
    """Orthogonal, diagonal and orthogonal factors, by name, in the order they act."""
    (first, before), (middle, diagonal), (last, after) = factors.items()
    moves = [*_orthogonal_moves(before, first), Move("stretch", np.abs(diagonal), middle)]
    signs = _signs(diagonal.diagonal())
    if (signs < 0).all():
        moves.append(Move("turn", _QUARTER_TURN, middle, np.pi))
    elif (signs < 0).any():
        moves.append(Move("flip", np.diag(signs), middle))
    return moves + _orthogonal_moves(after, last)


def _signs(stretches: Floats) -> Floats:
    """A zero takes whichever sign saves a reflection: two minus signs are a half turn."""
    signs = np.where(stretches < 0, -1.0, 1.0)
    if signs.prod() < 0 and not stretches.all():
        signs[np.abs(stretches).argmin()] = -1.0
    return signs


def _orthogonal_moves(q: Floats, factor: str) -> list[Move]:
    turn = Move("turn", _QUARTER_TURN, factor, float(np.arctan2(q[1, 0], q[0, 0])))
    return [turn] if np.linalg.det(q) > 0 else [Move("flip", _MIRROR, factor), turn]


def path_in_space(result: Eigen, steps: int) -> list[Floats]:
    """Matrices from I to a 3×3 A that all keep its eigenspaces. A complex pair goes by angle."""
    a, values, vectors = result.matrix.floats, result.values, result.vectors
    if not values.imag.any() or np.linalg.cond(vectors) > _TOO_SKEWED:
        return _blend(a, steps)
    times, undo = np.linspace(0, 1, steps + 1)[1:-1], np.linalg.inv(vectors)
    stretches = [[v**t if v.imag else 1 - t + t * v for v in values] for t in times]
    return [np.eye(3), *(((vectors * each) @ undo).real for each in stretches), a]


def factors_in_space(factors: dict[str, Floats], steps: int) -> list[SpaceMove]:
    """As `factor_moves`, with two or three rows and columns. A plane is the floor of space."""
    (first, before), (middle, diagonal), (last, after) = factors.items()
    stretches = np.pad(diagonal.diagonal(), (0, 3 - min(diagonal.shape)))
    moves = _orthogonal_in_space(before, first, steps)
    moves.append(SpaceMove("stretch", middle, _blend(np.diag(np.abs(stretches)), steps)))
    signs = _signs(stretches)
    if signs.prod() < 0:
        mirror = np.ones(3)
        mirror[signs.argmin()] = -1.0
        moves.append(SpaceMove("flip", middle, _blend(np.diag(mirror), steps)))
        signs = signs * mirror
    if (signs < 0).any():
        moves.append(SpaceMove("turn", middle, *_turn(np.diag(signs), steps)))
    moves += _orthogonal_in_space(after, last, steps)
    for index in range(1, len(moves)):
        so_far = moves[index - 1].path[-1]
        moves[index] = replace(moves[index], path=[step @ so_far for step in moves[index].path])
    return moves


def _orthogonal_in_space(q: Floats, factor: str, steps: int) -> list[SpaceMove]:
    padded, mirror = np.eye(3), np.diag([1.0, -1.0, 1.0])
    padded[: len(q), : len(q)] = q
    if np.linalg.det(q) > 0:
        return [SpaceMove("turn", factor, *_turn(padded, steps))]
    return [
        SpaceMove("flip", factor, _blend(mirror, steps)),
        SpaceMove("turn", factor, *_turn(padded @ mirror, steps)),
    ]


def _blend(matrix: Floats, steps: int) -> list[Floats]:
    return [(1 - t) * np.eye(3) + t * matrix for t in np.linspace(0, 1, steps + 1)]


def _turn(rotation: Floats, steps: int) -> tuple[list[Floats], float, Floats]:
    """The path, by Rodrigues' formula, with the rotation's angle and its axis.

    The axis points upwards, so that a rotation of the floor has the angle that it has in the plane.
    """
    one = np.eye(3)
    axis = np.linalg.svd(rotation - one)[2][-1]
    axis = np.where(np.abs(axis) < LAST_DIGITS_OF_LONG_WORK, 0, axis)
    axis = axis * np.sign(axis[axis != 0][-1])
    quarter = np.cross(one, axis)
    angle = np.arctan2(np.sum(quarter * rotation), rotation.trace() - 1)
    angles = np.linspace(0, angle, steps + 1)
    path = [one + np.sin(a) * quarter + (1 - np.cos(a)) * quarter @ quarter for a in angles]
    return path, float(angle), axis
