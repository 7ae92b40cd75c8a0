"""The surface and the contours of a quadratic form."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry, length
from linalg_core.symmetric import QuadraticForm
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, curve, figure, plane, scatter
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.solids import sheet, space_figure, wire
from linalg_ui.text import t
from linalg_ui.writing.notation import number, point, subscript

# Spokes, and rings as shares of their length. The small chart is sent with every edit, so it has
# few, and they crowd where the surface bends most.
_FINE, _COARSE = (72, np.linspace(0, 1, 15)), (32, np.array([0, 0.11, 0.23, 0.38, 0.56, 0.77, 1]))
# How many times as long as wide the surface may be.
_LONGEST = 2.5
_HEIGHT = 1.45
# A place is sent as `_UNIT * place + _MIDDLE`, which is short as a whole number that is positive.
_UNIT, _MIDDLE = 2000, 6000
_SHADES = [[0, "#e07b28"], [0.5, "#e4e7ec"], [1, "#2b83d0"]]


def surface(form: QuadraticForm, *, named: bool = False) -> go.Figure:
    """f along its eigenvectors, so that every shape is seen from its telling side.

    It is cut off where Σ|λ|y² is constant. Over a disc, a bowl's rim would wave like a saddle's.
    components/space/quadric.js redraws the first five traces during a drag.
    """
    axes, values = _axes(form), form.spectrum.values[[0, -1]]
    count, rings = _FINE if named else _COARSE
    angles, quarter = np.linspace(0, 2 * np.pi, count + 1), count // 4
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    steepness = directions**2 @ np.abs(values / (largest_entry(values) or 1))
    radii = 1 / np.maximum(np.sqrt(steepness), np.abs(directions).max(axis=1) / _LONGEST)
    radii /= np.sqrt(radii[0] * radii[quarter])  # every shape covers about the same ground
    spokes = (directions * radii[:, None])[:, None] * rings[:, None]
    centre, reach = _view(form)
    reach /= radii.min()
    to_plane = reach * np.array([direction for _, _, direction in axes])
    heights = form.on_plane(centre + spokes @ to_plane)
    middle, span = (heights.max() + heights.min()) / 2, np.ptp(heights) or 1

    def lifted(points: Floats) -> Floats:
        height = _HEIGHT * ((form.on_plane(centre + points @ to_plane) - middle) / span)
        return np.round(_UNIT * np.concatenate([points, height[..., None]], axis=-1) + _MIDDLE)

    grid = lifted(spokes)
    shading = {
        "colorscale": _SHADES,
        "cmid": grid[0, 0, 2],
        "lighting": {"ambient": 0.72, "diffuse": 0.45, "specular": 0.1},
    }
    skin = sheet(grid, "", 0.88) | shading
    levels = {"start": _MIDDLE - _UNIT, "end": _MIDDLE + _UNIT, "size": 0.16 * _UNIT}
    skin["contours"]["z"] |= {"show": True, "color": "#7d8794", **levels}
    traces, labels = [skin, wire(grid[:, -1], palette.REFERENCE.chart, 4)], []
    for (colour, name, _), spoke in zip(axes, (0, quarter), strict=True):
        cut = np.vstack([grid[spoke + 2 * quarter, ::-1], grid[spoke]])
        traces.append(wire(cut, colour, 10))
        labels.append(Label(cut[0 if spoke else -1], name, colour))
    for place, name, symbol in _landmarks(form):
        spot = lifted((place - centre) @ to_plane.T / reach / reach)
        marker = {"color": palette.INK, "size": 5, "symbol": symbol}
        traces.append(scatter(spot[None], marker=marker))
        if form.gradient.any():
            labels.append(Label(spot, name, palette.INK))

    traces = [_in_whole_numbers(trace) for trace in traces]
    eye = Eye(-64 if values[0] > 0 else -26, 27)  # along a valley or a ridge, not across it
    if named:
        rim = list(np.stack([grid[:-3:3, -1], grid[3::3, -1]], axis=1))
        return space_figure(traces, framed(grid.reshape(-1, 3), eye, labels, rim), hovermode=False)
    shape = {
        "spokes": count,
        "rings": rings.tolist(),
        "longest": _LONGEST,
        "height": _HEIGHT,
        "unit": _UNIT,
        "middle": _MIDDLE,
    }
    meta = None if form.gradient.any() else shape  # a slope would move the centre too
    room = 1.4 * _UNIT * eye.axes[:2]  # for whichever shape a drag may make of it
    scene = framed(_MIDDLE + np.vstack([room, -room]), eye)
    return space_figure(traces, scene, hovermode=False, meta=meta)


def _in_whole_numbers(trace: Trace) -> Trace:
    """Two bytes each. Those of a trace that says `hoverinfo: skip` would be sent as floats."""
    return trace | {name: trace[name].astype(np.int16) for name in "xyz"} | {"hoverinfo": None}


def contours(form: QuadraticForm, *, named: bool) -> go.Figure:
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
    return figure(traces, height=500, showlegend=named, **plane(*_titles(form), constrain="domain"))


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
