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


def dot_plot(rounds: Sequence[Sequence[float]], truth: float | None, unit: str) -> go.Figure:
    every = np.array([value for values in rounds for value in values])
    low, high = usual_range(every, truth)
    traces = []
    for row, values in enumerate(reversed(rounds)):
        places, levels = piles(np.clip(values, low, high), low, high, _PILES)
        heights = row + 0.9 * levels / max(levels.max(initial=0), _LEAST_HEIGHT)
        colour = palette.REFERENCE if row else palette.GUESS
        marker = {"color": colour.chart, "size": 8}
        traces.append(scatter(np.column_stack([places, heights]), marker=marker, hoverinfo="x"))
    if truth is not None:
        line = np.array([[truth, 0], [truth, len(rounds)]])
        traces.append(curve(line, palette.direction(0).chart, hoverinfo="x"))
    beyond = int(((every < low) | (every > high)).sum())
    margin = 0.05 * (high - low)
    return figure(
        traces,
        xaxis=axis(
            t("live.beyond", count=beyond) if beyond else "",
            range=[low - margin, high + margin],
            ticksuffix=unit,
            zeroline=False,
        ),
        yaxis={"showticklabels": False, "dtick": 1, "range": [0, len(rounds)]},
    )
