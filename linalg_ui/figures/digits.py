"""Handwritten digits in two rows, to compare."""

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures.base import axis, figure
from linalg_ui.text import t


def digit_rows(original: Floats, rebuilt: Floats, name: str, *, height: int = 230) -> go.Figure:
    """Rows of 64 pixels as 8×8 pictures, each above its counterpart."""
    tiles = np.stack([original, rebuilt]).reshape(2, -1, 8, 8)
    tiles = np.pad(tiles, ((0, 0), (0, 0), (0, 1), (0, 1)), constant_values=np.nan)
    trace = {
        "type": "heatmap",
        "z": tiles.transpose(0, 2, 1, 3).reshape(18, -1),
        "zmin": 0,
        "zmax": 16,
        "colorscale": [[0, "#ffffff"], [1, "#000000"]],
        "showscale": False,
        "hoverinfo": "skip",
    }
    names = {"tickvals": [3.5, 12.5], "ticktext": [t("image.view.original"), name]}
    y = axis(
        autorange="reversed",
        scaleanchor="x",
        showgrid=False,
        zeroline=False,
        constrain="domain",
        **names,
    )
    return figure([trace], height=height, xaxis={"visible": False, "constrain": "domain"}, yaxis=y)
