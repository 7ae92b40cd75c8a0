"""What a low-rank weight change costs and buys."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.applications.lora import Adaptation
from linalg_ui.figures import palette
from linalg_ui.figures.base import axis, curve, figure, scatter
from linalg_ui.text import t


def accuracy_by_parameters(experiment: Adaptation, rank: int) -> go.Figure:
    ranks = np.arange(experiment.full_parameters // experiment.parameters(1) + 1)
    points = np.column_stack([ranks * experiment.parameters(1), experiment.accuracies[ranks]])
    full = np.array(
        [[0, experiment.accuracies[-1]], [experiment.full_parameters, experiment.accuracies[-1]]]
    )
    chosen = {"size": 16, "symbol": "circle-open", "color": palette.INK, "line": {"width": 2}}
    return figure(
        [
            curve(
                points, palette.OUTPUT.chart, mode="lines+markers", name=t("applications.truncated")
            ),
            curve(full, palette.REFERENCE.chart, 1.5, "dash", name=t("applications.whole_change")),
            scatter(
                points[[rank]],
                "markers+text",
                marker=chosen,
                text=[f"r = {rank}"],
                textposition="bottom right",
            ),
        ],
        height=460,
        xaxis=axis(t("applications.parameters")),
        yaxis=axis(t("applications.accuracy"), tickformat=".0%", range=[0, 1.02]),
    )
