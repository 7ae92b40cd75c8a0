"""Shows 3D figures, and plays those that move."""

import plotly.graph_objects as go
import streamlit as st

from linalg_ui.components.assets import asset
from linalg_ui.components.bridge import mount
from linalg_ui.components.pad.pad import STAGE, plain
from linalg_ui.figures.sphere_maps import Animation
from linalg_ui.shell.state import PageState
from linalg_ui.text import words_under
from linalg_ui.widgets.layout import Slot, chart, filling


def space_chart(figure: go.Figure, alt: str, key: str = "still") -> Slot:
    """In the picture or the second view. Two on one page need a `key` each."""
    box = st.container(key=f"space-{key}", gap=None)
    with box, filling():
        chart(figure, alt)
    st.html(f"<style>{asset('components/space/space.css')}</style>")
    return box


def space_player(state: PageState, animation: Animation, alt: str) -> None:
    """The moves of an animation with factors can be stepped through, by hand or by a clicker."""
    captions = [
        [(text, colour and colour.name.lower()) for text, colour in caption]
        for caption in animation.captions
    ]
    with space_chart(animation.figure, alt, "played"):
        mount(
            "components/space/space.js",
            state,
            {"stage": plain(state, STAGE)} if animation.factors else {},
            captions=captions,
            subject=state.subject(),
            factors=animation.factors,
            acting=animation.acting,
            waits=state.sight.waits_for_clicker,
            words=words_under("pad"),
        )
