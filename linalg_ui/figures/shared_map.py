"""The rows and the columns of a matrix on one map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures.base import as_text, curve, figure, scatter, segments
from linalg_ui.figures.labels import labelled_plane
from linalg_ui.figures.palette import Colour

_CROWD = 40


@dataclass(frozen=True, eq=False)
class Group:
    title: str
    points: Floats
    names: Sequence[str]
    colour: Colour
    symbol: str
    rays: bool = False


def shared_map(
    groups: Sequence[Group], titles: tuple[str, str], least_size: tuple[int, int]
) -> go.Figure:
    """`least_size` is that of the plot, in pixels, on the smallest screen."""
    traces, labels = [], list[tuple[Floats, str, str]]()
    for group in map(_one_name_a_place, groups):
        colour = group.colour.chart
        named = _worth_naming(group.points)
        if group.rays:
            spokes = segments(np.zeros(2), group.points[named])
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
        labels = [(group.points[index], group.names[index], colour) for index in named] + labels
    points = np.vstack([group.points for group in groups])
    return figure(traces, **labelled_plane(titles, labels, points, least_size))


def _one_name_a_place(group: Group) -> Group:
    """Equal rows land on one point, where each would need a leader line of its own."""
    names_at: dict[tuple[float, ...], list[str]] = {}
    for point, name in zip(group.points.round(9).tolist(), group.names, strict=True):
        names_at.setdefault(tuple(point), []).append(name)
    names = [", ".join(together) for together in names_at.values()]
    return replace(group, points=np.reshape(list(names_at), (-1, 2)), names=names)


def _worth_naming(points: Floats) -> list[int]:
    """In a crowd, only those at the ends of each axis. The rest show their names on hover."""
    if len(points) <= _CROWD:
        return list(range(len(points)))
    across, up = np.argsort(points, axis=0).T.tolist()
    return sorted({*up[:3], *up[-3:], *across[-2:]})
