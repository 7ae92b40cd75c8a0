"""The headline and the buttons that run a lecture on whichever page its scene is on."""

from collections.abc import Callable
from contextlib import suppress

import streamlit as st

from linalg_core import InputError
from linalg_core.steps.terms import Solution
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.lectures.ready import ready_lecture
from linalg_ui.classroom.prediction import REVEALED, TRUTH_WANTED
from linalg_ui.shell.address import (
    LECTURE,
    PREDICT,
    PROJECTOR,
    SCENE,
    STEPS_SHOWN,
    TAKEAWAY,
    THEN,
    visit,
)
from linalg_ui.shell.links import parameters_of
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets.steps import STEPS, show_solution

_STEP_COUNT = ScratchKey[int](int)


def lecture_named(name: str) -> Lecture:
    if not name:
        return Lecture()
    return own_lecture().lecture if name == OWN else ready_lecture(name)


def go_to_scene(name: str, number: int) -> None:
    """Language and projector stay as the lecturer set them."""
    current, scenes = visit(), lecture_named(name).scenes
    if not 1 <= number <= len(scenes):
        return
    site, scene = current.site, scenes[number - 1]
    parameters = scene.parameters
    site[LECTURE], site[SCENE], site[TAKEAWAY], site[STEPS_SHOWN] = name, number, False, 0
    site[THEN] = parameters.get(THEN.name, "")
    site[PREDICT] = parameters.get(PREDICT.name) == "1"
    current.state_of(scene.page).open({k: v for k, v in parameters.items() if k not in site.fields})
    current.go_to(scene.page)


def is_presenting(state: PageState) -> bool:
    return visit().site[PROJECTOR] and _scene_on(state) is not None


def scene_headline(state: PageState) -> bool:
    """False if there is no scene. Also tells the page whether to keep its answer back."""
    scene = _scene_on(state)
    if scene is None and _current_scene():  # a link has carried the matrix elsewhere
        visit().leave_lecture()
    state.withholds_answer = scene is not None and not _is_told(state, scene) and not _asks(state)
    if scene is None:
        return False
    with st.container(key="scene", gap=None):
        st.title(literal(scene.question) or t(f"{state.page}.title"), anchor=False)
        if _is_told(state, scene) and scene.takeaway:
            st.markdown(literal(scene.takeaway))
    return True


def scene_buttons(state: PageState) -> None:
    site, scene = visit().site, _scene_on(state)
    if scene is None:
        st.empty()  # the switches that follow keep their place, and so their state
        return
    number, count = site[SCENE], len(lecture_named(site[LECTURE]).scenes)
    if _is_told(state, scene):
        label = "next" if number < count else "finish"
    else:
        label = "next_step" if is_presenting(state) and _shows_steps(state) else "reveal"
    with st.container(
        key="scene-buttons",
        horizontal=True,
        gap="xsmall",
        width="content",
        vertical_alignment="center",
    ):
        st.markdown(f"{number}/{count}", width="content")
        st.button(
            t("lectures.previous"),
            key="previous-scene",
            disabled=number == 1 and not site[STEPS_SHOWN],
            on_click=_back,
        )
        st.button(t(f"lectures.{label}"), key="next-scene", type="primary", on_click=_forward)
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


def _shows_steps(state: PageState) -> bool:
    return STEPS.name in state.fields and state[STEPS] and not _asks(state)


def _scene_on(state: PageState) -> Scene | None:
    scene = _current_scene()
    return scene if scene and scene.page == state.page else None


def _current_scene() -> Scene | None:
    site = visit().site
    scenes = lecture_named(site[LECTURE]).scenes
    return scenes[site[SCENE] - 1] if site[SCENE] <= len(scenes) else None


def _asks(state: PageState) -> bool:
    return visit().site[PREDICT] and REVEALED.name in state.fields


def _is_told(state: PageState, scene: Scene) -> bool:
    return state[REVEALED] if _asks(state) else visit().site[TAKEAWAY] or not scene.takeaway


def _back() -> None:
    site = visit().site
    if site[STEPS_SHOWN]:
        site[STEPS_SHOWN], site[TAKEAWAY] = site[STEPS_SHOWN] - 1, False
    else:
        go_to_scene(site[LECTURE], site[SCENE] - 1)


def _forward() -> None:
    """A quick second press comes from the last scene's button, so the scene is looked up here."""
    current = visit()
    site, scenes = current.site, lecture_named(current.site[LECTURE]).scenes
    if site[SCENE] > len(scenes):
        return
    scene = scenes[site[SCENE] - 1]
    state = current.state_of(scene.page)
    if not _is_told(state, scene):
        _reveal(state)
    elif site[SCENE] < len(scenes):
        go_to_scene(site[LECTURE], site[SCENE] + 1)
    else:
        current.leave_lecture()
        current.go_to("lectures")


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
    if _asks(state):
        state[REVEALED], state.scratch[TRUTH_WANTED] = True, True
