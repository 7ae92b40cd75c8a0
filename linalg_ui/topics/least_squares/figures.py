"""The geometry of least squares, its residuals, and its error by degree."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core import svd
from linalg_core.least_squares import LeastSquares
from linalg_core.numerics.arrays import Floats, largest_entry, length, unit
from linalg_ui.figures import palette
from linalg_ui.figures.base import (
    Trace,
    as_text,
    axis,
    count_axis,
    curve,
    figure,
    scatter,
    segments,
    series,
)
from linalg_ui.figures.points import drawn_rows, grouped_points
from linalg_ui.figures.solids import patch, ray, space
from linalg_ui.figures.spectrum import marker_at
from linalg_ui.text import t
from linalg_ui.writing.notation import subscript


def column_space(a: Floats, result: LeastSquares) -> go.Figure:
    """For three rows: b, its projection, and the right angle between them."""
    b, p, r = result.fitted + result.residuals, result.fitted, result.residuals
    reach = 1.15 * (length(b) or largest_entry(a))
    basis, colour = svd(a).u.T, palette.direction(0).chart
    legend: Trace = {"name": t("least_squares.column_space"), "showlegend": True}
    traces = []
    if result.rank == 2:
        traces.append(patch(0.8 * reach * basis[:2], colour) | legend)
    elif result.rank == 1:
        traces.append(curve(np.outer([-reach, reach], basis[0]), colour, 4, **legend))
    for index, column in enumerate(a.T[:3]):
        if 0 < largest_entry(column) * column.any() <= reach:
            traces.append(ray(column, colour, f"a{subscript(index + 1)}"))
    traces.append(ray(b, palette.INPUT.chart, "b" if r.any() else "b = p"))
    if r.any():
        traces.append(ray(p, palette.OUTPUT.chart, "p") | {"textposition": "bottom center"})
        traces.append(curve(np.array([p, b]), palette.INK, 6, name=t("least_squares.residual")))
    if r.any() and result.rank:
        side = min(0.1 * reach, length(r) / 2)
        along, up = side * (-unit(p) if p.any() else basis[0]), side * unit(r)
        traces.append(
            curve(p + np.array([along, along + up, up]), palette.INK, 4, hoverinfo="skip")
        )
    scene = space("xyz", reach)
    if r.any() and p.any():  # seen from the side, with the column space as the floor
        eye = np.cross(unit(p), unit(r)) + 0.35 * unit(r) + 0.2 * unit(p)
        camera = {
            "eye": dict(zip("xyz", eye, strict=True)),
            "up": dict(zip("xyz", unit(r), strict=True)),
        }
        hidden = {f"{name}axis": {"range": [-reach, reach], "visible": False} for name in "xyz"}
        scene |= {"camera": camera, "dragmode": "orbit", **hidden}
    return figure(traces, height=520, scene=scene)


def fitted_beside_b(result: LeastSquares) -> go.Figure:
    b, p = series(result.fitted + result.residuals), series(result.fitted)
    traces = [
        curve(segments(b, p), palette.OUTPUT.chart, 2, hoverinfo="skip"),
        scatter(b, name="b", marker={"color": palette.INPUT.chart, "size": 11}),
        scatter(
            p, name="p = Ax", marker={"color": palette.OUTPUT.chart, "size": 9, "symbol": "diamond"}
        ),
    ]
    return figure(
        traces, height=460, xaxis=count_axis(t("least_squares.row"), len(b)), yaxis=axis()
    )


def error_by_degree(errors: Floats, degree: int) -> go.Figure:
    """Rows of degree, error on the points, and error on a point left out."""
    traces = [
        curve(
            errors[:, [0, column]],
            colour.chart,
            2,
            dash,
            mode="lines+markers",
            name=t(f"least_squares.{name}"),
        )
        for column, colour, dash, name in (
            (1, palette.OUTPUT, "solid", "on_the_points"),
            (2, palette.Colour.VIOLET, "dash", "left_out"),
        )
    ]
    top = 2.2 * np.nanmax(errors[0, 1:]) or 1
    y = axis(t("least_squares.typical_gap"), range=[-0.04 * top, top])
    if (chosen := errors[degree, 2]) > top:  # the point of overfitting must stay in view
        y |= {"type": "log", "dtick": 1, "range": np.log10([top / 100, 3 * chosen])}
    return figure(
        traces,
        height=260,
        xaxis=count_axis(t("least_squares.degree"), len(errors)),
        yaxis=y,
        shapes=[marker_at(degree, "")],
    )


def against_fitted(
    result: LeastSquares, labels: Sequence[str], target: str, *, residuals: bool
) -> go.Figure:
    """The observed values, or the residuals, against the fitted ones."""
    rows, ends = (
        drawn_rows(len(result.fitted)),
        np.array([result.fitted.min(), result.fitted.max()]),
    )
    points = np.column_stack([result.fitted, result.residuals + result.fitted * (not residuals)])[
        rows
    ]
    traces = grouped_points(points, [labels[row] for row in rows.tolist()] if labels else [])
    traces.append(
        curve(
            np.column_stack([ends, ends * (not residuals)]),
            palette.OUTPUT.chart,
            2,
            hoverinfo="skip",
        )
    )
    y = axis(t("svd.residual") if residuals else as_text(target))
    return figure(
        traces, height=280 if residuals else 480, xaxis=axis(t("least_squares.fitted")), yaxis=y
    )
