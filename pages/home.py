"""The front door: a figure to grab, a place to start, and the map of the course."""

import streamlit as st

from linalg_core import eigen
from linalg_ui.app.run import run
from linalg_ui.shell.links import flag_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen.views import eigen_pad
from linalg_ui.topics.home import views
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.results import Results
from pages.eigen import DRAG, A, X

GLOSSARY = flag_field("glossary")
FIELDS = (GLOSSARY,)

# Kept out of the link, so that playing with the figure leaves the address and Back alone.
_FIGURE = ScratchKey[PageState](lambda: PageState("home", (A, X, DRAG)))


def render(state: PageState) -> None:
    views.send_styles()
    figure = state.scratch[_FIGURE]
    with st.container(key="front"):
        views.invitation()
        with st.container(key="live"):
            result = Results(state, figure[A].text).get("eigen", lambda: eigen(figure[A]))
            eigen_pad(figure, result, matrix=A, x=X, drag=DRAG)
        views.way_in(figure[A])
    views.course_map()
    with fold(state, GLOSSARY, t("home.glossary"), "translate") as is_open:
        if is_open:
            views.glossary()
    views.photo_credit()


if __name__ == "__main__":
    run()
