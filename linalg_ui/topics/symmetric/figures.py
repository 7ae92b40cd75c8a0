"""The surface and the contours of a quadratic form."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry, length
from linalg_core.symmetric import QuadraticForm
from linalg_ui.figures import palette
from linalg_ui.figures.base import curve, figure, plane, scatter
from linalg_ui.figures.solids import space
from linalg_ui.text import t
from linalg_ui.writing.notation import number, point, subscript


def surface(form: QuadraticForm) -> go.Figure:
    centre, reach = _view(form)
    radii, angles = np.meshgrid(np.linspace(0, reach, 12), np.linspace(0, 2 * np.pi, 41))
    points = centre + np.stack([radii * np.cos(angles), radii * np.sin(angles)], axis=-1)
    heights = form.on_plane(points)
    bowl = {
        "type": "surface",
        "x": points[..., 0],
        "y": points[..., 1],
        "z": heights,
        "colorscale": palette.SIGNED_SCALE,
        "cmin": -largest_entry(heights),
        "cmax": largest_entry(heights),
        "opacity": 0.9,
        "showscale": False,
        "hoverinfo": "skip",
    }
    traces = [bowl]
    for place, _, symbol in _landmarks(form):
        marker = {"color": palette.INK, "size": 4, "symbol": symbol}
        traces.append(scatter(np.array([[*place, form.on_plane(place)]]), marker=marker))
    for colour, _, direction in _axes(form):
        line = centre + np.outer(np.linspace(-reach, reach, 25), direction)
        traces.append(
            curve(np.column_stack([line, form.on_plane(line)]), colour, 7, hoverinfo="skip")
        )
    scene = space([*_titles(form), "f"]) | {
        "aspectmode": "manual",
        "aspectratio": {"x": 1, "y": 1, "z": 0.8},
    }
    return figure(traces, height=420, scene=scene)


def contours(form: QuadraticForm, *, height: int) -> go.Figure:
    centre, reach = _view(form)
    x, y = (middle + np.linspace(-reach, reach, 41) for middle in centre)
    heights = form.on_plane(np.stack(np.meshgrid(x, y), axis=-1))
    levels = {
        "type": "contour",
        "x": x,
        "y": y,
        "z": heights,
        "ncontours": 14,
        "contours": {
            "coloring": "none",
            "showlabels": True,
            "labelfont": {"color": palette.REFERENCE.chart},
        },
        "line": {"color": palette.REFERENCE.chart, "width": 1.2},
        "showlegend": False,
        "hovertemplate": "f = %{z:.3~g}<extra></extra>",
    }
    traces = [levels] if heights.any() else []
    for (colour, name, direction), dash in zip(_axes(form), ("solid", "dash"), strict=True):
        ends = centre + np.outer([-reach, reach], direction) / np.abs(direction).max()
        traces.append(curve(ends, colour, 3, dash, name=name, hoverinfo="skip"))
    if form.gradient.any():
        for place, name, symbol in _landmarks(form):
            marker = {"color": palette.INK, "size": 10, "symbol": symbol}
            traces.append(scatter(place[None], marker=marker, name=name))
    return figure(traces, height=height, **plane(*_titles(form), constrain="domain"))


def _landmarks(form: QuadraticForm) -> list[tuple[Floats, str, str]]:
    """The place, name and symbol of the origin and the level point, where the plane holds them."""
    landmarks, level = [], form.level_point
    if not form.offset.any():
        landmarks.append((np.zeros(2), t("symmetric.origin"), "circle"))
    if level is not None and level.any():
        name = f"∇f = 0: {point(level)}" if len(level) <= 4 else "∇f = 0"
        landmarks.append((level @ form.plane, name, "diamond"))
    return landmarks


def _view(form: QuadraticForm) -> tuple[Floats, float]:
    level = form.level_point
    centre = np.zeros(2) if level is None else level @ form.plane
    return centre, max(2.0, 1.5 * length(centre))


def _titles(form: QuadraticForm) -> tuple[str, str]:
    size = len(form.gradient)
    return ("x₁", "x₂") if size == 2 else ("q₁", f"q{subscript(size)}")


def _axes(form: QuadraticForm) -> list[tuple[str, str, Floats]]:
    spaces, vectors = form.spectrum.spaces, form.spectrum.vectors
    return [
        (palette.direction(index).chart, f"λ = {number(spaces[index].value)}", vector @ form.plane)
        for index, vector in ((0, vectors[:, 0]), (len(spaces) - 1, vectors[:, -1]))
    ]
