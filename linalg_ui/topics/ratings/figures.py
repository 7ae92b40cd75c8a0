"""The ratings as an equation of tables: ratings ≈ their fit = layer + layer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.applications.completion import Predictions, rating_scale
from linalg_core.applications.ratings import level_and_contrast
from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, figure
from linalg_ui.figures.heatmap import (
    MOST_SHOWN,
    cell_texts,
    coloured_cells,
    named_axis,
    numbers_in_cells,
)
from linalg_ui.text import t
from linalg_ui.writing.notation import number

_MOST_NUMBERED = (12, 8)
# Shares of the plot: the gap that holds a sign, and the heights of the two lines of the equation.
_GAP = 0.08
_UPPER, _LOWER = (0.55, 1), (0, 0.45)
_MARGIN = {"l": 4, "r": 4, "t": 8, "b": 4, "pad": 2}
# A table with more columns saves characters, so that its numbers stay large.
_ROOMY = 3
# Cells too small for an outline are told apart by a colour that no other scale has.
_PREDICTED_SCALE = [[0, "#d3ec9f"], [1, "#4c8c1e"]]
_CORNER = np.s_[:MOST_SHOWN, :MOST_SHOWN]


@dataclass(frozen=True, eq=False)
class _Table:
    title: str
    values: Floats
    limits: tuple[float, float]
    texts: Sequence[Sequence[str]]
    outlined: Sequence[Sequence[int]] = ()


def known_ratings(ratings: Selection) -> go.Figure:
    """The table alone, with a question mark in each blank."""
    values = ratings.values[_CORNER]
    low, high = rating_scale(ratings.values)
    texts = [[text or "?" for text in row] for row in cell_texts(values, max(-low, high))]
    blanks = np.argwhere(np.isnan(values)).tolist()
    table = _Table(t("ratings.title"), values, (low, high), texts, blanks)
    # A blank has no colour of its own, and its dark mark needs a light ground in both themes.
    return _equation(ratings, [([table], "", (0, 1))], plot_bgcolor="white")


def sum_of_layers(
    ratings: Selection, result: SVD, guesses: Predictions | None, k: int
) -> go.Figure:
    scale, fit = rating_scale(ratings.values), result.approximation(k)[_CORNER]
    given = _given(ratings, guesses)
    digits = 3 if fit.shape[1] <= _ROOMY else 2
    texts = cell_texts(fit, largest_entry(np.array(scale)), digits)
    fitted = _Table(t("svd.rank_k", k=k), fit, scale, texts, given.outlined)
    layers = _layers(result, k, largest_entry(np.array(scale)), digits)
    lines = [([given, fitted], "≈", _UPPER), (layers, "+", _LOWER)]
    if guesses is None or has_numbers(ratings):
        return _equation(ratings, lines)
    predicted = np.where(guesses.predicted[_CORNER], given.values, np.nan)
    marks = {"colorscale": _PREDICTED_SCALE, "hovertemplate": "≈%{z:.2~g}<extra></extra>"}
    return _equation(ratings, lines, coloured_cells(predicted, *scale) | marks)


def has_numbers(ratings: Selection) -> bool:
    """Whether the cells are large enough for a number and an outline."""
    rows, columns = len(ratings.labels), len(ratings.columns)
    return rows <= _MOST_NUMBERED[0] and columns <= _MOST_NUMBERED[1]


def rounded_rating(rating: float) -> str:
    return number(round(float(rating), 1) if abs(rating) >= 0.5 else float(f"{rating:.2g}"), 1)


def _given(ratings: Selection, guesses: Predictions | None) -> _Table:
    low, high = rating_scale(ratings.values)
    values = (ratings.values if guesses is None else guesses.shown)[_CORNER]
    texts = cell_texts(values, max(-low, high))
    if guesses is None:
        return _Table(t("ratings.title"), values, (low, high), texts)
    predicted = np.argwhere(guesses.predicted[_CORNER]).tolist()
    mark = "≈" if values.shape[1] <= _ROOMY else ""
    for row, column in predicted:
        texts[row][column] = f"{mark}{rounded_rating(values[row, column])}"
    return _Table(t("ratings.with_predictions"), values, (low, high), texts, predicted)


def _layers(result: SVD, k: int, scale: float, digits: int) -> list[_Table]:
    """The first layer, and the second. Beyond rank 2 the second table holds all that follow."""
    count = min(k, max(result.rank, 1))
    titles = [t("svd.layer", index=1), t("svd.layer", index=2)]
    if level_and_contrast(result):
        titles = [t("ratings.level"), t("ratings.contrast")]
    if count > 2:
        titles[1] = t("ratings.later_layers", last=count)
    first = result.approximation(1)[_CORNER]
    parts = [first, result.approximation(count)[_CORNER] - first][:count]
    reach = max(map(largest_entry, parts)) or 1
    return [
        _Table(title, part, (-reach, reach), cell_texts(part, scale, digits))
        for title, part in zip([f"= {titles[0]}", titles[1]], parts, strict=False)
    ]


def _equation(
    ratings: Selection,
    lines: Sequence[tuple[Sequence[_Table], str, tuple[float, float]]],
    *over_the_first: Trace,
    **style: Any,
) -> go.Figure:
    """Each line has its tables, the sign between them, and its share of the height.

    Names stand at the figure's edges, where Plotly makes room for them at any size.
    """
    rows, columns = ratings.labels[:MOST_SHOWN], ratings.columns[:MOST_SHOWN]
    spans = [(0, 0.5 - _GAP / 2), (0.5 + _GAP / 2, 1)] if len(lines) > 1 else [(0, 1)]
    traces: list[Trace] = []
    layout: dict[str, Any] = {"annotations": [], "shapes": []}
    for tables, sign, (bottom, top) in lines:
        for table, (left, right) in zip(tables, spans, strict=False):
            suffix = str(len(traces) + 1) if traces else ""
            x, y = f"x{suffix}", f"y{suffix}"
            traces.append(coloured_cells(table.values, *table.limits) | {"xaxis": x, "yaxis": y})
            if has_numbers(ratings):
                traces[-1] |= numbers_in_cells(table.texts)
                layout["shapes"] += [_outline(row, column, x, y) for row, column in table.outlined]
            across = named_axis(columns, 10) | {"domain": [left, right], "anchor": y}
            down = named_axis(rows, 12) | {"domain": [bottom, top], "anchor": x}
            layout[f"xaxis{suffix}"] = across | {"autotickangles": [0, -90]}
            layout[f"yaxis{suffix}"] = down | {"autorange": "reversed", "showticklabels": not left}
            if top == 1:
                title = {"text": f"<b>{table.title}</b>", "font": _font(16), "standoff": 8}
                layout[f"xaxis{suffix}"] |= {"side": "top", "title": title}
            else:
                title = _words(f"<b>{table.title}</b>", (left + right) / 2, top, 16)
                layout["annotations"].append(title | {"yanchor": "bottom"})
        if len(tables) > 1:
            layout["annotations"].append(_words(sign, 0.5, (bottom + top) / 2, 30))
    # The figure's font is the largest that the numbers grow to.
    return figure([*traces, *over_the_first], font=_font(26), margin=_MARGIN, **layout, **style)


def _font(size: int) -> dict[str, Any]:
    return {"size": size, "color": palette.INK}


def _words(text: str, x: float, y: float, size: int) -> dict[str, Any]:
    place = {"xref": "paper", "yref": "paper", "xanchor": "center", "yanchor": "middle"}
    return {"text": text, "x": x, "y": y, "font": _font(size), "showarrow": False, **place}


def _outline(row: int, column: int, x: str, y: str) -> dict[str, Any]:
    line = {"color": palette.OUTPUT.chart, "width": 2.5}
    corners = {"x0": column - 0.47, "x1": column + 0.47, "y0": row - 0.45, "y1": row + 0.45}
    return {"type": "rect", "xref": x, "yref": y, "line": line, **corners}
