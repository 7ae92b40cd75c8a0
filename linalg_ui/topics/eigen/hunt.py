"""The hunt: x and Ax alone, until each eigenline is found."""

from dataclasses import replace

import streamlit as st

from linalg_core.eigen import Eigen
from linalg_ui.components.pad.pad import eigenlines, pad, plain
from linalg_ui.shell.links import choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen import views
from linalg_ui.topics.eigen.fields import real_field
from linalg_ui.widgets.eigenvalues import eigen_line
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import number

# In degrees. The start lies on no eigenline of a matrix of small whole numbers.
ANGLE = real_field("angle", "20")
FOUND = replace(choice_field("found", ("", "1", "2", "all")), passing=True, public=True)


def picture(state: PageState, result: Eigen) -> None:
    first = result.spaces[0]
    pad(
        "topics/eigen/hunt.js",
        state,
        {"angle": plain(state, ANGLE), "found": plain(state, FOUND)},
        "eigen.hunt_alt",
        matrix=result.matrix.floats.tolist(),
        lines=eigenlines(result),
        uniform=number(first.value) if first.dimension == 2 else None,
        secret=state.sight.withholds_answer,
    )


def answer(state: PageState, kept: Results, result: Eigen) -> None:
    found = state[FOUND]
    if found == "all":
        views.answer(kept, result)
        return
    notice(t("eigen.hunt.why"))
    if found and int(found) <= len(eigenlines(result)):
        st.markdown(eigen_line(result, int(found) - 1))
