"""Read-only results: formulas while they fit, tables beyond."""

from collections.abc import Mapping, Sequence
from typing import Literal

import pyarrow as pa
import streamlit as st

from linalg_core.numerics.arrays import Array
from linalg_core.steps.terms import Named, defined
from linalg_ui.text import t
from linalg_ui.writing.notation import number
from linalg_ui.writing.typeset import Typesetter

_LARGEST_TYPESET = 6
_MOST_LISTED = 50


def table(columns: Mapping[str, object], alt: str, *, rows_shown: int = 8) -> None:
    frame = pa.table(dict(columns))  # a DataFrame would add a kilobyte about itself
    st.dataframe(frame, hide_index=True, height=rows_high(len(frame), rows_shown), alt=alt)


def rows_high(rows: int, most: int) -> int | Literal["content"]:
    """The height of a table that scrolls beyond `most` rows."""
    return "content" if rows <= most else 35 * (most + 1) + 3


def markdown_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def named_matrix(symbol: str, name: str, values: Array) -> None:
    """`symbol` is LaTeX; `name` is the same in plain text."""
    if max(values.shape) <= _LARGEST_TYPESET:
        st.markdown(f"${Typesetter().equation(defined(Named(symbol, values)))}$", width="content")
        return
    with st.container(width=520):
        st.markdown(f"${symbol}$ ({values.shape[0]}×{values.shape[1]})")
        corner = values[:_MOST_LISTED, :_MOST_LISTED]
        if corner.shape != values.shape:
            st.caption(t("shell.corner", limit=_MOST_LISTED))
        table(
            {str(i + 1): [number(v) for v in column] for i, column in enumerate(corner.T)},
            name,
            rows_shown=6,
        )
