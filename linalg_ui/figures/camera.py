"""Where a 3D figure is seen from, how it fills its frame, and where its names go.

The projection is orthographic, so the place of every point on the screen is known here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from linalg_core.numerics.arrays import Floats, largest_entry, unit
from linalg_ui.figures import palette

# Names are placed for a phone's frame, in pixels. A larger frame only moves them apart.
_FRAME = 340
_LETTER = np.array([10, 22])
_FILLED = 0.86
_SIDES = np.array([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])
_GAPS = (7, 18, 32)
_HALO = ", ".join([f"0 0 3px {palette.PAPER}"] * 4)


@dataclass(frozen=True, eq=False)
class Label:
    at: Floats
    text: str
    colour: str
    moment: str = ""
    """Either "start" or "end", if it belongs to only that end of an animation."""


@dataclass(frozen=True)
class Eye:
    """In degrees: round from the x axis, and up from the floor."""

    azimuth: float
    elevation: float

    @property
    def axes(self) -> Floats:
        """In rows: to the right, up, and towards the viewer."""
        around, above = np.radians([self.azimuth, self.elevation])
        right = np.array([-np.sin(around), np.cos(around), 0])
        towards = np.append(
            np.cos(above) * np.array([np.cos(around), np.sin(around)]), np.sin(above)
        )
        return np.array([right, np.cross(towards, right), towards])

    def camera(self, distance: float) -> dict[str, Any]:
        place = dict(zip("xyz", (distance * self.axes[2]).tolist(), strict=True))
        return {"eye": place, "projection": {"type": "orthographic"}}


def clearest_eye(directions: Sequence[Floats]) -> Eye:
    """The view in which no two of these, nor of the axes, come near to hiding one another."""
    lines = [unit(direction) for direction in directions if direction.any()]
    normals = [np.cross(a, b) for a, b in combinations(lines, 2)]
    planes = np.array([unit(normal) for normal in normals if np.abs(normal).max() > 0.01])

    def clearness(eye: Eye) -> float:
        towards = eye.axes[2]
        least_open = np.abs(planes.reshape(-1, 3) @ towards).min(initial=1)
        shortest = min((np.linalg.norm(np.cross(line, towards)) for line in lines), default=1)
        return float(least_open * shortest * np.abs(towards[:2]).min() ** 0.3)

    eyes = [Eye(around, above) for above in (22, 32) for around in range(-170, 20, 10)]
    return max(eyes, key=clearness)


def framed(
    content: Floats, eye: Eye, labels: Sequence[Label] = (), lines: Sequence[Floats] = ()
) -> dict[str, Any]:
    """A scene with equal, unseen axes, in which the points of `content` fill a square.

    Labels keep off one another, and off `lines`, each of which is a pair of ends.
    """
    seen = content @ eye.axes.T
    centre = (seen.min(axis=0) + seen.max(axis=0)) / 2 @ eye.axes
    half_frame = np.ptp(seen[:, :2], axis=0).max() / 2 / _FILLED
    reach = 2 * max(half_frame, largest_entry(content - centre))  # Plotly cuts what is beyond it
    side = float(2 * reach / half_frame)  # to Plotly, the frame is 2 high
    to_pixels = eye.axes[:2].T * _FRAME / 2 / half_frame
    hidden = {
        f"{name}axis": {
            "range": [middle - reach, middle + reach],
            "visible": False,
            "showspikes": False,
        }
        for name, middle in zip("xyz", centre.tolist(), strict=True)
    }
    return {
        **hidden,
        "aspectmode": "manual",
        "aspectratio": dict.fromkeys("xyz", side),
        "camera": eye.camera(side),
        "dragmode": "turntable",
        "annotations": _placed(labels, lines, centre, to_pixels),
    }


def _placed(
    labels: Sequence[Label], lines: Sequence[Floats], centre: Floats, to_pixels: Floats
) -> list[dict[str, Any]]:
    ink = np.vstack([np.empty((0, 3)), *(np.linspace(start, end, 40) for start, end in lines)])
    ink = (ink - centre) @ to_pixels
    sides, gaps = np.tile(_SIDES, (len(_GAPS), 1)), np.repeat(_GAPS, len(_SIDES))
    taken: list[tuple[Floats, Floats, str]] = []
    annotations = []
    for label in labels:
        letters = sum(2 if east_asian_width(letter) == "W" else 1 for letter in label.text)
        half = _LETTER * (letters + 0.5, 1) / 2
        spots = (label.at - centre) @ to_pixels + sides * (gaps[:, None] + half)
        # Crossing a line is a blemish; covering a name, or leaving the frame, loses one.
        costs = gaps / 4 + (np.abs(spots[:, None] - ink) < half).all(axis=2).sum(axis=1)
        costs += 100 * (np.abs(spots) + half > _FRAME / 2).any(axis=1)
        costs -= sides @ (label.at @ to_pixels) / np.linalg.norm(sides, axis=1) / _FRAME  # outwards
        for spot, other_half, moment in taken:
            if {moment, label.moment} != {"start", "end"}:
                costs += 100 * (np.abs(spots - spot) < half + other_half).all(axis=1)
        best = int(costs.argmin())
        taken.append((spots[best], half, label.moment))
        annotations.append(_annotation(label, sides[best], int(gaps[best])))
    return annotations


def _annotation(label: Label, side: Sequence[int], gap: int) -> dict[str, Any]:
    """Held by its near edge, so that larger type grows away from the point."""
    across, up = map(int, side)
    return {
        **dict(zip("xyz", label.at.tolist(), strict=True)),
        "text": f"<b>{label.text}</b>",
        "name": label.moment,
        "visible": label.moment != "start",
        "font": {"color": label.colour, "size": 18, "shadow": _HALO},
        "showarrow": False,
        "borderpad": 0,
        "xanchor": ("right", "center", "left")[across + 1],
        "yanchor": ("top", "middle", "bottom")[up + 1],
        "xshift": across * gap,
        "yshift": up * gap,
    }
