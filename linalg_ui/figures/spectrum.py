"""How much each layer or component holds, one by one and in total."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import (
    MOST_ON_LOG_AXIS,
    axis,
    count_axis,
    curve,
    figure,
    log_series,
)
from linalg_ui.writing.notation import number, percent

_MOST_LABELLED = 6


def spectrum_bars(
    values: Floats, k: int, x_title: str, y_title: str, *, shares: bool = False
) -> go.Figure:
    """The first k stand out."""
    few = len(values) <= _MOST_LABELLED
    colours = [
        palette.direction(i) if len(values) <= 3 else palette.INPUT for i in range(len(values))
    ]
    trace = {
        "type": "bar",
        "x": np.arange(1, len(values) + 1),
        "y": values,
        "text": [percent(v) if shares else number(v) for v in values] if few else None,
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {
            "color": [colour.chart for colour in colours],
            "opacity": [1 if index < k else 0.35 for index in range(len(values))],
        },
    }
    y = axis(
        y_title, range=[0, 1.15 * values.max() or 1], **({"tickformat": ".0%"} if shares else {})
    )
    return figure([trace], height=260, xaxis=count_axis(x_title, len(values)), yaxis=y)


def running_total(shares: Floats, k: int, x_title: str, y_title: str) -> go.Figure:
    long = len(shares) > MOST_ON_LOG_AXIS
    mode = "lines" if long else "lines+markers"
    return figure(
        [curve(log_series(shares), palette.OUTPUT.chart, mode=mode)],
        height=260,
        xaxis=count_axis(x_title, len(shares), **(log_counts() if long else {})),
        yaxis=axis(y_title, tickformat=".1~%"),
        shapes=[marker_at(k)],
    )


def log_counts() -> dict[str, Any]:
    return {"type": "log", "tickvals": [1, 3, 10, 30, 100, 300, 1000]}


def marker_at(k: int, name: str = "k") -> dict[str, Any]:
    line = {"color": palette.REFERENCE.chart, "width": 1.5, "dash": "dash"}
    label = {
        "text": f" {name} = {k} " if name else "",
        "textposition": "start",
        "textangle": 0,
        "xanchor": "left" if k < 100 else "right",  # so far along, it would leave the chart
        "yanchor": "bottom",
    }
    return {
        "type": "line",
        "x0": k,
        "x1": k,
        "yref": "paper",
        "y0": 0,
        "y1": 1,
        "line": line,
        "label": label,
    }
