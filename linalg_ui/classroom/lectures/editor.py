"""Editing, saving and loading the visitor's own lecture."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.model import LONGEST_TEXT, Lecture, Scene, read_lecture
from linalg_ui.classroom.lectures.moves import present
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.live.starting import start_button
from linalg_ui.shell.address import visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press
from linalg_ui.widgets.upload import read_upload, receiving

_REFUSAL = ScratchKey[InputError | None](lambda: None)


def change(state: PageState, edit: Callable[[Lecture], Lecture]) -> None:
    try:
        own_lecture().change(edit)
    except InputError as error:
        state.scratch[_REFUSAL] = error.without_frames()


def lecture_editor(state: PageState) -> None:
    own = own_lecture()
    st.header(t("lectures.yours"), anchor=False)
    editor, notices = st.container(), st.container()
    st.file_uploader(t("lectures.load"), width=360, **receiving(state, "file"))
    read_upload(state, lambda _name, data: own.load(read_lecture(data)))
    with notices:
        if own.damage:
            st.error(f"{t('lectures.damaged')} {explain(own.damage)}")
            st.download_button(t("lectures.save"), own.stored_text, "lecture.toml", key="damaged")
        elif error := state.scratch.take(_REFUSAL):
            st.error(explain(error))
    if own.damage or visit().left_over:  # boxes left from an expired session may be out of date
        return
    with editor:
        st.caption(t("lectures.how_to_add"))
        _tools(state)
        for index, place in enumerate(edits.places(own.lecture)):
            _scene_row(state, index, place, own.lecture)


def _tools(state: PageState) -> None:
    def rename(title: str) -> None:
        change(state, lambda lecture: replace(lecture, title=title))

    own = own_lecture()
    is_empty = not own.lecture.scenes
    with st.container(horizontal=True, vertical_alignment="bottom"):
        title = synced("lecture-title", own.lecture.title, rename)
        st.text_input(t("lectures.name"), max_chars=LONGEST_TEXT, width=320, **title)
        press(
            t("lectures.present"),
            "present-own",
            partial(present, OWN),
            type="primary",
            disabled=is_empty,
        )
        start_button(state, OWN, disabled=is_empty)
        # Whatever is being typed belongs in the file, so the press is about no one version.
        press(t("lectures.save"), "save", own.save, about=lambda: OWN, disabled=is_empty)
        press(t("pad.undo"), "undo", own.undo, disabled=not own.can_undo)
        if own.is_in_no_file:
            st.badge(t("lectures.unsaved"), icon=":material/edit:", color="orange")


def _scene_row(state: PageState, index: int, place: edits.Place, lecture: Lecture) -> None:
    def reword(part: str, text: str) -> None:
        change(state, lambda latest: edits.reworded(latest, place, part, text))

    scene: Scene = lecture.scenes[index]
    # A click or an edit that is on its way still finds its scene after a move.
    key = f"scene-{hashlib.sha256(place.link.encode()).hexdigest()[:12]}-{place.earlier}"
    with st.container(horizontal=True, vertical_alignment="bottom", border=True, gap="xsmall"):
        title = f"{index + 1}\\. {t(f'{scene.page}.title')}"
        press(title, key, partial(present, OWN, index + 1), width=190)
        for part in ("question", "takeaway"):
            arguments = synced(f"{key}-{part}", getattr(scene, part), partial(reword, part))
            st.text_input(t(f"lectures.{part}"), max_chars=LONGEST_TEXT, **arguments)
        for name, edit, disabled in (
            ("up", partial(edits.moved, place=place, by=-1), index == 0),
            ("down", partial(edits.moved, place=place, by=1), index == len(lecture.scenes) - 1),
            ("remove", partial(edits.without, place=place), False),
        ):
            act = partial(change, state, edit)
            press(
                t(f"lectures.{name}"), f"{key}-{name}", act, about=lambda: place, disabled=disabled
            )
