"""The rows and the columns of a matrix on one map."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go

from linalg_core.arrays import Floats
from linalg_ui.figures.base import as_text, curve, figure, scatter, segments
from linalg_ui.figures.labels import labelled_plane
from linalg_ui.palette import Colour
from linalg_ui.text import t


@dataclass(frozen=True, eq=False)
class Group:
    title: str
    points: Floats
    names: Sequence[str]
    colour: Colour
    symbol: str
    rays: bool = False


def shared_map(groups: Sequence[Group], *, height: int, least_width: int = 300) -> go.Figure:
    traces, labels = [], list[tuple[Floats, str, str]]()
    for group in groups:
        colour = group.colour.chart
        if group.rays:
            spokes = segments(np.zeros(2), group.points)
            traces.append(curve(spokes, colour, 1, opacity=0.5, hoverinfo="skip"))
        marker = {
            "color": colour,
            "size": 11,
            "symbol": group.symbol,
            "line": {"width": 2 * group.rays},
        }
        names = [as_text(name, 80) for name in group.names]
        traces.append(
            scatter(
                group.points, name=group.title, hovertext=names, hoverinfo="text", marker=marker
            )
        )
        labels = [
            (p, name, colour) for p, name in zip(group.points, group.names, strict=True)
        ] + labels
    titles = t("svd.layer", index=1), t("svd.layer", index=2)
    points = np.vstack([group.points for group in groups])
    return figure(
        traces, height=height, **labelled_plane(titles, labels, points, (least_width, height - 95))
    )
