"""The rows and the columns of a matrix on one map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures.base import as_text, curve, figure, scatter, segments
from linalg_ui.figures.labels import LONGEST_NAME, labelled_plane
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
    for group in map(_names_shared, groups):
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


def _names_shared(group: Group) -> Group:
    """Equal rows land on one point, and share a leader line as far as their names fit on it."""
    names_at: dict[tuple[float, ...], list[str]] = {}
    for point, name in zip(group.points.round(9).tolist(), group.names, strict=True):
        names = names_at.setdefault(tuple(point), [])
        if names and len(together := f"{names[-1]}, {name}") <= LONGEST_NAME:
            names[-1] = together
        else:
            names.append(name)
    points = [point for point, names in names_at.items() for _ in names]
    return replace(group, points=np.reshape(points, (-1, 2)), names=[*chain(*names_at.values())])


def _worth_naming(points: Floats) -> list[int]:
    """In a crowd, only those at the ends of each axis. The rest show their names on hover."""
    if len(points) <= _CROWD:
        return list(range(len(points)))
    across, up = np.argsort(points, axis=0).T.tolist()
    return sorted({*up[:3], *up[-3:], *across[-2:]})
