"""Pieces of figures in three dimensions."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Array, Floats, length, unit
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, curve, figure, segments
from linalg_ui.figures.camera import Eye

ORIGIN = np.zeros(3)


def space_figure(traces: Sequence[Trace], scene: dict[str, Any], **layout: Any) -> go.Figure:
    return figure(traces, height=480, scene=scene, margin=dict.fromkeys("lrtb", 0), **layout)


def space(titles: Sequence[str], reach: float | Floats) -> dict[str, Any]:
    """A scene for data: equal, named axes, and no walls. `reach` may be one for each."""
    reaches = np.broadcast_to(reach, 3)
    reaches = np.maximum(reaches, reaches.max() / 4) if reaches.any() else np.ones(3)
    axes = {
        f"{name}axis": {
            "title": {"text": title},
            "range": [-limit, limit],
            "showgrid": False,
            "zeroline": False,
            "showticklabels": False,
            "showspikes": False,
            "showline": True,
            "linewidth": 4,
            "linecolor": palette.REFERENCE.chart,
        }
        for name, title, limit in zip("xyz", titles, reaches.tolist(), strict=True)
    }
    eye = Eye(-62, 20)
    sides = 1.5 * reaches / (np.abs(eye.axes[:2]) @ reaches).max()  # the rest is for the titles
    return {
        **axes,
        "aspectmode": "manual",
        "aspectratio": dict(zip("xyz", sides.tolist(), strict=True)),
        "camera": eye.camera(3),
        "dragmode": "turntable",
    }


def sheet(grid: Array, colour: str, opacity: float) -> Trace:
    """A surface of one colour; the last axis of `grid` is x, y, z."""
    fits = np.abs(grid).max() < 1e38  # short floats halve the message
    x, y, z = np.moveaxis(grid, -1, 0).astype(np.float32 if fits else float)
    return {
        "type": "surface",
        "x": x,
        "y": y,
        "z": z,
        "colorscale": [[0, colour], [1, colour]],
        "opacity": opacity,
        "lighting": {"ambient": 1, "diffuse": 0.2, "specular": 0},
        "showscale": False,
        "hoverinfo": "skip",
        "contours": {name: {"highlight": False} for name in "xyz"},
    }


def wire(points: Floats, colour: str, width: float) -> Trace:
    return curve(points.round(4), colour, width, hoverinfo="skip")


def arrow(tip: Floats, colour: str, head: float) -> list[Trace]:
    """A vector from the origin: its shaft, and a head that is `head` long if there is room."""
    along = min(head, 0.6 * length(tip)) * unit(tip) if tip.any() else tip
    cone = {
        "type": "cone",
        **{name: [value] for name, value in zip("xyzuvw", [*tip, *along], strict=True)},
        "anchor": "tip",
        "sizemode": "raw",
        "sizeref": 1,
        "colorscale": [[0, colour], [1, colour]],
        "lighting": {"ambient": 1, "diffuse": 0.15, "specular": 0},
        "showscale": False,
        "hoverinfo": "skip",
    }
    return [wire(np.array([ORIGIN, tip - along / 2]), colour, 8), cone]


def patch(sides: Floats, colour: str, centre: Floats = ORIGIN, opacity: float = 0.18) -> Trace:
    """The part of a plane between plus and minus each of two rows."""
    first, second = sides
    corners = [[centre + s * first + r * second for r in (-1, 1)] for s in (-1, 1)]
    return sheet(np.array(corners), colour, opacity)


def outline(sides: Floats, centre: Floats = ORIGIN) -> Floats:
    """The four edges of such a patch, each as a pair of corners."""
    corners = centre + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) @ sides
    return np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)


def ruling(sides: Floats, colour: str, centre: Floats = ORIGIN) -> Trace:
    """Grid lines on such a patch, which show how it lies."""
    marks = np.linspace(-1, 1, 7)[:, None]
    lines = [segments(marks * a - b, marks * a + b) for a, b in (sides, sides[::-1])]
    return wire(centre + np.vstack(lines), colour, 1.5) | {"opacity": 0.35}


def sphere() -> Floats:
    around, down = np.meshgrid(np.linspace(0, 2 * np.pi, 37), np.linspace(0, np.pi, 19))
    return np.stack(
        [np.cos(around) * np.sin(down), np.sin(around) * np.sin(down), np.cos(down)], -1
    )


def great_circles(axes: Floats) -> Floats:
    """The unit circle through each two of these orthonormal rows, as the points of one trace."""
    angles = np.append(np.linspace(0, 2 * np.pi, 61), np.nan)[:, None]
    pairs = [(0, 1)] if len(axes) == 2 else [(0, 1), (0, 2), (1, 2)]
    return np.vstack([np.cos(angles) * axes[i] + np.sin(angles) * axes[j] for i, j in pairs])
