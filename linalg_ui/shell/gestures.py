"""A gesture that changes nothing but the pad reruns nothing but the address.

The pad has drawn it already, and the state knows which fields the rest of the page was made from.
"""

import streamlit as st

from linalg_ui.shell.address import visit
from linalg_ui.shell.internals import page_asked_for, raw_query
from linalg_ui.shell.links import parameters_of
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState

ADDRESS_ALONE = "address-alone"
# Noted when the page is drawn, not when a gesture begins: Streamlit drops a run between its
# callbacks and its script if the next message has come, and what they changed is yet to be shown.
_DRAWN_FROM = ScratchKey[object](lambda: None)


def note_page_drawn(state: PageState) -> None:
    """Call at the end of a run that was not cut short."""
    visit().drawn = state, page_asked_for()
    state.scratch[_DRAWN_FROM] = _sources(state)


def rerun_no_more_than_needed(state: PageState) -> None:
    """Ends a callback. Streamlit still runs the whole page if any other widget has changed."""
    current = visit()
    stays = current.drawn == (state, page_asked_for())
    is_link = current.is_new(parameters_of(raw_query()))
    if stays and not is_link and _sources(state) == state.scratch[_DRAWN_FROM]:
        st.rerun(ADDRESS_ALONE)


def _sources(state: PageState) -> object:
    return state.as_drawn(), state.generation, visit().site.parameters()
