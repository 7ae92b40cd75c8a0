"""The top of every page: its title or question, and the tools that belong to no topic."""

from functools import partial

import streamlit as st

from linalg_ui.classroom.lectures.position import is_presenting
from linalg_ui.classroom.lectures.presenter import scene_buttons, scene_headline
from linalg_ui.classroom.lectures.tour import is_touring
from linalg_ui.classroom.live import roles
from linalg_ui.classroom.live.following import way_back
from linalg_ui.classroom.live.lobby import class_badge
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.classroom.share import share
from linalg_ui.shell.address import (
    LANGUAGE,
    PREDICT,
    PROJECTOR,
    ROOM,
    Visit,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language, t
from linalg_ui.widgets.controls import button_row, synced, toggle
from linalg_ui.widgets.layout import Slot


def heading(current: Visit, state: PageState) -> Slot | None:
    """Returns the place for the page's goal. In a lecture the scene's question is the headline."""
    goal = None
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        with st.container(gap=None, key="headline"):
            if not scene_headline(state):
                st.title(t(f"{state.page}.title"), anchor=False)
                goal = st.container(key="goal")
        with st.container(
            key="site-tools",
            horizontal=True,
            vertical_alignment="center",
            width="content",
            gap="small",
        ):
            scene_buttons(state)
            _live_class(current, state)
            if not is_touring() and state.page != roles.JOIN:
                _classroom_tools(current, state)
            if not is_presenting(state):
                _language_switch(current)
    return goal


def _live_class(current: Visit, state: PageState) -> None:
    room = roles.hosted_room()
    is_student = current.site[ROOM] and roles.role().room is None and not roles.awaits_browser()
    if room and state.page not in ("lectures", roles.JOIN):
        class_badge(room)
    elif is_student and state.page != roles.JOIN:
        way_back(state)
    else:
        st.empty()  # the switches that follow keep their place, and so their state


def _classroom_tools(current: Visit, state: PageState) -> None:
    if REVEALED.name in state.fields and not is_presenting(state):
        toggle(current.site, PREDICT, t("predict.switch"))
    if not (is_presenting(state) and roles.hosted_room()):  # its code has their corner
        toggle(current.site, PROJECTOR, t("shell.projector"))
        share(state)


def _language_switch(current: Visit) -> None:
    arguments = synced("language", language.get(), partial(current.site.__setitem__, LANGUAGE))
    button_row(t("shell.language"), LANGUAGES, **arguments)
