"""The sentence and the charts of a page."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal

import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from linalg_ui.figures.points import MOST_POINTS
from linalg_ui.text import t

Slot = DeltaGenerator

_fills: ContextVar[bool] = ContextVar("fills", default=False)


def notice(sentence: str) -> None:
    """The one sentence about this input."""
    with st.container(key="notice"):
        st.markdown(sentence)


@contextmanager
def filling() -> Iterator[None]:
    """Charts drawn inside take the height that the stylesheet gives them, not their own."""
    before = _fills.set(True)
    try:
        yield
    finally:
        _fills.reset(before)


def chart(figure: go.Figure, alt: str) -> None:
    height: Literal["stretch", "content"] = "stretch" if _fills.get() else "content"
    st.plotly_chart(figure, alt=alt, height=height, config=_config(figure))


def tool(row: Slot, label: str, icon: str, key: str) -> Slot:
    """A popover in the stage's row of tools, whose content is always sent."""
    return row.popover(label, icon=f":material/{icon}:", type="tertiary", key=key)


def lazy_tool(row: Slot, label: str, icon: str, key: str) -> Slot | None:
    """The same for content that is costly or asks for a permission: None while it is closed."""
    box = row.popover(label, icon=f":material/{icon}:", type="tertiary", key=key, on_change="rerun")
    return box if box.open else None


def sample_note(rows: int) -> None:
    if rows > MOST_POINTS:
        st.caption(t("shell.sampled", shown=f"{MOST_POINTS:,}", rows=f"{rows:,}"))


def _config(figure: go.Figure) -> dict[str, Any]:
    """One button, to save the chart: as SVG, or as a sharp PNG if WebGL draws it."""
    in_space = any(trace.type in ("scatter3d", "surface", "mesh3d") for trace in figure.data)
    saved = {"format": "png", "scale": 3} if in_space else {"format": "svg"}
    tip = "Download plot as a PNG" if in_space else "Download plot"
    return {
        "modeBarButtons": [["toImage"]],
        "toImageButtonOptions": saved | {"filename": "chart"},
        "displaylogo": False,
        "scrollZoom": False,  # it would trap the page's scroll
        "locale": "app",
        "locales": {"app": {"dictionary": {tip: t(f"shell.save_{saved['format']}")}}},
    }
