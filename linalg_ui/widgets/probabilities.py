"""Says when a matrix nearly holds probabilities, and makes them exact in one click."""

from functools import partial

import streamlit as st

from linalg_core.matrix import Matrix
from linalg_core.probabilities import Sums, printed_probabilities, rescaled
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press
from linalg_ui.writing.notation import number, places_to_tell_apart


def offer_to_rescale(state: PageState, field: Field[Matrix]) -> None:
    """A sum hints at the long run, so show it as an answer."""
    sums = printed_probabilities(state[field])
    if sums is None:
        return
    lines = "rows" if sums.by_rows else "columns"
    said = sum_at_fault(sums) if sums.errors.any() else t(f"probabilities.{lines}.percentages")
    with st.container(border=True, gap="xsmall"):
        st.markdown(f"{t('probabilities.meant')} {said}")
        rescale = partial(state.__setitem__, field, rescaled(sums))
        press(t(f"probabilities.{lines}.rescale"), "rescale", rescale, about=state.subject)


def sum_at_fault(sums: Sums) -> str:
    """Names the row or column that is furthest off."""
    total = float(sums.lines[sums.worst].sum())
    return t(
        f"probabilities.{'rows' if sums.by_rows else 'columns'}.fault",
        index=sums.worst + 1,
        total=number(total, places_to_tell_apart([total, sums.whole])),
        whole=sums.whole,
    )
