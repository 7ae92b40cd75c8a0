"""How much each layer or component holds, one by one and in total."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.arrays import Floats
from linalg_ui import palette
from linalg_ui.figures.base import axis, count_axis, curve, figure, series
from linalg_ui.notation import number, percent
from linalg_ui.text import t

_MOST_LABELLED = 6


def spectrum_bars(
    values: Floats, k: int, x_title: str, y_title: str, *, shares: bool = False, height: int = 260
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
    return figure([trace], height=height, xaxis=count_axis(x_title, len(values)), yaxis=y)


def running_total(
    shares: Floats, k: int, x_title: str, y_title: str, *, height: int = 260
) -> go.Figure:
    long = len(shares) > 70
    mode = "lines" if long else "lines+markers"
    return figure(
        [curve(series(shares), palette.OUTPUT.chart, mode=mode)],
        height=height,
        xaxis=count_axis(x_title, len(shares), **(log_counts() if long else {})),
        yaxis=axis(y_title, tickformat=".1~%"),
        shapes=[marker_at(k)],
    )


def channel_spectra(singular_values: Floats, k: int) -> go.Figure:
    """One curve for each colour channel, on logarithmic axes."""
    channels: Sequence[tuple[str, palette.Colour, str]] = (
        [("grey", palette.REFERENCE, "solid")]
        if singular_values.shape[1] == 1
        else [
            ("red", palette.Colour.ORANGE, "solid"),
            ("green", palette.Colour.GREEN, "dash"),
            ("blue", palette.Colour.BLUE, "dot"),
        ]
    )
    traces = []
    for values, (name, colour, dash) in zip(singular_values.T, channels, strict=True):
        points = series(values)[values > 0]
        mode = "lines" if len(points) > 20 else "lines+markers"
        traces.append(
            curve(points, colour.chart, 2, dash, mode=mode, name=t(f"image.channel.{name}"))
        )
    return figure(
        traces,
        height=260,
        xaxis=axis(
            t("svd.layer_axis"),
            range=[-0.05, np.log10(len(singular_values)) + 0.05],
            **log_counts(),
        ),
        yaxis=axis(t("svd.singular_value"), type="log", dtick=1),
        shapes=[marker_at(k)],
    )


def log_counts() -> dict[str, Any]:
    return {"type": "log", "tickvals": [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]}


def marker_at(k: int, name: str = "k") -> dict[str, Any]:
    line = {"color": palette.REFERENCE.chart, "width": 1.5, "dash": "dash"}
    label = {
        "text": f" {name} = {k}" * bool(name),
        "textposition": "start",
        "textangle": 0,
        "xanchor": "left",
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


def error_by_rank(errors: Floats, k: int) -> go.Figure:
    """The gap to the clean picture, beside that of the noisy picture itself."""
    level = np.array([[1, errors[-1]], [len(errors), errors[-1]]])
    return figure(
        [
            curve(series(errors), palette.OUTPUT.chart, name=t("image.rank_k")),
            curve(level, palette.REFERENCE.chart, 1.5, "dot", name=t("image.noisy")),
        ],
        height=260,
        xaxis=axis(t("svd.rank_axis"), **log_counts()),
        yaxis=axis(t("image.error_axis"), rangemode="tozero"),
        shapes=[marker_at(k)],
    )
