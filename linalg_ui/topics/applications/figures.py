"""What a low-rank weight change costs and buys."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.applications.lora import Adaptation
from linalg_ui.figures import palette
from linalg_ui.figures.base import axis, curve, figure, scatter
from linalg_ui.text import t
from linalg_ui.writing.notation import percent


def accuracy_by_parameters(experiment: Adaptation, rank: int, *, is_secret: bool) -> go.Figure:
    """A secret curve shows only where it starts, and the level of the whole change."""
    accuracies, whole = experiment.accuracies, experiment.full_parameters
    ranks = np.arange(whole // experiment.parameters(1) + 1)
    points = np.column_stack([ranks * experiment.parameters(1), accuracies[ranks]])
    level = np.array([[0, accuracies[-1]], [whole, accuracies[-1]]])
    level_name = f"{t('applications.whole_change')}: {percent(accuracies[-1])}"
    traces = [
        curve(
            points[:1] if is_secret else points,
            palette.OUTPUT.chart,
            mode="lines+markers",
            marker={"size": 8},
            name=t("applications.truncated"),
        ),
        curve(level, palette.REFERENCE.chart, 1.5, "dash", name=level_name),
    ]
    stored, accuracy = points[rank]
    if is_secret:
        upright = np.array([[stored, 0], [stored, 1]])
        traces.append(curve(upright, palette.GUESS.chart, 2, "dot", hoverinfo="skip"))
    else:
        ring = {"size": 16, "symbol": "circle-open", "color": palette.INK, "line": {"width": 2}}
        traces.append(scatter(points[[rank]], marker=ring))
    label = {
        "text": f"<b>r = {rank}: {'?' if is_secret else percent(accuracy)}</b>",
        "font": {"size": 20, "color": palette.INK},
        "x": stored,
        "y": 0.55 if is_secret else accuracy,
        "xanchor": "left" if stored < whole / 2 else "right",
        "yanchor": "top",
        "xshift": 8,
        "yshift": -8,
        "showarrow": False,
    }
    return figure(
        traces,
        annotations=[label],
        xaxis=axis(t("applications.parameters"), range=[-0.03 * whole, 1.03 * whole]),
        yaxis=axis(t("applications.accuracy"), tickformat=".0%", range=[0, 1.02]),
    )
