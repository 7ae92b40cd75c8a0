"""A matrix as coloured cells."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_ui.figures import palette
from linalg_ui.figures.base import as_text, axis, figure
from linalg_ui.writing.notation import number

MOST_SHOWN = 100


def heatmap(
    values: Floats,
    title: str,
    *,
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    limits: tuple[float, float] | None = None,
    texts: Sequence[Sequence[str]] | None = None,
    height: int = 260,
    outlined: Sequence[Sequence[int]] = (),
) -> go.Figure:
    """Cells carry their numbers while they fit; a huge matrix shows its top left corner.

    Limits that are not ±x give a one-colour scale.
    """
    values, rows, columns = (
        values[:MOST_SHOWN, :MOST_SHOWN],
        rows[:MOST_SHOWN],
        columns[:MOST_SHOWN],
    )
    low, high = limits or (-largest_entry(values), largest_entry(values))
    numbered = values.shape[0] <= height // 18 and values.shape[1] <= 8
    trace: dict[str, Any] = {
        "type": "heatmap",
        "z": values,
        "zmin": low,
        "zmax": high,
        "colorscale": palette.SIGNED_SCALE if low == -high else palette.AMOUNT_SCALE,
        "showscale": not numbered,
        "colorbar": {"thickness": 10},
        "hoverongaps": False,
        "hovertemplate": "%{z:.4~g}<extra></extra>",
    }
    if numbered:
        # No one size suits many columns on both a phone and a projector.
        size = 15 if values.shape[1] <= 4 else 11 if values.shape[1] <= 6 else "auto"
        trace |= {
            "text": texts or cell_texts(values, max(abs(low), abs(high))),
            "texttemplate": "%{text}",
            "textfont": {"size": size, "color": palette.CELL_INK},
            "xgap": 2,
            "ygap": 2,
        }
    return figure(
        [trace],
        height=height,
        title=title,
        shapes=[_outline(row, column) for row, column in outlined] if numbered else [],
        xaxis=_names(columns, 25),
        yaxis=_names(rows, height // 18) | {"autorange": "reversed"},
    )


def cell_texts(values: Floats, scale: float) -> list[list[str]]:
    """Rounded alike, to about three digits of the largest."""
    places = 2 - int(np.floor(np.log10(scale))) if not 1 <= scale < 100 else 2
    return [
        ["" if np.isnan(v) else number(round(float(v), places), 2) for v in row] for row in values
    ]


def _outline(row: int, column: int) -> dict[str, Any]:
    line = {"color": palette.OUTPUT.chart, "width": 3, "dash": "dash"}
    corners = {"x0": column - 0.46, "x1": column + 0.46, "y0": row - 0.44, "y1": row + 0.44}
    return {"type": "rect", "line": line, **corners}


def _names(names: Sequence[str], room: int) -> dict[str, Any]:
    # Positions rather than categories, since two rows may share a name.
    step = 1 if len(names) <= room else 1 + 2 * len(names) // room
    shown = list(range(0, len(names), step))
    labels = [as_text(names[index], 16) for index in shown]
    return axis(tickvals=shown, ticktext=labels, showgrid=False, zeroline=False, ticks="")
