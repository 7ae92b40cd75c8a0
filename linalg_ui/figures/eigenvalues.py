"""Eigenvalues on a graph or in the complex plane, and eigenvectors too long to be arrows."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.eigen import Eigen
from linalg_core.eigen.determinant import Window, determinant_at
from linalg_core.eigen.discs import gershgorin_discs
from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, axis, count_axis, curve, figure, plane, scatter
from linalg_ui.text import t
from linalg_ui.writing.notation import eigenvalue_places, number, subscript

_ROOMY = 6
_CIRCLE = np.exp(1j * np.linspace(0, 2 * np.pi, 61))


def complex_plane(result: Eigen, *, height: int, discs: bool = False) -> go.Figure:
    values = np.array([s.value for s in result.spaces], dtype=complex)
    traces: list[Trace] = []
    if 0.05 < result.spectral_radius < 20 and not discs:
        traces.append(curve(_points(_CIRCLE), palette.REFERENCE.chart, 1, "dot", hoverinfo="skip"))
    if discs:
        fill = {"fill": "toself", "fillcolor": palette.INPUT_WASH, "hoverinfo": "skip"}
        centres, radii = gershgorin_discs(result.matrix.floats)
        for centre, radius in zip(centres, radii, strict=True):
            traces.append(
                curve(_points(centre + radius * _CIRCLE), palette.INPUT.chart, 1.5, **fill)
            )
        marker = {"symbol": "cross-thin-open", "color": palette.INPUT.chart, "size": 9}
        edges = np.array([(centres - 1.1 * radii).min(), (centres + 1.1 * radii).max()])
        traces.append(scatter(_points(edges), opacity=0, hoverinfo="skip"))
        traces.append(scatter(_points(centres), marker=marker, hoverinfo="x"))
    if len(values) == 2 and values[0].imag:
        traces += _turn_and_scale(values[0])
    traces.append(_markers(result))
    return figure(traces, height=height, **plane(t("eigen.real"), t("eigen.imaginary")))


def determinant_graph(result: Eigen, window: Window, *, height: int) -> go.Figure:
    """det(A − λI) against λ, for eigenvalues that are all real."""
    shifts = np.linspace(window.left, window.right, 241)
    points = np.column_stack([shifts, determinant_at(result, shifts)])
    roots = _markers(result) | {"textposition": _clear_of_the_curve(result)}
    return figure(
        [curve(points, palette.OUTPUT.chart, 2.5, hoverinfo="skip"), roots],
        height=height,
        xaxis=axis("λ", range=[window.left, window.right]),
        yaxis=axis("det(A − λI)", range=[window.bottom, window.top]),
    )


def _clear_of_the_curve(result: Eigen) -> list[str]:
    """Where each root's name goes: on a side where the determinant is negative, or else below."""
    places = []
    for space in result.spaces:
        # To the right of a root, each eigenvalue up to it makes one factor λᵢ − λ negative.
        negatives = sum(s.multiplicity for s in result.spaces if s.value.real <= space.value.real)
        if negatives % 2:
            places.append("top right")
        else:
            places.append("top left" if space.multiplicity % 2 else "bottom center")
    return places


def eigenvector_bars(result: Eigen) -> go.Figure:
    """A row of bars for each eigenvector. A complex pair has the real and the imaginary part."""
    size = result.matrix.shape[0]
    names: list[str] = []
    traces: list[Trace] = []
    places = eigenvalue_places(result)
    for index, space in enumerate(result.spaces):
        name = f"λ{subscript(index + 1)} = {number(space.value, places)}"
        if not space.is_real:
            part = t("eigen.real" if space.value.imag > 0 else "eigen.imaginary")
            name += f"<br>{part}" if size <= _ROOMY else f" ({part})"
        for vector in space.basis.T:
            shown = vector.imag if space.value.imag < 0 else vector.real
            bars = {
                "type": "bar",
                "x": np.arange(1, size + 1),
                "y": 0.44 * shown / largest_entry(vector),
                "base": -len(names),
                "marker": {"color": palette.direction(index).chart},
                "hovertext": [number(entry) for entry in vector],
                "hoverinfo": "text",
                "showlegend": False,
            }
            traces.append(bars)
            names.append(name)
    rows = {"tickvals": [-row for row in range(len(names))], "ticktext": names}
    lines = {"showgrid": True, "gridcolor": palette.GRID, "zeroline": False}
    return figure(
        traces,
        height=500,
        barmode="overlay",
        bargap=0.6,
        xaxis=count_axis(t("eigen.entry"), size),
        yaxis=axis(range=[0.5 - len(names), 0.5], **rows, **lines),
    )


def _markers(result: Eigen) -> Trace:
    values = np.array([s.value for s in result.spaces], dtype=complex)
    names = [f"λ{subscript(index + 1)}" for index in range(len(values))]
    return scatter(
        _points(values),
        "markers+text" if len(values) <= 12 else "markers",
        text=[
            f"{name} (×{space.multiplicity})" if space.multiplicity > 1 else name
            for name, space in zip(names, result.spaces, strict=True)
        ],
        textposition="top center",
        hovertext=[f"{name} = {number(value)}" for name, value in zip(names, values, strict=True)],
        hoverinfo="text",
        cliponaxis=False,
        marker={"size": 13, "color": [palette.direction(i).chart for i in range(len(values))]},
    )


def _points(values: np.ndarray) -> Floats:
    return np.column_stack([values.real, values.imag])


def _turn_and_scale(value: complex) -> list[Trace]:
    """The modulus as a radius and the argument as an arc."""
    arc = 0.35 * abs(value) * np.exp(1j * np.linspace(0, np.angle(value), 20))
    colour = palette.direction(0).chart
    angle = [f" {number(np.degrees(np.angle(value)), 1)}°"]
    return [
        curve(_points(np.array([0, value])), colour, 2, hoverinfo="skip"),
        curve(_points(arc), colour, 1.5, hoverinfo="skip"),
        scatter(
            _points(arc[10:11]), "text", text=angle, textposition="middle right", hoverinfo="skip"
        ),
    ]
