"""The bar that runs a lecture above whichever page its scene is on."""

import streamlit as st

from linalg_ui import sitemap
from linalg_ui.address import LECTURE, PREDICT, SCENE, TAKEAWAY, visit
from linalg_ui.lectures.model import Lecture
from linalg_ui.lectures.own import OWN, own_lecture
from linalg_ui.lectures.ready import ready_lecture
from linalg_ui.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.widgets.prediction import REVEALED


def lecture_named(name: str) -> Lecture:
    return own_lecture() if name == OWN else ready_lecture(name)


def go_to_scene(name: str, number: int) -> None:
    """Language and projector stay as the lecturer set them."""
    current, scene = visit(), lecture_named(name).scenes[number - 1]
    site, parameters = current.site, scene.parameters
    site[LECTURE], site[SCENE], site[TAKEAWAY] = name, number, False
    site[PREDICT] = parameters.get(PREDICT.name) == "1"
    state = current.state_of(scene.page, sitemap.module_of(scene.page).FIELDS)
    state.open({key: value for key, value in parameters.items() if key not in site.fields})
    if scene.page == current.current:
        st.rerun()
    st.switch_page(sitemap.page(scene.page), query_params=current.parameters(state))


def scene_bar(state: PageState) -> None:
    site = visit().site
    name, number = site[LECTURE], site[SCENE]
    scenes = lecture_named(name).scenes if name else ()
    if number > len(scenes) or state.page == "lectures":
        return
    scene, asks = scenes[number - 1], site[PREDICT] and REVEALED.name in state.fields
    told = state[REVEALED] if asks else site[TAKEAWAY] or not scene.takeaway

    with st.container(key="scene", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None, key="scene-words" if told or asks else "scene-words-untold"):
            st.markdown(
                f"**{number}/{len(scenes)}. {literal(scene.question)}**".replace(" **", "**")
            )
            if told and scene.takeaway:
                st.markdown(literal(scene.takeaway))
        with st.container(horizontal=True, gap="xsmall", width="content"):
            back = st.button(t("lectures.previous"), key="previous-scene", disabled=number == 1)
            label = "reveal" if not told else "next" if number < len(scenes) else "finish"
            forward = st.button(t(f"lectures.{label}"), key="next-scene", type="primary")
            leave = st.button(t("lectures.leave"), key="leave-lecture", type="tertiary")
    if back:
        go_to_scene(name, number - 1)
    elif forward and not told:
        site[TAKEAWAY] = True
        if asks:
            state[REVEALED] = True
        st.rerun()
    elif forward and number < len(scenes):
        go_to_scene(name, number + 1)
    elif forward or leave:
        site.apply({field.name: field.default for field in (LECTURE, SCENE, TAKEAWAY, PREDICT)})
        st.switch_page(sitemap.page("lectures")) if forward else st.rerun()
