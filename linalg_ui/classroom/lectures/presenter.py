"""The bar that runs a lecture above whichever page its scene is on."""

import streamlit as st

from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.lectures.ready import ready_lecture
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.shell.address import LECTURE, PREDICT, SCENE, TAKEAWAY, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t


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
    site[LECTURE], site[SCENE], site[TAKEAWAY] = name, number, False
    site[PREDICT] = parameters.get(PREDICT.name) == "1"
    current.state_of(scene.page).open({k: v for k, v in parameters.items() if k not in site.fields})
    current.go_to(scene.page)


def scene_bar(state: PageState) -> None:
    """Also tells the page whether to keep its answer back."""
    site, scene = visit().site, _current_scene()
    if scene and scene.page != state.page:  # a link has carried the matrix elsewhere
        visit().leave_lecture()
        scene = None
    state.withholds_answer = scene is not None and not _is_told(state, scene) and not _asks(state)
    if scene is None:
        return
    number, count = site[SCENE], len(lecture_named(site[LECTURE]).scenes)
    told = _is_told(state, scene)
    with st.container(key="scene", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None, key="scene-words"):
            st.markdown(f"**{number}/{count}. {literal(scene.question)}**".replace(" **", "**"))
            if told and scene.takeaway:
                st.markdown(literal(scene.takeaway))
        with st.container(horizontal=True, gap="xsmall", width="content"):
            st.button(
                t("lectures.previous"), key="previous-scene", disabled=number == 1, on_click=_back
            )
            label = "reveal" if not told else "next" if number < count else "finish"
            st.button(t(f"lectures.{label}"), key="next-scene", type="primary", on_click=_forward)
            leave = visit().leave_lecture
            st.button(t("lectures.leave"), key="leave-lecture", type="tertiary", on_click=leave)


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
        site[TAKEAWAY] = True
        if _asks(state):
            state[REVEALED] = True
    elif site[SCENE] < len(scenes):
        go_to_scene(site[LECTURE], site[SCENE] + 1)
    else:
        current.leave_lecture()
        current.go_to("lectures")
