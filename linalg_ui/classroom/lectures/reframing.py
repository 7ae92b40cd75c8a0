"""Changing a scene's view on its own page, and bringing that view back to the editor."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.model import Scene
from linalg_ui.classroom.lectures.own import library
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import (
    EDITED,
    FULL_PICTURE,
    GATHER,
    OPEN_SCENE,
    PREDICT,
    THEN,
    VIEW_OF,
    visit,
)
from linalg_ui.shell.links import link_to
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.press import press

_LECTURES = "lectures"


def open_on_page(lecture: str, scene_id: int) -> None:
    current = visit()
    if scene := _find(lecture, scene_id):
        current.site[VIEW_OF], current.site[PREDICT] = f"{lecture}.{scene_id}", False
        current.open(scene.page, scene.parameters)


def reframing_bar(state: PageState) -> None:
    """It lies over the page, until the view is taken or left."""
    current = visit()
    name, _, scene_id = current.site[VIEW_OF].partition(".")
    if not name or state.page not in sitemap.SCENE_PAGES:
        return
    if not (scene := _find(name, int(scene_id))):
        return

    def leave() -> None:
        editor, current.site[VIEW_OF] = current.state_of(_LECTURES), ""
        editor[EDITED], editor[OPEN_SCENE] = name, scene.id
        current.go_to(_LECTURES)

    def take() -> None:
        change = partial(_showing, page=state.page, view=state.shared_parameters())
        try:
            library()[name].change(partial(edits.changed, scene=scene, change=change))
        except InputError as error:
            st.toast(explain(error))
        else:
            leave()

    with st.container(key="reframing", horizontal=True, vertical_alignment="center", gap="small"):
        place = library()[name].lecture.scenes.index(scene) + 1
        st.markdown(t("lectures.reframing", place=place), width="content")
        press(t("lectures.use_view"), "use-view", take, type="primary")
        press(t("lectures.cancel"), "leave-view", leave)


def _find(lecture: str, scene_id: int) -> Scene | None:
    return next((each for each in library()[lecture].lecture.scenes if each.id == scene_id), None)


def _showing(scene: Scene, page: str, view: dict[str, str]) -> Scene:
    """On its own page, a scene goes on asking and revealing what it did."""
    names = [field.name for field in (PREDICT, GATHER, THEN, FULL_PICTURE) if page == scene.page]
    kept = {name: text for name, text in scene.parameters.items() if name in names}
    moved = replace(scene, link=link_to(page, view | kept))
    if scene.asks and not moved.can_ask:
        raise InputError("practice_asks")
    return moved
