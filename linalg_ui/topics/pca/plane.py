"""A cloud of three columns with the plane that lies closest to it."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_core.pca import PCA
from linalg_ui.figures import palette
from linalg_ui.figures.base import segments
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.points import drawn_rows, grouped_points
from linalg_ui.figures.solids import outline, patch, ruling, space_figure, wire

_EYES = [Eye(around, above) for above in (15, 25) for around in range(-165, 180, 30)]
# The cosine between the line of sight and the normal at which both plane and gaps can be seen.
_SLANT = 0.5
_COMPASS_ARM = 0.35


def best_plane(result: PCA, labels: Sequence[str]) -> go.Figure:
    """About the mean, on equal axes, and shrunk to size 1, since the axes carry no numbers."""
    rows = drawn_rows(len(result.scores))
    scores = result.scores[rows] / largest_entry(result.scores[rows])
    axes = result.components[:2]
    points, feet = scores @ result.components, scores[:, :2] @ axes
    sides = axes * np.maximum(1.08 * np.abs(scores[:, :2]).max(axis=0), 0.3)[:, None]
    edges = outline(sides)
    eye = _slanting_eye(axes)
    corner = _free_corner(np.vstack([points, edges[:, 0]]), eye)
    tips = corner + _COMPASS_ARM * np.eye(3)
    grey = palette.REFERENCE.chart
    traces = [
        patch(sides, grey, opacity=0.15),
        ruling(sides, grey),
        wire(segments(corner, tips), grey, 3),
        wire(segments(points, feet), palette.OUTPUT.chart, 3 if len(rows) < 500 else 1),
        *(wire(np.array([-s, s]), palette.direction(i).chart, 6) for i, s in enumerate(sides)),
        *grouped_points(points, [labels[row] for row in rows.tolist()] if len(labels) else []),
    ]
    names = [Label(s, f"PC{i + 1}", palette.direction(i).chart) for i, s in enumerate(sides)]
    names += [Label(tip, name, grey) for tip, name in zip(tips, "xyz", strict=True)]
    content = np.vstack([points, edges[:, 0], tips, corner])
    lines = [np.array([corner, tip]) for tip in tips] + [np.array([-s, s]) for s in sides]
    return space_figure(traces, framed(content, eye, names, [*lines, *edges]))


def _slanting_eye(axes: Floats) -> Eye:
    """It sees the plane at a slant, and PC1 at nearly its full length."""

    def awkwardness(eye: Eye) -> float:
        towards = eye.axes[2]
        return float(abs(abs(towards @ np.cross(*axes)) - _SLANT) + abs(towards @ axes[0]) / 2)

    return min(_EYES, key=awkwardness)


def _free_corner(content: Floats, eye: Eye) -> Floats:
    """Where the columns' directions can be drawn and named clear of the cloud."""
    seen = content @ eye.axes[:2].T
    corners = 0.75 * largest_entry(seen) * np.array([(1, -1), (-1, -1), (1, 1), (-1, 1)])
    room = np.linalg.norm(corners[:, None] - seen, axis=2).min(axis=1)
    return np.asarray(corners[room.argmax()] @ eye.axes[:2])
