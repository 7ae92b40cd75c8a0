"""What all figures share."""

import html
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

import numpy as np
import plotly.graph_objects as go

from linalg_core.numerics.arrays import Array, Floats
from linalg_ui.figures import palette
from linalg_ui.figures.unchecked import UncheckedFigure

Trace = dict[str, Any]

SYMBOLS = (
    "circle",
    "square",
    "diamond",
    "cross",
    "x",
    "circle-open",
    "square-open",
    "diamond-open",
)
_ENLARGEMENT = {"size": 1.25, "width": 1.6}
MOST_ON_LOG_AXIS = 70
_FONT = {"size": 14, "color": palette.INK}

enlarged: ContextVar[bool] = ContextVar("enlarged", default=False)
"""Whether to draw for a projector."""


def figure(
    traces: Sequence[Trace], *, height: int = 320, frames: Sequence[Trace] = (), **layout: Any
) -> go.Figure:
    """Unchecked, which is many times faster. Tests do the checking."""
    shared = {
        "height": height,
        "template": {},
        "font": _FONT,
        "margin": {"l": 10, "r": 10, "t": 34 if "title" in layout else 10, "b": 10},
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "font": _FONT},
        "dragmode": layout.get("scene", {}).get("dragmode", False),
    }
    if "title" in layout:
        layout["title"] = {
            "text": layout["title"],
            "font": {"size": 15},
            "x": 0.5,
            "xanchor": "center",
        }
    parts = {"data": list(traces), "layout": shared | layout, "frames": list(frames) or None}
    return UncheckedFigure(_enlarge(parts) if enlarged.get() else parts)


def _enlarge(item: Any, key: str = "") -> Any:
    """Larger type and markers, and thicker lines."""
    if isinstance(item, dict):
        return {name: _enlarge(value, name) for name, value in item.items()}
    if isinstance(item, list):
        return [_enlarge(value, key) for value in item]
    return item * _ENLARGEMENT[key] if key in _ENLARGEMENT else item


def axis(title: str = "", /, **settings: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "font": _FONT, "standoff": 14} if title else None,
        "tickfont": _FONT | {"size": 13},
        "automargin": True,
        "exponentformat": "power",
        "zerolinecolor": palette.GRID,
        **settings,
    }


def count_axis(title: str, count: int, **settings: Any) -> dict[str, Any]:
    """Ticks at whole numbers only."""
    return axis(title, **({"dtick": 1} if count <= 12 else {}), **settings)


def plane(x: str, y: str, **settings: Any) -> dict[str, Any]:
    """Equal axes, so that angles and lengths are true."""
    lines = {"showgrid": True, "zeroline": True}
    return {
        "xaxis": axis(x, **lines, **settings),
        "yaxis": axis(y, scaleanchor="x", **lines, **settings),
    }


def scatter(points: Array, mode: str = "markers", **style: Any) -> Trace:
    """Rows of two or three coordinates."""
    coordinates = dict(zip("xyz", np.asarray(points, dtype=float).T.copy(), strict=False))
    kind = "scatter3d" if "z" in coordinates else "scatter"
    return {"type": kind, "mode": mode, "showlegend": "name" in style, **coordinates, **style}


def curve(
    points: Array, colour: str, width: float = 2.5, dash: str = "solid", **style: Any
) -> Trace:
    line = {"color": colour, "width": width, "dash": dash}
    return scatter(points, **{"mode": "lines", "line": line, **style})


def series(values: Array, start: int = 1) -> Floats:
    """Values against their positions."""
    return np.column_stack([np.arange(start, start + len(values)), values])


def log_series(values: Array) -> Floats:
    """As many of those as a logarithmic axis can tell apart, with the first and the last."""
    if len(values) <= MOST_ON_LOG_AXIS:
        return series(values)
    kept = np.unique(np.geomspace(1, len(values), MOST_ON_LOG_AXIS).round().astype(int))
    return np.asarray(series(values)[kept - 1])


def segments(starts: Array, ends: Array) -> Floats:
    """Many separate lines as the points of one trace."""
    starts, ends = np.broadcast_arrays(starts, ends)
    return np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=1).reshape(
        -1, starts.shape[1]
    )


def as_text(name: str, longest: int = 24) -> str:
    """A user's name for something, made to stay text in Plotly."""
    shown = name if len(name) <= longest else name[: longest - 1] + "…"
    return (
        html.escape(shown, quote=False)
        .replace("$", "&#36;")
        .replace("%", "&#37;")
        .replace("#0", "&#35;0")
    )
