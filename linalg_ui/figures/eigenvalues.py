"""Eigenvalues in the complex plane, and what a 3×3 matrix does to the sphere."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.eigen import Eigen
from linalg_core.eigen.discs import gershgorin_discs
from linalg_core.numerics.arrays import Floats
from linalg_core.numerics.motion import drawing_scale, path_in_space
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, curve, figure, plane, player, scatter
from linalg_ui.figures.solids import patch, sheet, solid, space, sphere
from linalg_ui.text import t
from linalg_ui.writing.notation import number, subscript

_FRAMES = 12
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
    names = [f"λ{subscript(index + 1)}" for index in range(len(values))]
    traces.append(
        scatter(
            _points(values),
            "markers+text" if len(values) <= 12 else "markers",
            text=[
                n + f" (×{s.multiplicity})" * (s.multiplicity > 1)
                for n, s in zip(names, result.spaces, strict=True)
            ],
            textposition="top center",
            hovertext=[
                f"{name} = {number(value)}" for name, value in zip(names, values, strict=True)
            ],
            hoverinfo="text",
            cliponaxis=False,
            marker={"size": 13, "color": [palette.direction(i).chart for i in range(len(values))]},
        )
    )
    return figure(traces, height=height, **plane(t("eigen.real"), t("eigen.imaginary")))


def ellipsoid(result: Eigen) -> go.Figure:
    scale, ball = drawing_scale(result.matrix.floats), sphere()
    path = path_in_space(result.matrix.floats / scale, _FRAMES)
    reach = 1.15 * max(float(np.linalg.norm(path[-1], 2)), 1)

    traces = [*solid(ball @ path[-1].T), sheet(ball, palette.INPUT.chart, 0.3)]
    for index, eigenspace in enumerate(result.spaces):
        colour, vectors = palette.direction(index).chart, eigenspace.basis.T
        name = f"λ{subscript(index + 1)} = {number(eigenspace.value)}"
        if eigenspace.is_real and eigenspace.dimension == 1:
            traces.append(curve(np.outer([-reach, reach], vectors[0]), colour, 8, name=name))
        elif eigenspace.dimension == 2 or eigenspace.value.imag > 0:
            spanning = (
                vectors if eigenspace.is_real else np.array([vectors[0].real, vectors[0].imag])
            )
            sides = 0.7 * reach * np.linalg.qr(spanning.T)[0].T
            kind = "eigenplane" if eigenspace.is_real else "turning_plane"
            legend = {"name": t(f"eigen.{kind}", value=name), "showlegend": True}
            traces.append(patch(sides, colour) | legend)
    frames = [
        {"name": str(i), "data": solid(ball @ m.T), "traces": [0, 1]} for i, m in enumerate(path)
    ]
    last = "A" if scale == 1 else f"A ÷ {number(scale)}"
    return figure(
        traces,
        height=540,
        frames=frames,
        scene=space("xyz", reach),
        **player(["I", *[""] * (_FRAMES - 1), last], active=_FRAMES, milliseconds=110),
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
