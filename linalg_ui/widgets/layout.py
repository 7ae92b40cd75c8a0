"""The sentence and the charts of a page."""

import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from linalg_ui.figures.points import MOST_POINTS
from linalg_ui.text import t

Slot = DeltaGenerator


def notice(sentence: str) -> None:
    """The one sentence about this input."""
    with st.container(key="notice"):
        st.markdown(sentence)


def chart(figure: go.Figure, alt: str) -> None:
    # Without the bar and wheel zoom, a chart neither traps the scroll nor offers an upload.
    st.plotly_chart(figure, alt=alt, config={"displayModeBar": False, "scrollZoom": False})


def sample_note(rows: int, shown: int = MOST_POINTS) -> None:
    if rows > shown:
        st.caption(t("shell.sampled", shown=f"{shown:,}", rows=f"{rows:,}"))
