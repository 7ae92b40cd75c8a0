"""The geometry of least squares, its residuals, and its error by degree."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core import svd
from linalg_core.least_squares import LeastSquares
from linalg_core.line_space import LineSpace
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
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.points import drawn_rows, grouped_points
from linalg_ui.figures.solids import ORIGIN, arrow, outline, patch, ruling, space_figure, wire
from linalg_ui.figures.spectrum import marker_at
from linalg_ui.text import t
from linalg_ui.writing.notation import number, subscript

_RING_POINTS = 25
# Beyond this, the sum of squares of a ring round the line would not fit a float.
_FARTHEST_LINE = 1e153


def column_space(a: Floats, result: LeastSquares, *, marks_angle: bool = True) -> go.Figure:
    """For three rows: b, its projection, and the right angle between them.

    Space is turned so that the column space is the floor, and measured in lengths of b.
    """
    turn = _onto_the_floor(a, result)
    size = length(result.fitted + result.residuals) or largest_entry(a) or 1
    p, r = turn @ result.fitted / size, turn @ result.residuals / size
    green = palette.direction(0).chart
    vectors = [Label(p + r, "b" if r.any() else "b = p", palette.INPUT.chart)]
    if r.any():
        vectors.append(Label(p, "p", palette.OUTPUT.chart))
    for index, column in enumerate(a.T[:3]):
        if column.any():
            name, divisor = _within_view(f"a{subscript(index + 1)}", length(column) / size)
            vectors.append(Label(turn @ column / size / divisor, name, green))
    tips = np.array([ORIGIN, *(vector.at for vector in vectors)])
    lines = [np.array([ORIGIN, tip]) for tip in tips[1:]]
    labels = list(vectors)
    traces = [part for vector in vectors for part in arrow(vector.at, vector.colour, 0.075)]
    if r.any():
        lines.append(np.array([p, p + r]))
        traces.append(wire(lines[-1], palette.INK, 6))
        labels.insert(2, Label(p + r / 2, "r", palette.INK))
        back, _, up = min(0.09, 0.45 * length(r)) * np.diag([-1.0, 0, 1])
        square = p + np.array([back, back + up, up])
        lines += [square[:2], square[1:]]
        if result.rank and marks_angle:
            traces.append(wire(square, palette.INK, 4))

    margin = np.array([0.1, 0.3])
    low, high = tips.min(axis=0)[:2] - margin, tips.max(axis=0)[:2] + margin
    edge = tips
    if result.rank == 1:
        edge = np.array([[low[0], 0, 0], [high[0], 0, 0]])
        traces.append(wire(edge, green, 3))
    elif result.rank == 2:
        centre, sides = np.append((low + high) / 2, 0), np.eye(3)[:2] * (high - low)[:, None] / 2
        edge = outline(sides, centre)[:, 0]
        traces += [patch(sides, green, centre, 0.12), ruling(sides, green, centre)]
    if result.rank in (1, 2):
        labels.append(Label(edge[0], t("least_squares.column_space"), green))
    content = np.vstack([tips, edge]) if tips.any() else np.eye(3)
    return space_figure(traces, framed(content, Eye(-80, 28), labels, lines), hovermode=False)


def _onto_the_floor(a: Floats, result: LeastSquares) -> Floats:
    """An orthogonal matrix that lays the column space level, with p along x and r straight up."""
    basis = svd(a).full()[0].T
    along = unit(result.fitted) if result.fitted.any() else basis[0]
    if result.residuals.any() and result.rank:
        up = unit(result.residuals)
    elif result.rank == 3:
        up = np.linalg.svd(along[None])[2][-1]
    else:
        up = basis[2]
    return np.array([along, np.cross(up, along), up])


def _within_view(name: str, size: float) -> tuple[str, float]:
    """A column far longer or shorter than b is drawn as a round multiple, and named as that."""
    if 0.15 <= size <= 1.5:
        return name, 1
    power = 10.0 ** np.floor(np.log10(max(size, 1 / size)))
    if size > 1:
        divisor = next(digit * power for digit in (1, 2, 5, 10) if digit * power >= size)
        return f"{name} ÷ {number(divisor)}", divisor
    factor = next(digit * power for digit in (5, 2, 1, 0.5) if digit * power * size <= 1)
    return f"{name} × {number(factor)}", 1 / factor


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


def squares_by_line(space: LineSpace, origin: float, own: Floats | None) -> go.Figure:
    """Contours of the sum of squares over slope and intercept. `own` is two points of a line.

    bowl.js moves the last trace while that line is dragged.
    """

    def total(miss: float) -> str:
        return number(np.hypot(space.gap, miss) ** 2)

    def mark(at: Floats, name: str, miss: float, colour: palette.Colour, symbol: str) -> Trace:
        marker = {"color": colour.chart, "size": 13, "symbol": symbol}
        name = t(f"least_squares.bowl.{name}", sum=total(miss))
        return scatter(at, name=name, marker=marker, hovertemplate="(%{x}, %{y})<extra></extra>")

    meta = None
    marks = [mark(space.contour(0, origin, 1), "best", 0, palette.OUTPUT, "circle")]
    # The rings hold still as the line moves: they reach past the level line through the mean.
    reach = 1.2 * np.hypot(space.gap, space.slope * space.spread) or 1.0
    with np.errstate(all="ignore"):
        height, slope = (np.nan, np.nan) if own is None else space.height_and_slope(own)
        miss = space.miss(height, slope)
    if miss < _FARTHEST_LINE:
        miss = miss if miss > space.tolerance else 0
        at = np.array([[slope, height + slope * (origin - space.mean[0])]])
        marks.append(mark(at, "own", miss, palette.GUESS, "diamond"))
        meta = {"origin": origin, "ownName": t("least_squares.bowl.own", sum="{sum}")}
        reach *= 2 ** np.ceil(np.log2(max(miss / reach, 1)))
    rings, labels = [], []
    line = {"color": palette.GRID, "width": 1, "shape": "spline"}
    wash = {"fill": "toself", "fillcolor": palette.INPUT_WASH, "hoverinfo": "skip"}
    for share in (1, 0.7, 0.4):
        level = float(f"{np.hypot(space.gap, share * reach) ** 2:.2g}")
        miss = np.sqrt(max(level - space.gap**2, 0))
        ring = space.contour(miss, origin, _RING_POINTS)
        rings.append(scatter(ring, "lines", line=line, **wash))
        x, y = ring[_RING_POINTS * (3 if slope > space.slope else 1) // 4]  # away from the line
        labels.append({"x": x, "y": y, "text": total(miss), "showarrow": False})
    intercept = "height_at" if origin else "intercept"
    return figure(
        rings + marks,
        height=260,
        xaxis=axis(t("least_squares.bowl.slope")),
        yaxis=axis(t(f"least_squares.bowl.{intercept}", x=number(origin, 12))),
        annotations=labels,
        showlegend=True,
        meta=meta,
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
    rows = drawn_rows(len(result.fitted))
    ends = np.array([result.fitted.min(), result.fitted.max()])
    if residuals:
        heights, perfect_fit = result.residuals, np.zeros(2)
    else:
        heights, perfect_fit = result.fitted + result.residuals, ends
    points = np.column_stack([result.fitted, heights])[rows]
    traces = grouped_points(points, [labels[row] for row in rows.tolist()] if labels else [])
    traces.append(
        curve(np.column_stack([ends, perfect_fit]), palette.OUTPUT.chart, 2, hoverinfo="skip")
    )
    y = axis(t("svd.residual") if residuals else as_text(target))
    return figure(
        traces, height=280 if residuals else 480, xaxis=axis(t("least_squares.fitted")), yaxis=y
    )
