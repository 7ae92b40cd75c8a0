"""Scores, loadings and errors."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_core.pca import PCA
from linalg_ui.figures import palette
from linalg_ui.figures.base import (
    Trace,
    as_text,
    axis,
    count_axis,
    curve,
    figure,
    plane,
    scatter,
    segments,
    series,
)
from linalg_ui.figures.digits import component_tiles
from linalg_ui.figures.labels import labelled_plane
from linalg_ui.figures.points import drawn_rows, grouped_points
from linalg_ui.figures.solids import space
from linalg_ui.figures.spectrum import marker_at
from linalg_ui.text import t
from linalg_ui.writing.notation import percent

MOST_ARROWS = 15
# As a share of the longest. Shorter lines cannot be seen, so their names would point at nothing.
_SHORTEST_NAMED = 0.05


def standardised_cloud(result: PCA) -> go.Figure:
    """In standard units, where the axes are perpendicular."""
    marker = {"color": palette.INPUT.chart, "size": 9 if len(result.scores) < 60 else 4}
    traces = [scatter(result.centred, marker=marker)]
    for index, dash in enumerate(("solid", "dash")[: result.rank]):
        ends = np.outer([-1.1, 1.1], result.components[index]) * largest_entry(result.scores)
        traces.append(curve(ends, palette.direction(index).chart, 2, dash, name=f"PC{index + 1}"))
    return figure(traces, height=280, **plane(t("pca.standard_units"), ""))


def score_plot(
    result: PCA, labels: Sequence[str], dimensions: int, *, arrows: Sequence[str] = ()
) -> go.Figure:
    """With `arrows`, the names of the columns, it is a biplot."""
    rows = drawn_rows(len(result.scores))
    scores = _first_columns(result.scores[rows, :dimensions], dimensions)
    traces = grouped_points(scores, [labels[row] for row in rows.tolist()] if len(labels) else [])
    ratios = _first_columns(result.ratios[None, :dimensions], dimensions)[0]
    titles = [f"PC{index + 1} ({percent(ratio)})" for index, ratio in enumerate(ratios)]
    layout = (
        plane(*titles)
        if dimensions == 2
        else {"scene": space(titles, 1.05 * np.abs(scores).max(axis=0))}
    )
    if arrows:
        layout = _with_loadings(traces, result, arrows, scores, titles)
    return figure(traces, height=500, **layout)


def digits_biplot(result: PCA, labels: Sequence[str]) -> go.Figure:
    """A line for each of 64 pixels would say nothing, so the two axes are shown as pictures."""
    plot = score_plot(result, labels, 2).to_dict()
    tiles, tile_layout = component_tiles(result.components[:2], across=2, axes="2")
    layout = plot["layout"] | tile_layout
    layout["yaxis"]["domain"], layout["yaxis2"]["domain"] = [0.38, 1], [0, 0.25]
    return figure([*plot["data"], tiles], **layout)


def digit_components(components: Floats) -> go.Figure:
    tiles, layout = component_tiles(components, across=4)
    return figure([tiles], height=340, **layout)


def error_by_components(result: PCA, k: int) -> go.Figure:
    errors = result.reconstruction_errors
    return figure(
        [
            curve(
                series(errors),
                palette.OUTPUT.chart,
                mode="lines+markers" if len(errors) < 70 else "lines",
            )
        ],
        height=260,
        xaxis=count_axis(t("pca.components_kept"), len(errors)),
        yaxis=axis(t("pca.error_axis"), rangemode="tozero"),
        shapes=[marker_at(k)],
    )


def _first_columns(values: Floats, count: int) -> Floats:
    return np.pad(values, ((0, 0), (0, count - values.shape[1])))


def _with_loadings(
    traces: list[Trace], result: PCA, names: Sequence[str], scores: Floats, titles: list[str]
) -> dict[str, Any]:
    """Adds a line for each of the heaviest columns, and returns the layout that names them."""
    loadings = _first_columns(result.components[:2].T, 2)
    longest = np.argsort(-np.linalg.norm(loadings, axis=1))[:MOST_ARROWS].tolist()
    tips = loadings[longest] * largest_entry(scores) / np.linalg.norm(loadings, axis=1).max()
    traces.append(curve(segments(np.zeros(2), tips), palette.INK, 1.2, hoverinfo="skip"))
    lengths = np.linalg.norm(tips, axis=1)
    labels = [
        (tip, names[index], palette.INK)
        for tip, index, length in zip(tips, longest, lengths, strict=True)
        if length >= _SHORTEST_NAMED * lengths[0]
    ]
    hovers = [as_text(names[index], 80) for index in longest]
    marker = {"color": palette.INK, "size": 4}
    traces.append(scatter(tips, marker=marker, hovertext=hovers, hoverinfo="text"))
    corners = [scores.min(axis=0), scores.max(axis=0)]
    obstacles = np.vstack([tips, corners, scores[:: 1 + len(scores) // 200]])
    return labelled_plane((titles[0], titles[1]), labels, obstacles, (280, 265))
