"""Handwritten digits and their principal components, as 8×8 pictures."""

from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_ui.figures.base import Trace, axis, figure
from linalg_ui.figures.heatmap import coloured_cells
from linalg_ui.text import t


def digit_rows(original: Floats, rebuilt: Floats, name: str) -> go.Figure:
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
    return figure([trace], height=230, xaxis={"visible": False, "constrain": "domain"}, yaxis=y)


def component_tiles(
    components: Floats, across: int, axes: str = ""
) -> tuple[Trace, dict[str, Any]]:
    """A trace and its layout, on the axes with that suffix. The tiles must fill whole rows."""
    tiles = components.reshape(-1, across, 8, 8)
    tiles = np.pad(tiles, ((0, 0), (0, 0), (3, 0), (0, 1)), constant_values=np.nan)
    cells = tiles.transpose(0, 2, 1, 3).reshape(-1, 9 * across)
    x, y, heaviest = f"x{axes}", f"y{axes}", largest_entry(components)
    names = [
        {
            "text": f"PC{index + 1}",
            "x": 9 * (index % across) + 3.5,
            "y": 11 * (index // across) + 2.5,
            "xref": x,
            "yref": y,
            "yanchor": "bottom",
            "showarrow": False,
        }
        for index in range(len(components))
    ]
    unseen = {"visible": False, "constrain": "domain"}
    return coloured_cells(cells, -heaviest, heaviest) | {"xaxis": x, "yaxis": y}, {
        f"xaxis{axes}": unseen | {"anchor": y},
        f"yaxis{axes}": unseen | {"anchor": x, "scaleanchor": x, "autorange": "reversed"},
        "annotations": names,
    }
