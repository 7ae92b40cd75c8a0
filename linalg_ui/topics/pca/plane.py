"""A cloud of three columns with the plane that lies closest to it."""

from collections.abc import Sequence

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import largest_entry
from linalg_core.pca import PCA
from linalg_ui.figures import palette
from linalg_ui.figures.base import as_text, segments
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.points import drawn_rows, grouped_points
from linalg_ui.figures.solids import outline, patch, ruling, space_figure, wire

_EYES = [Eye(around, above) for above in (15, 25) for around in range(-165, 180, 30)]
# The cosine between the line of sight and the normal at which both plane and gaps can be seen.
_SLANT = 0.5


def best_plane(result: PCA, columns: Sequence[str], labels: Sequence[str]) -> go.Figure:
    """About the mean, on equal axes, and shrunk to size 1, since the axes carry no numbers."""
    rows = drawn_rows(len(result.scores))
    scores = result.scores[rows] / largest_entry(result.scores[rows])
    axes = result.components[:2]
    points, feet = scores @ result.components, scores[:, :2] @ axes
    sides = axes * np.maximum(1.08 * np.abs(scores[:, :2]).max(axis=0), 0.3)[:, None]
    edges = outline(sides)
    corner = np.minimum(points.min(axis=0), -0.25)
    tips = corner + np.diag(np.maximum(points.max(axis=0), 0.25) - corner)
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
    names += [Label(tip, as_text(name, 17), grey) for tip, name in zip(tips, columns, strict=True)]
    normal = np.cross(*axes)

    def awkwardness(eye: Eye) -> float:
        towards = eye.axes[2]
        return float(abs(abs(towards @ normal) - _SLANT) + abs(towards @ axes[0]) / 2)

    content = np.vstack([points, edges[:, 0], tips, corner])
    lines = [np.array([corner, tip]) for tip in tips] + [np.array([-s, s]) for s in sides]
    return space_figure(traces, framed(content, min(_EYES, key=awkwardness), names, lines))
