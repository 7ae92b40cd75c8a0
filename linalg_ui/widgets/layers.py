"""The first rank-1 layers of a matrix, side by side on one colour scale."""

from collections.abc import Sequence

import streamlit as st

from linalg_core.numerics.arrays import largest_entry
from linalg_core.svd import SVD
from linalg_ui.figures.heatmap import MOST_SHOWN, heatmap
from linalg_ui.text import t
from linalg_ui.widgets.layout import chart
from linalg_ui.writing.notation import number, subscript

_MOST_LAYERS = 6


def layer_heatmaps(result: SVD, rows: Sequence[str] = (), columns: Sequence[str] = ()) -> None:
    if not result.rank:
        return
    layers = [
        result.layer(index, slice(MOST_SHOWN)) for index in range(min(result.rank, _MOST_LAYERS))
    ]
    limit = max(
        map(largest_entry, layers),
    )
    st.caption(t("svd.layers_note", shown=len(layers), rank=result.rank))
    with st.grid(3, min_column_width=280):
        for index, layer in enumerate(layers):
            title = "σ{0}u{0}v{0}ᵀ,  σ{0} = {1}".format(
                subscript(index + 1), number(result.s[index])
            )
            figure = heatmap(layer, title, rows=rows, columns=columns, limits=(-limit, limit))
            chart(figure, t("svd.layer", index=index + 1))
