"""Names beside points, moved along leader lines until they cover nothing else."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import as_text, plane

_MOST_LABELS = 60
_LONGEST = 18
_HALF_HEIGHT = 9
_TURNS = np.radians([0, 180, 45, -45, 135, -135, 90, -90])
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_GAPS = (7, 20, 36, 54, 74)


def labelled_plane(
    titles: tuple[str, str],
    labels: Sequence[tuple[Floats, str, str]],
    obstacles: Floats,
    pixels: tuple[int, int],
) -> dict[str, Any]:
    """A layout with equal axes and an annotation for each (point, name, colour).

    `pixels` is the least size that the plot is expected to have; on a larger one they still fit.
    """
    everything = np.vstack([obstacles, np.zeros((1, 2))])
    low, high = everything.min(axis=0), everything.max(axis=0)
    scale = float(
        np.min(
            (np.array(pixels) - (110, 50)) / np.maximum(high - low, 1e-9 * np.ptp(everything) or 1)
        )
    )
    centre, half_view = (low + high) / 2, np.array(pixels) / 2
    centres, halves = (obstacles - centre) * scale, np.full(obstacles.shape, 5.0)
    annotations = []
    for point, name, colour in labels[:_MOST_LABELS]:
        width = sum(14 if ord(letter) > 0x1100 else 7 for letter in name[:_LONGEST])
        half, anchor = np.array([width / 2 + 2, _HALF_HEIGHT]), (point - centre) * scale
        offsets = np.vstack(
            [gap * _DIRECTIONS + np.sign(_DIRECTIONS.round(6)) * half for gap in _GAPS]
        )
        spots = anchor + offsets
        clashes = (np.abs(spots[:, None] - centres) < half + halves).all(axis=2)
        # Covering a point is a blemish; covering a name loses it.
        costs = clashes[:, : len(obstacles)].sum(axis=1) + 40 * clashes[:, len(obstacles) :].sum(
            axis=1
        )
        best = int(np.argmin(costs + 30 * (np.abs(spots) + half > half_view).any(axis=1)))
        centres, halves = np.vstack([centres, spots[best]]), np.vstack([halves, half])
        annotations.append(
            {
                "x": point[0],
                "y": point[1],
                "ax": offsets[best, 0],
                "ay": -offsets[best, 1],
                "text": as_text(name, _LONGEST),
                "font": {"color": colour, "size": 14},
                "arrowcolor": colour,
                "arrowwidth": 0.8,
                "arrowhead": 0,
                "borderpad": 0,
                "bgcolor": palette.PAPER,
                "opacity": 0.9,
                "standoff": 4,
            }
        )
    layout = plane(*titles)
    for name, middle, reach in zip(("xaxis", "yaxis"), centre, half_view / scale, strict=True):
        layout[name]["range"] = [middle - reach, middle + reach]
    return layout | {"annotations": annotations}
