"""The matrices of a factorisation, which light up as they act in the picture."""

import streamlit as st

from linalg_core.numerics.arrays import Array
from linalg_ui.widgets.readouts import named_matrix


def acting_factor(symbol: str, name: str, values: Array, *turns: int) -> None:
    """`turns` are its places in the order of acting, for components/pad/factor_player.js."""
    key = "factor" + "".join(f"-acts{turn}" for turn in turns)
    with st.container(key=key, width="content"):
        named_matrix(symbol, name, values)
