"""The headline and the buttons that run a lecture on whichever page its scene is on."""

from functools import partial

import streamlit as st

from linalg_ui.classroom.lectures import moves
from linalg_ui.classroom.lectures.position import (
    Position,
    linked_question,
    moment,
    position_on,
    progress_of,
    script_of,
)
from linalg_ui.classroom.lectures.progress import Progress, Script
from linalg_ui.classroom.lectures.tour import tour_after
from linalg_ui.classroom.lesson import Taught
from linalg_ui.shell.address import visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.text.markup import rich
from linalg_ui.widgets.press import press


def scene_headline(state: PageState) -> bool:
    """False if there is neither a scene nor a link's question."""
    here, sight = position_on(state), state.sight
    if here is None:
        if question := linked_question():
            with st.container(key="linked-question"):
                st.title(rich(question), anchor=False)
        return bool(question)
    with st.container(key="scene", gap=None):
        st.title(rich(here.scene.question) or t(f"{state.page}.title"), anchor=False)
        is_in_the_guide = sight.is_touring and not sight.has_own_headline
        if sight.has_takeaway and here.scene.takeaway and not is_in_the_guide:
            st.markdown(rich(here.scene.takeaway))
    return True


def scene_buttons(state: PageState, here: Position, taught: Taught) -> None:
    def on_reveal() -> None:
        if (asked := taught.question) and asked.on_number:
            asked.on_number(float(asked.truth or 0))

    script, progress = script_of(state, here, taught.steps), progress_of(state, here)
    move, about = _next_move(state, here, script, progress), partial(moment, state)
    st.markdown(f"{here.place}/{here.count}", width="content")
    with st.container(key="previous-scene", width="content"):
        is_first = here.place == 1 and progress.back(script) is None
        back = partial(moves.back, state, here, script)
        press(t("lectures.previous"), "previous", back, about=about, disabled=is_first)
    with st.container(key="next-scene", width="content"):
        forward = partial(moves.forward, state, here, script, on_reveal)
        look = "secondary" if move == "skip_guess" else "primary"
        press(t(f"lectures.{move}"), "next", forward, about=about, type=look)
    press(t("lectures.leave"), "leave-lecture", partial(moves.leave, state), type="tertiary")


def resume_button() -> None:
    with st.container(key="way-back-to-lecture", width="content"):
        press(t("live.resume"), "resume-lecture", lambda: visit().travel(moves.last_place()))


def _next_move(state: PageState, here: Position, script: Script, progress: Progress) -> str:
    sight = state.sight
    if following := progress.next(script):
        if script.steps:
            return "next_step"
        if following.shows_guesses:
            return "show_guesses"
        if sight.is_touring:
            return "skip_guess" if sight.is_asking else "show_why"
        return "reveal"
    if here.place < here.count:
        return "next"
    if not sight.is_touring:
        return "finish"
    return "next_tour" if tour_after(here.lecture) else "practise"
