"""Guessed numbers as piles of dots, one row of piles for each round."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core.practice.crowd import piles, usual_range
from linalg_ui.figures import palette
from linalg_ui.figures.base import axis, curve, figure, scatter
from linalg_ui.text import t

_PILES = 30
# Lower piles are spaced as if they were this high, so that their dots stay together.
_LEAST_HEIGHT = 8
_OUTWARDS = ("triangle-left", "triangle-right")


def dot_plot(rounds: Sequence[Sequence[float]], truth: float | None, unit: str) -> go.Figure:
    every = np.array([value for values in rounds for value in values])
    low, high = usual_range(every, truth)
    # What is far out stands past the ends, or it could pass for a guess that hit the truth.
    margin = 0.08 * (high - low)
    traces = []
    for row, values in enumerate(reversed(rounds)):
        places, levels = piles(np.clip(values, low - margin, high + margin), low, high, _PILES)
        heights = row + 0.9 * levels / max(levels.max(initial=0), _LEAST_HEIGHT)
        colour = palette.REFERENCE if row else palette.GUESS
        shapes = np.select([places < low, places > high], _OUTWARDS, "circle").tolist()
        marker = {
            "color": colour.chart,
            "size": 8 if len(values) > _PILES else 13,
            "symbol": shapes,
        }
        traces.append(scatter(np.column_stack([places, heights]), marker=marker, hoverinfo="x"))
    if truth is not None:
        line = np.array([[truth, 0], [truth, len(rounds)]])
        traces.append(curve(line, palette.direction(0).chart, hoverinfo="x"))
    beyond = int(((every < low) | (every > high)).sum())
    return figure(
        traces,
        xaxis=axis(
            t("live.beyond", count=beyond) if beyond else "",
            range=[low - 1.5 * margin, high + 1.5 * margin],
            ticksuffix=unit,
            zeroline=False,
        ),
        yaxis={"showticklabels": False, "dtick": 1, "range": [0, len(rounds)]},
    )
