"""A lecture taken alone. Each ready scene comes with the words that a lecturer would say."""

from itertools import pairwise

import streamlit as st

from linalg_ui.classroom.lectures.position import Position, position_on
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture, scene_name
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import LANGUAGE, LECTURE, SCENE, TOUR, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.text.markup import rich


def tour_after(name: str) -> str | None:
    return dict(pairwise(NAMES)).get(name)


def tour_link(name: str, label: str) -> None:
    first = ready_lecture(name).scenes[0]
    start = {LECTURE.name: name, SCENE.name: str(first.id), TOUR.name: "1"}
    start |= visit().site.parameters_for(LANGUAGE)
    st.page_link(
        sitemap.page(first.page),
        label=label,
        icon=":material/arrow_forward:",
        icon_position="right",
        query_params=first.parameters | start,
    )


def guide(state: PageState) -> None:
    """First what there is to see and do, and then in its place the reason."""
    here = position_on(state)
    if here is None or not state.sight.is_touring or state.sight.has_own_headline:
        return
    with st.container(key="guide"):
        st.markdown(_ready_words(here, is_revealed=state.sight.has_takeaway))


def _ready_words(here: Position, *, is_revealed: bool) -> str:
    words = f"tours.{here.lecture}.{scene_name(here.lecture, here.place)}"
    if is_revealed:
        return f"**{rich(here.scene.takeaway)}**\n\n{t(f'{words}.why')}"
    return t(f"{words}.look")
