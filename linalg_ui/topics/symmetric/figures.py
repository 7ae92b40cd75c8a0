"""The surface and the contours of a quadratic form."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry, length
from linalg_core.symmetric import QuadraticForm
from linalg_ui.figures import palette
from linalg_ui.figures.base import curve, figure, plane, scatter
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.solids import sheet, space_figure, wire
from linalg_ui.text import t
from linalg_ui.writing.notation import number, point, subscript

_ANGLES = np.linspace(0, 2 * np.pi, 73)
_DIRECTIONS = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_RINGS = np.linspace(0, 1, 15)
# How many times as long as wide the surface may be.
_LONGEST = 2.5
_HEIGHT = 1.45
_SHADES = [[0, "#e07b28"], [0.5, "#e4e7ec"], [1, "#2b83d0"]]


def surface(form: QuadraticForm, *, named: bool = False) -> go.Figure:
    """f along its eigenvectors, so that every shape is seen from its telling side.

    It is cut off where Σ|λ|y² is constant. Over a disc, a bowl's rim would wave like a saddle's.
    components/space/quadric.js redraws the first five traces during a drag.
    """
    axes, values = _axes(form), form.spectrum.values[[0, -1]]
    steepness = _DIRECTIONS**2 @ np.abs(values / (largest_entry(values) or 1))
    radii = 1 / np.maximum(np.sqrt(steepness), np.abs(_DIRECTIONS).max(axis=1) / _LONGEST)
    quarter = len(radii) // 4
    radii /= np.sqrt(radii[0] * radii[quarter])  # every shape covers about the same ground
    spokes = (_DIRECTIONS * radii[:, None])[:, None] * _RINGS[:, None]
    centre, reach = _view(form)
    reach /= radii.min()
    to_plane = reach * np.array([direction for _, _, direction in axes])
    heights = form.on_plane(centre + spokes @ to_plane)
    middle, span = (heights.max() + heights.min()) / 2, np.ptp(heights) or 1

    def lifted(points: Floats) -> Floats:
        height = _HEIGHT * ((form.on_plane(centre + points @ to_plane) - middle) / span)
        return np.concatenate([points, height[..., None]], axis=-1)

    grid = lifted(spokes)
    shading = {
        "colorscale": _SHADES,
        "cmid": grid[0, 0, 2],
        "lighting": {"ambient": 0.72, "diffuse": 0.45, "specular": 0.1},
    }
    skin = sheet(grid, "", 0.88) | shading
    skin["contours"]["z"] |= {"show": True, "color": "#7d8794", "start": -1, "end": 1, "size": 0.16}
    traces, labels = [skin, wire(grid[:, -1], palette.REFERENCE.chart, 4)], []
    for (colour, name, _), spoke in zip(axes, (0, quarter), strict=True):
        cut = np.vstack([grid[spoke + 2 * quarter, ::-1], grid[spoke]])
        traces.append(wire(cut, colour, 10))
        labels.append(Label(cut[0 if spoke else -1], name, colour))
    for place, name, symbol in _landmarks(form):
        spot = lifted((place - centre) @ to_plane.T / reach / reach)
        marker = {"color": palette.INK, "size": 5, "symbol": symbol}
        traces.append(scatter(spot[None], marker=marker, hoverinfo="skip"))
        if form.gradient.any():
            labels.append(Label(spot, name, palette.INK))

    eye = Eye(-64 if values[0] > 0 else -26, 27)  # along a valley or a ridge, not across it
    if named:
        rim = list(np.stack([grid[:-3:3, -1], grid[3::3, -1]], axis=1))
        return space_figure(traces, framed(grid.reshape(-1, 3), eye, labels, rim), hovermode=False)
    shape = {
        "directions": _DIRECTIONS.round(5).tolist(),
        "rings": _RINGS.round(5).tolist(),
        "longest": _LONGEST,
        "height": _HEIGHT,
    }
    meta = None if form.gradient.any() else shape  # a slope would move the centre too
    room = 1.4 * eye.axes[:2]  # for whichever shape a drag may make of it
    return space_figure(traces, framed(np.vstack([room, -room]), eye), hovermode=False, meta=meta)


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
