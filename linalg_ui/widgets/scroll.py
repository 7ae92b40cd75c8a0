"""Scrolling that follows what is shown."""

import streamlit as st

from linalg_ui.components.bridge import renderer


def to_top(*shown: object) -> None:
    """The page goes back to its top whenever this changes."""
    with st.container(key="hidden-top"):
        renderer("components/page/to_top.js")(key="top", data=list(shown))
