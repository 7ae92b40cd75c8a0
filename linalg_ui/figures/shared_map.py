"""The rows and the columns of a matrix on one map."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import plotly.graph_objects as go

from linalg_core.arrays import Floats, largest_entry
from linalg_ui.figures.base import as_text, curve, figure, plane, scatter, segments
from linalg_ui.palette import Colour
from linalg_ui.text import t

_MOST_NAMED = 60


@dataclass(frozen=True, eq=False)
class Group:
    title: str
    points: Floats
    names: Sequence[str]
    colour: Colour
    symbol: str
    label_side: str
    rays: bool = False


def shared_map(groups: Sequence[Group], *, height: int = 400) -> go.Figure:
    reach, traces = largest_entry(np.vstack([group.points for group in groups])), []
    for group in groups:
        colour = group.colour.chart
        if group.rays:
            traces.append(curve(segments(np.zeros(2), group.points), colour, 1.2, hoverinfo="skip"))
        traces.append(
            scatter(
                group.points,
                "markers+text" if len(group.points) <= _MOST_NAMED else "markers",
                name=group.title,
                text=_labels(group, reach),
                hovertext=[as_text(name, 80) for name in group.names],
                hoverinfo="text",
                textposition=group.label_side,
                textfont={"color": colour},
                cliponaxis=False,
                marker={"color": colour, "size": 11, "symbol": group.symbol},
            )
        )
    return figure(traces, height=height, **plane(t("svd.layer", index=1), t("svd.layer", index=2)))


def _labels(group: Group, reach: float) -> list[str]:
    """Points that nearly coincide share one label, rather than printing over one another."""
    leaders: list[int] = []
    members = defaultdict(list)
    for index, (point, name) in enumerate(
        zip(group.points[:_MOST_NAMED], group.names, strict=False)
    ):
        near = (
            i
            for i in leaders
            if (np.abs(group.points[i] - point) < reach * np.array([0.22, 0.07])).all()
        )
        leader = next(near, index)
        leaders += [index] * (leader == index)
        members[leader].append(as_text(name))
    return [
        ", ".join(members[i][:4]) + " …" * (len(members[i]) > 4) for i in range(len(group.points))
    ]
