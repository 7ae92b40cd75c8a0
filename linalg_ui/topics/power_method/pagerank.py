"""PageRank as a setting: with a damping factor, A is read as the links between pages."""

from contextlib import suppress

import streamlit as st

from linalg_core import InputError
from linalg_core.matrix import Matrix, matrix_from_cells
from linalg_core.numerics.arrays import Array
from linalg_core.pagerank import pages_without_links
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.writing.notation import number, percent

_USUAL_DAMPING = "0.85"


def _read_damping(text: str) -> Matrix | None:
    """One cell, so that 5/6 stays exact. Without it, PageRank is off."""
    if not text:
        return None
    with suppress(InputError):
        damping = matrix_from_cells([[text]])
        if 0 <= damping.floats.item() <= 1:
            return damping
    raise InputError("not_a_probability", text=text[:20])


DAMPING = Field[Matrix | None](
    "damping", "", _read_damping, lambda cell: cell.text if cell else "", numbers=True, subject=True
)


def controls(state: PageState, links: Field[Matrix]) -> None:
    def store(text: str) -> None:
        state[DAMPING] = DAMPING.read(text)

    def transpose() -> None:
        transposed = matrix_from_cells(list(zip(*state[links].cells, strict=True)))
        state.apply({links.name: transposed.text})

    damping = state[DAMPING]
    st.toggle(
        t("power_method.pagerank.switch"),
        wrap=True,
        **synced("pagerank", bool(damping), lambda on: store(_USUAL_DAMPING if on else "")),
    )
    if damping:
        shown = round(damping.floats.item(), 2)
        slider = synced("pagerank-damping", shown, lambda value: store(f"{value:g}"))
        st.slider(t("power_method.pagerank.damping"), 0.0, 1.0, step=0.01, **slider)
        st.caption(t("power_method.pagerank.columns"))
        label = t("power_method.pagerank.transpose")
        press(label, "transpose", transpose, about=lambda: state.generation)


def explanation(links: Matrix, damping: Matrix) -> None:
    sentences = [t("power_method.pagerank.surfer", jump=percent(1 - damping.floats.item()))]
    if pages := [str(page + 1) for page in pages_without_links(links)]:
        sentences.append(t("power_method.pagerank.without_links", pages=", ".join(pages)))
    st.caption(" ".join(sentences))


def details(moves: Array, damping: Matrix) -> None:
    st.markdown(t("power_method.pagerank.google", damping=number(damping.floats.item(), 6)))
    named_matrix("P", "P", moves)
