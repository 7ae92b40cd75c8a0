"""The top of every page: its title or question, and the tools that belong to no topic."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import streamlit as st

from linalg_ui.classroom.lectures.moves import last_place
from linalg_ui.classroom.lectures.position import position_on
from linalg_ui.classroom.lectures.presenter import resume_button, scene_headline
from linalg_ui.classroom.live import roles
from linalg_ui.classroom.live.following import say_it_has_ended, way_back
from linalg_ui.classroom.live.lobby import class_badge
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.classroom.share import share
from linalg_ui.shell.address import (
    LANGUAGE,
    PREDICT,
    PROJECTOR,
    ROOM,
    VIEW_OF,
    Visit,
)
from linalg_ui.shell.sitemap import TEXT_SCENE
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language, t
from linalg_ui.widgets.controls import button_row, synced, toggle
from linalg_ui.widgets.layout import Slot


@dataclass(frozen=True)
class Heading:
    """Its places for what is known only once the page is drawn."""

    goal: Slot | None
    """In a lecture the scene's question is the headline instead."""
    scene_buttons: Slot | None


def heading(current: Visit, state: PageState) -> Heading:
    goal = buttons = None
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        with (headline := st.container(gap=None, key="headline")):
            if not scene_headline(state):
                st.title(t(f"{state.page}.title"), anchor=False)
                goal = headline
        with _row("site-tools", "small"):
            if position_on(state):
                buttons = _row("scene-buttons", "xsmall")
            elif last_place() and not (state.page == "lectures" and roles.role().room):
                resume_button()
            else:
                st.empty()  # the switches that follow keep their place, and so their state
            _live_class(current, state)
            if not state.sight.is_touring and state.page != roles.JOIN:
                _classroom_tools(current, state)
            if not state.sight.is_presenting:
                _language_switch(current)
    return Heading(goal, buttons)


def _row(key: str, gap: Literal["small", "xsmall"]) -> Slot:
    return st.container(
        key=key, horizontal=True, vertical_alignment="center", width="content", gap=gap
    )


def _live_class(current: Visit, state: PageState) -> None:
    own = roles.role()
    if own.room and not own.room.has_ended and state.page != "lectures":
        class_badge(own.room)
    elif current.site[ROOM] and own.keys and not own.room and state.page != roles.JOIN:
        way_back()
    elif own.ended_on:
        say_it_has_ended()
    else:
        st.empty()  # the switches that follow keep their place, and so their state


def _classroom_tools(current: Visit, state: PageState) -> None:
    here = position_on(state)
    is_fixed = state.sight.is_presenting or current.site[VIEW_OF] or (here and here.scene.asks)
    if REVEALED.name in state.fields and state.page != TEXT_SCENE and not is_fixed:
        toggle(current.site, PREDICT, t("predict.switch"))
    if not (state.sight.is_presenting and roles.hosted_room()):  # its code has their corner
        toggle(current.site, PROJECTOR, t("shell.projector"))
        share(state)


def _language_switch(current: Visit) -> None:
    arguments = synced("language", language.get(), partial(current.site.__setitem__, LANGUAGE))
    button_row(t("shell.language"), LANGUAGES, **arguments)
