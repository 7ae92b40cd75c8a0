"""A matrix as coloured cells."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Floats, largest_entry
from linalg_ui.figures import palette
from linalg_ui.figures.base import Trace, as_text, axis, figure
from linalg_ui.writing.notation import number

MOST_SHOWN = 100


def heatmap(
    values: Floats,
    title: str,
    *,
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    limits: tuple[float, float] | None = None,
    height: int = 260,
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
    trace = coloured_cells(values, low, high) | {"showscale": not numbered}
    if numbered:
        # No one size suits many columns on both a phone and a projector.
        size = 15 if values.shape[1] <= 4 else "auto"
        trace |= numbers_in_cells(cell_texts(values, max(abs(low), abs(high))), size)
    return figure(
        [trace],
        height=height,
        title=title,
        xaxis=named_axis(columns, 25),
        yaxis=named_axis(rows, height // 18) | {"autorange": "reversed"},
    )


def coloured_cells(values: Floats, low: float, high: float) -> Trace:
    return {
        "type": "heatmap",
        "z": values,
        "zmin": low,
        "zmax": high,
        "colorscale": palette.SIGNED_SCALE if low == -high else palette.AMOUNT_SCALE,
        "showscale": False,
        "colorbar": {"thickness": 10},
        "hoverongaps": False,
        "hovertemplate": "%{z:.4~g}<extra></extra>",
    }


def numbers_in_cells(texts: Sequence[Sequence[str]], size: int | str = "auto") -> Trace:
    """At size "auto" they fit their cells, up to the size of the figure's font."""
    font = {"color": palette.CELL_INK} | ({} if size == "auto" else {"size": size})
    return {"text": texts, "texttemplate": "%{text}", "textfont": font, "xgap": 2, "ygap": 2}


def cell_texts(values: Floats, scale: float, digits: int = 3) -> list[list[str]]:
    """Rounded alike, to about this many digits of the largest."""
    places = digits - 1
    if not 1 <= scale < 100:
        places -= int(np.floor(np.log10(scale)))
    return [
        ["" if np.isnan(v) else number(round(float(v), places), 2) for v in row] for row in values
    ]


def named_axis(names: Sequence[str], room: int) -> dict[str, Any]:
    # Positions rather than categories, since two rows may share a name.
    step = 1 if len(names) <= room else 1 + 2 * len(names) // room
    shown = list(range(0, len(names), step))
    labels = [as_text(names[index], 16) for index in shown]
    of_numbers = {"exponentformat": None, "zerolinecolor": None, "zeroline": False}
    return axis(tickvals=shown, ticktext=labels, showgrid=False, ticks="", **of_numbers)
