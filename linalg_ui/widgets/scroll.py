"""Keeping what matters on the screen."""

import streamlit as st

from linalg_ui.components.bridge import renderer


def to_top(*shown: object) -> None:
    """The page goes back to its top whenever this changes."""
    with st.container(key="hidden-top"):
        renderer("components/page/to_top.js")(key="top", data=list(shown))


def fit_to_screen() -> None:
    """Shrinks a projector's board, or its list of choices, until nothing is cut off."""
    with st.container(key="hidden-fit"):
        renderer("components/page/fit.js")(key="fit")
