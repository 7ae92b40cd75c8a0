"""The charts beside the picture."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import axis, curve, figure, log_series
from linalg_ui.figures.spectrum import log_counts, marker_at
from linalg_ui.text import t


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
        points = log_series(values[values > 0].astype("f4"))  # half the bytes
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
        shapes=[marker_at(k) | {"name": "rank"}],  # rank_view.js moves it by this name
    )


def error_by_rank(errors: Floats, k: int) -> go.Figure:
    """The gap to the clean picture, beside that of the noisy picture itself."""
    level = np.array([[1, errors[-1]], [len(errors), errors[-1]]])
    return figure(
        [
            curve(log_series(errors), palette.OUTPUT.chart, name=t("image.rank_k")),
            curve(level, palette.REFERENCE.chart, 1.5, "dot", name=t("image.noisy")),
        ],
        height=260,
        xaxis=axis(t("svd.rank_axis"), **log_counts()),
        yaxis=axis(t("image.error_axis"), rangemode="tozero"),
        shapes=[marker_at(k)],
    )
