"""Names beside points, moved along leader lines until they cover no other name.

Python does not know how large a chart will be. The points move apart as it grows, while a name
keeps its size and its offset, so a place counts as free only if it is free at every size.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import as_text, enlarged, plane

_MOST_LABELS = 60
LONGEST_NAME = 18
_FONT_SIZE = 14
_MARKER_RADIUS = 6
# The part of the width and of the height that is kept for names.
_BORDER = (80, 60)
_TURNS = np.radians([0, 180, 90, -90, 45, -45, 135, -135, 20, -20, 160, -160, 70, -70, 110, -110])
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_GAPS = np.array([8, 16, 28, 42, 58, 76, 96, 120])
# What a place costs, in pixels of leader line.
_COVERS_A_POINT = 40
_COVERS_A_NAMED_POINT = 60
_CROSSES_A_NAME = 25
_POINTS_INWARDS = 30


def labelled_plane(
    titles: tuple[str, str],
    labels: Sequence[tuple[Floats, str, str]],
    obstacles: Floats,
    pixels: tuple[int, int],
) -> dict[str, Any]:
    """A layout with equal axes and an annotation for each (point, name, colour) that finds room.

    `pixels` is the least width and height of the plot, in which both points and names must fit.
    """
    zoom = 1.25 if enlarged.get() else 1
    everything = np.vstack([obstacles, np.zeros((1, 2))])
    span = np.maximum(np.ptp(everything, axis=0), 1e-9 * np.ptp(everything) or 1)
    scale = float(np.min((np.array(pixels) - _BORDER) / span))
    middle = (everything.min(axis=0) + everything.max(axis=0)) / 2
    named = np.reshape([point for point, _, _ in labels], (-1, 2))
    points, named_points = (
        _Boxes((each - middle) * scale, np.zeros(2), np.full(2, _MARKER_RADIUS * zoom))
        for each in (obstacles, named)
    )
    names = _Boxes(np.empty((0, 2)), np.empty((0, 2)), np.empty((0, 2)))
    frame, annotations = np.array(pixels) / 2, []
    for point, name, colour in labels[:_MOST_LABELS]:
        places = _places_around((point - middle) * scale, _half_size(name) * zoom)
        fits = (np.abs(places.anchor + places.offsets) + places.half <= frame).all(axis=1)
        free = np.flatnonzero(fits & (places.clashes(names) == 0))
        if len(free):
            best = int(free[np.argmin(_costs(places, free, point, points, named_points, names))])
            names = names.with_one_of(places, best)
            annotations.append(_annotation(point, name, colour, places.offsets[best]))
    return plane(*titles) | {"annotations": annotations}


class _Boxes:
    """Rectangles, each at a fixed offset from its anchor. In pixels, at the chart's least size."""

    def __init__(self, anchors: Floats, offsets: Floats, halves: Floats) -> None:
        self.anchors, self.offsets, self.halves = np.broadcast_arrays(anchors, offsets, halves)

    def with_one_of(self, places: "_Places", index: int) -> "_Boxes":
        return _Boxes(
            np.vstack([self.anchors, places.anchor]),
            np.vstack([self.offsets, places.offsets[index]]),
            np.vstack([self.halves, places.half]),
        )


class _Places(NamedTuple):
    """One rectangle at each of several offsets from its anchor."""

    anchor: Floats
    offsets: Floats
    half: Floats

    def clashes(self, other: _Boxes) -> NDArray[np.int64]:
        """How many of the others each overlaps, at the least size or any larger one."""
        apart = self.anchor - other.anchors
        apart[np.abs(apart) < 1e-9] = 1e-9
        # Along one axis they overlap while |growth × apart + offset| < reach.
        reach = np.copysign(self.half + other.halves, apart)
        first, last = (other.offsets - reach) / apart, (other.offsets + reach) / apart
        across, up = (self.offsets[:, [axis]] / apart[:, axis] for axis in (0, 1))
        start = np.maximum(first[:, 0] - across, first[:, 1] - up)
        end = np.minimum(last[:, 0] - across, last[:, 1] - up)
        counts: NDArray[np.int64] = (np.maximum(start, 1) < end).sum(axis=1)
        return counts


def _half_size(name: str) -> Floats:
    """In pixels, and on the generous side."""
    ems = sum(map(_width_in_ems, name[:LONGEST_NAME]))
    return np.array([_FONT_SIZE * ems / 2 + 3, 0.7 * _FONT_SIZE])


def _width_in_ems(letter: str) -> float:
    if ord(letter) > 0x1100:  # Korean, and other scripts of square letters
        return 1
    return 0.68 if letter.isupper() or letter in "mw" else 0.5


def _places_around(anchor: Floats, half: Floats) -> _Places:
    """In each direction, at each gap from the point to the name's edge."""
    to_edge = 1 / np.max(np.abs(_DIRECTIONS) / half, axis=1)
    offsets = (_GAPS[:, None] + to_edge)[:, :, None] * _DIRECTIONS
    return _Places(anchor, offsets.reshape(-1, 2), half)


def _costs(
    around: _Places,
    free: NDArray[np.int64],
    outwards: Floats,
    points: _Boxes,
    named_points: _Boxes,
    names: _Boxes,
) -> Floats:
    gap, direction = np.divmod(free, len(_DIRECTIONS))
    places = _Places(around.anchor, around.offsets[free], around.half)
    turns = _TURNS[direction] - np.arctan2(outwards[1], outwards[0])
    leaders = _Places(places.anchor, 0.4 * places.offsets, np.ones(2))
    costs: Floats = (
        _GAPS[gap]
        + _POINTS_INWARDS * (1 - np.cos(turns))
        + _COVERS_A_POINT * np.minimum(places.clashes(points), 2)
        + _COVERS_A_NAMED_POINT * places.clashes(named_points)
        + _CROSSES_A_NAME * leaders.clashes(names)
    )
    return costs


def _annotation(point: Floats, name: str, colour: str, offset: Floats) -> dict[str, Any]:
    return {
        "x": point[0],
        "y": point[1],
        "ax": round(offset[0], 1),
        "ay": round(-offset[1], 1),
        "text": as_text(name, LONGEST_NAME),
        "font": {"color": colour, "size": _FONT_SIZE},
        "arrowcolor": colour,
        "arrowwidth": 0.8,
        "arrowhead": 0,
        "borderpad": 0,
        "borderwidth": 0,
        "bgcolor": palette.PAPER,
        "opacity": 0.9,
        "standoff": 4,
    }
