"""The headline and the buttons that run a lecture on whichever page its scene is on."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from linalg_core import InputError
from linalg_core.steps.terms import Solution
from linalg_ui.classroom.lectures.position import (
    Position,
    asks_for_a_guess,
    go_to_scene,
    is_presenting,
    is_told,
    position,
    position_on,
)
from linalg_ui.classroom.lectures.tour import is_touring, tour_after
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.live.tally import asks_the_room
from linalg_ui.classroom.prediction import REVEALED, TRUTH_WANTED
from linalg_ui.shell.address import GATHER, QUESTION, ROUND, STEPS_SHOWN, TAKEAWAY, THEN, visit
from linalg_ui.shell.links import parameters_of
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets.steps import STEPS, show_solution

_STEP_COUNT = ScratchKey[int](int)


def scene_headline(state: PageState) -> bool:
    """False if there is no scene. Also tells the page whether to keep its answer back."""
    here = position_on(state)
    if here is None:
        state.withholds_answer = False
        if position():  # a link has carried the matrix elsewhere
            visit().leave_lecture()
        if question := visit().site[QUESTION]:
            with st.container(key="linked-question"):
                st.title(literal(question), anchor=False)
        return bool(question)
    scene, told = here.scene, is_told(state, here.scene)
    state.withholds_answer = not told and not asks_for_a_guess(state)
    with st.container(key="scene", gap=None):
        st.title(literal(scene.question) or t(f"{state.page}.title"), anchor=False)
        if told and scene.takeaway and not is_touring():
            st.markdown(literal(scene.takeaway))
    return True


def scene_buttons(state: PageState) -> None:
    here = position_on(state)
    if here is None:
        st.empty()  # the switches that follow keep their place, and so their state
        return
    with st.container(
        key="scene-buttons",
        horizontal=True,
        gap="xsmall",
        width="content",
        vertical_alignment="center",
    ):
        st.markdown(f"{here.place}/{here.count}", width="content")
        st.button(
            t("lectures.previous"),
            key="previous-scene",
            disabled=here.place == 1 and not _is_under_way(state) and not _can_reread(here),
            on_click=_back,
        )
        move = _next_move(state, here)
        st.button(
            t(f"lectures.{move}"),
            key="next-scene",
            type="secondary" if move == "skip_guess" else "primary",
            on_click=_forward,
        )
        leave = visit().leave_lecture
        st.button(t("lectures.leave"), key="leave-lecture", type="tertiary", on_click=leave)


def step_by_step(state: PageState, solve: Callable[[], Solution], places: int) -> None:
    """The one step that the clicker has come to."""
    try:
        solution = solve()
    except InputError as error:
        state.scratch[_STEP_COUNT] = 0
        st.info(explain(error))
        return
    count = state.scratch[_STEP_COUNT] = len(solution.steps)
    reached = min(visit().site[STEPS_SHOWN], count) if state.withholds_answer else count
    if reached:
        st.markdown(f"**{t('lectures.step', number=reached, count=count)}**")
        show_solution(solution, places, only=reached)


def _next_move(state: PageState, here: Position) -> str:
    if not is_told(state, here.scene):
        if is_presenting(state) and _shows_steps(state):
            return "next_step"
        if _keeps_guesses_back(state):
            return "show_guesses"
        if is_touring():
            return "skip_guess" if asks_for_a_guess(state) else "show_why"
        return "reveal"
    if not here.is_last:
        return "next"
    if not is_touring():
        return "finish"
    return "next_tour" if tour_after(here.lecture) else "practise"


def _keeps_guesses_back(state: PageState) -> bool:
    return asks_the_room(state) and not visit().site[STEPS_SHOWN]


def _shows_steps(state: PageState) -> bool:
    return STEPS.name in state.fields and state[STEPS] and not asks_for_a_guess(state)


def _can_reread(here: Position) -> bool:
    """A tour's reason has taken the place of its first words."""
    return is_touring() and is_told(visit().state_of(here.scene.page), here.scene)


def _is_under_way(state: PageState) -> bool:
    """Whether Previous has something to take back within this scene."""
    site = visit().site
    has_stopped_gathering = hosted_room() and site[GATHER] and site[TAKEAWAY]
    is_asked_again = asks_the_room(state) and site[ROUND] > 1
    return bool(site[STEPS_SHOWN] or has_stopped_gathering or is_asked_again)


def _back() -> None:
    """Takes back one press, so that a press too many costs a class nothing."""
    site, here = visit().site, position()
    if here is None:
        return
    state = visit().state_of(here.scene.page)
    if not _is_under_way(state):
        go_to_scene(here.lecture, here.place if _can_reread(here) else here.place - 1)
        return
    site[TAKEAWAY] = False
    if asks_the_room(state) and state[REVEALED]:
        state[REVEALED] = False
    elif site[STEPS_SHOWN]:
        site[STEPS_SHOWN] -= 1
    elif site[ROUND] > 1:
        site[ROUND], site[STEPS_SHOWN] = 1, 1


def _forward() -> None:
    """A quick second press comes from the last scene's button, so the scene is looked up here."""
    current, here = visit(), position()
    if here is None:
        return
    state = current.state_of(here.scene.page)
    if not is_told(state, here.scene) and _keeps_guesses_back(state):
        current.site[STEPS_SHOWN] = 1
    elif not is_told(state, here.scene):
        _reveal(state)
    elif not here.is_last:
        go_to_scene(here.lecture, here.place + 1)
    elif is_touring() and (following := tour_after(here.lecture)):
        go_to_scene(following, 1)
    else:
        current.go_to("practice" if is_touring() else "lectures")
        current.leave_lecture()


def _reveal(state: PageState) -> None:
    """The next worked step if there is one, and with the last of them the takeaway."""
    site = visit().site
    if is_presenting(state) and _shows_steps(state):
        site[STEPS_SHOWN] += 1
        if site[STEPS_SHOWN] < state.scratch[_STEP_COUNT]:
            return
    site[TAKEAWAY] = True
    for name, text in parameters_of(site[THEN], state.fields.values()).items():
        with suppress(InputError, KeyError):  # it was checked only as text
            state[state.fields[name]] = state.fields[name].read(text)
    if asks_for_a_guess(state):
        state[REVEALED], state.scratch[TRUTH_WANTED] = True, True
