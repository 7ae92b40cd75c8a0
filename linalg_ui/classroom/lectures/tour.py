"""A ready lecture taken alone: each scene comes with the words that a lecturer would say."""

from itertools import pairwise

import streamlit as st

from linalg_ui.classroom.lectures.position import position_on
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture, scene_name, scene_numbers
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import LANGUAGE, LECTURE, SCENE, TOUR, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t


def tour_after(name: str) -> str | None:
    return dict(pairwise(NAMES)).get(name)


def tour_link(name: str, label: str) -> None:
    first = ready_lecture(name).scenes[0]
    start = {LECTURE.name: name, SCENE.name: str(scene_numbers(name)[0]), TOUR.name: "1"}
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
    if here is None or not state.sight.is_touring:
        return
    words = f"tours.{here.lecture}.{scene_name(here.lecture, here.place)}"
    with st.container(key="guide"):
        if state.sight.has_takeaway:
            st.markdown(f"**{literal(here.scene.takeaway)}**\n\n{t(f'{words}.why')}")
        else:
            st.markdown(t(f"{words}.look"))
