"""Editing, saving and loading the visitor's own lecture."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.lectures.model import LONGEST_TEXT, Lecture, Scene, read_lecture, to_text
from linalg_ui.lectures.own import OWN, keep, own_lecture
from linalg_ui.lectures.presenter import go_to_scene
from linalg_ui.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.upload import read_upload, receiving


def change(state: PageState, lecture: Lecture) -> None:
    """Every change can be undone, so none needs confirming."""
    before = own_lecture()
    try:
        keep(lecture)
    except InputError as error:
        state.scratch["refusal"] = error.without_frames()
    else:
        state.scratch["history"] = [*state.scratch.get("history", [])[-20:], before]


def lecture_editor(state: PageState) -> None:
    st.header(t("lectures.yours"), anchor=False)
    editor = st.container()
    st.file_uploader(t("lectures.load"), width=360, **receiving(state, "file"))
    read_upload(state, lambda _name, data: change(state, read_lecture(data)))
    lecture, history = own_lecture(), state.scratch.get("history", [])
    with editor:
        st.caption(t("lectures.how_to_add"))
        if error := state.scratch.pop("refusal", None):
            st.error(explain(error))
        with st.container(horizontal=True, vertical_alignment="bottom"):
            rename = synced(
                "lecture-title",
                lecture.title,
                lambda title: change(state, replace(own_lecture(), title=title)),
            )
            st.text_input(t("lectures.name"), max_chars=LONGEST_TEXT, width=320, **rename)
            is_empty = not lecture.scenes
            if st.button(
                t("lectures.present"), type="primary", disabled=is_empty, key="present-own"
            ):
                go_to_scene(OWN, 1)
            st.download_button(
                t("lectures.save"),
                to_text(lecture),
                "lecture.toml",
                "application/toml",
                on_click="ignore",
                disabled=is_empty,
            )
            st.button(t("pad.undo"), disabled=not history, on_click=lambda: keep(history.pop()))
        for index, scene in enumerate(lecture.scenes):
            _scene_row(state, index, scene, len(lecture.scenes))


def _scene_row(state: PageState, index: int, scene: Scene, count: int) -> None:
    def rewrite(part: str, text: str) -> None:
        scenes = list(own_lecture().scenes)
        scenes[index] = replace(scenes[index], **{part: text})
        change(state, replace(own_lecture(), scenes=tuple(scenes)))

    def move(by: int | None) -> None:
        """With None, out of the lecture."""
        scenes = list(own_lecture().scenes)
        moved = scenes.pop(index)
        if by is not None:
            scenes.insert(index + by, moved)
        change(state, replace(own_lecture(), scenes=tuple(scenes)))

    with st.container(horizontal=True, vertical_alignment="bottom", border=True, gap="xsmall"):
        if st.button(f"{index + 1}\\. {t(f'{scene.page}.title')}", key=f"scene-{index}", width=190):
            go_to_scene(OWN, index + 1)
        for part in ("question", "takeaway"):
            arguments = synced(
                f"scene-{index}-{part}", getattr(scene, part), partial(rewrite, part)
            )
            st.text_input(t(f"lectures.{part}"), max_chars=LONGEST_TEXT, **arguments)
        for name, by, disabled in (
            ("up", -1, index == 0),
            ("down", 1, index == count - 1),
            ("remove", None, False),
        ):
            st.button(
                t(f"lectures.{name}"),
                key=f"scene-{index}-{name}",
                on_click=move,
                args=(by,),
                disabled=disabled,
            )
