"""Pieces of figures in three dimensions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from linalg_core.numerics.arrays import Array, Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, curve


def space(titles: Sequence[str], reach: float | None = None) -> dict[str, Any]:
    """A 3D scene with equal axes."""
    limits = {"range": [-reach, reach]} if reach else {}
    axes = {
        f"{name}axis": {"title": {"text": title}, "nticks": 5, "showspikes": False, **limits}
        for name, title in zip("xyz", titles, strict=True)
    }
    camera = {"eye": {"x": 1.5, "y": -1.1, "z": 0.7}, "center": {"z": -0.2}}
    return {
        **axes,
        "aspectmode": "cube" if reach else "data",
        "camera": camera,
        "dragmode": "turntable",
    }


def sheet(grid: Array, colour: str, opacity: float) -> Trace:
    """A surface of one colour; the last axis of `grid` is x, y, z."""
    x, y, z = np.moveaxis(grid, -1, 0).astype(np.float32)
    return {
        "type": "surface",
        "x": x,
        "y": y,
        "z": z,
        "colorscale": [[0, colour], [1, colour]],
        "opacity": opacity,
        "showscale": False,
        "hoverinfo": "skip",
        "contours": {name: {"highlight": False} for name in "xyz"},
    }


def solid(grid: Floats) -> list[Trace]:
    """The image of a sphere or disc: a wash of colour under its meridians."""
    meridians = np.pad(grid[:, :-1:3], ((0, 1), (0, 0), (0, 0)), constant_values=np.nan)
    wires = np.vstack([meridians.transpose(1, 0, 2).reshape(-1, 3), grid[len(grid) // 2]])
    colour = palette.OUTPUT.chart
    return [sheet(grid, colour, 0.25), curve(wires.round(3), colour, 2, hoverinfo="skip")]


def ray(tip: Floats, colour: str, label: str) -> Trace:
    """A vector in space, with a dot and its name at the tip."""
    ends = np.array([np.zeros(3), tip])
    return curve(
        ends,
        colour,
        7,
        mode="lines+markers+text",
        text=["", label],
        textfont={"color": palette.INK, "size": 18},
        marker={"size": [0, 9], "color": colour},
        hoverinfo="x+y+z",
    )


def patch(sides: Floats, colour: str) -> Trace:
    """The part of a plane between plus and minus each of two rows."""
    first, second = sides
    corners = [[s * first + r * second for r in (-1, 1)] for s in (-1, 1)]
    return sheet(np.array(corners), colour, 0.25)


def sphere() -> Floats:
    around, down = np.meshgrid(np.linspace(0, 2 * np.pi, 25), np.linspace(0, np.pi, 13))
    return np.stack(
        [np.cos(around) * np.sin(down), np.sin(around) * np.sin(down), np.cos(down)], -1
    )
