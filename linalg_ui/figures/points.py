"""The rows of a table as points, coloured or named by a label."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.base import SYMBOLS, Trace, as_text, scatter

MOST_POINTS = 3000
_MOST_GROUPS = 12
_MOST_NAMED = 20  # more names would overprint, so they show on hover


def drawn_rows(count: int) -> NDArray[np.int64]:
    """Every row, or the same sample of them each time."""
    if count <= MOST_POINTS:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, MOST_POINTS, replace=False))


def _marker_size(count: int) -> int:
    if count < 100:
        return 9
    return 7 if count < 500 else 5


def grouped_points(points: Floats, labels: Sequence[str]) -> list[Trace]:
    """A few distinct labels colour the points; many label them one by one."""
    size = _marker_size(len(points))
    if points.shape[1] == 3:
        size -= 2
    groups, names = sorted(set(labels)), np.array(labels, dtype=object)
    if not 0 < len(groups) <= min(_MOST_GROUPS, len(points) - 1):
        texts = [as_text(label) for label in labels] or None
        mode = "markers+text" if 0 < len(labels) <= _MOST_NAMED else "markers"
        marker = {"color": palette.INPUT.chart, "size": size}
        return [
            scatter(
                points,
                mode,
                marker=marker,
                text=texts,
                textposition="top center",
                textfont={"size": 11},
            )
        ]
    return [
        scatter(
            points[names == group],
            name=as_text(group) or "–",
            marker={"color": palette.series(i), "symbol": SYMBOLS[i % len(SYMBOLS)], "size": size},
        )
        for i, group in enumerate(groups)
    ]
