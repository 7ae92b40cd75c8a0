"""One of the visitor's lectures: its tools, and a row that shows each scene."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_core import limits
from linalg_ui.classroom.choices import choice_list
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.moves import present
from linalg_ui.classroom.lectures.own import library
from linalg_ui.classroom.questions import question_of
from linalg_ui.classroom.share import offer_link, tour_address
from linalg_ui.shell.address import OPEN_SCENE
from linalg_ui.shell.links import choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, literal, t
from linalg_ui.text.markup import has_lone_dollar, rich
from linalg_ui.topics.lectures.cards import delete_button, teaching_buttons
from linalg_ui.topics.lectures.changes import change, open_lecture, show_refusal
from linalg_ui.topics.lectures.scene_form import SceneForm, kind_of
from linalg_ui.topics.lectures.thumbnail import thumbnail
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press

# The translation that is shown beside the main text. Empty means the one that the lecture has.
SECOND = choice_field("second", ("", *LANGUAGES))
_NONE = "none"


def editor(state: PageState, name: str) -> None:
    def add() -> None:
        state[OPEN_SCENE] = library()[name].lecture.next_id
        change(state, name, partial(edits.added, scene=Scene()))

    lecture = library()[name].lecture
    second = _second_language(state, lecture)
    _tools(state, name, lecture)
    _titles(state, name, lecture, second)
    show_refusal(state)
    with st.container(key="rows", gap="small"):
        for place, scene in enumerate(lecture.scenes, 1):
            with st.container(key=f"row-{scene.id}", border=True, gap="small"):
                _row(state, name, place, scene)
                if state[OPEN_SCENE] == scene.id:
                    SceneForm(state, name, scene, second).show()
    press(t("lectures.add_scene"), "add-scene", add, about=partial(_count, name), type="primary")
    st.caption(t("lectures.how_to_add"))


def _count(name: str) -> int:
    return len(library()[name].lecture.scenes)


def _second_language(state: PageState, lecture: Lecture) -> str:
    known = [*lecture.titles, *(code for scene in lecture.scenes for code in scene.translations)]
    return state[SECOND] or next(iter(known), "")


def _tools(state: PageState, name: str, lecture: Lecture) -> None:
    own, is_empty = library()[name], not lecture.scenes
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        back = partial(open_lecture, state, "")
        press(t("lectures.library"), "library", back, icon=":material/arrow_back:")
        teaching_buttons(state, name, lecture)
        box = st.popover(t("lectures.send"), key="send", on_change="rerun", disabled=is_empty)
        if box.open and not is_empty:
            with box, st.container(width=420):
                st.markdown(t("lectures.send_note"))
                offer_link(tour_address(lecture))
        # Whatever is being typed belongs in the file, so the press is about no one version.
        press(t("lectures.save"), "save", own.save, about=lambda: name, disabled=is_empty)
        press(t("pad.undo"), "undo", own.undo, disabled=not own.can_undo)
        delete_button(name)
        if own.is_in_no_file:
            st.badge(t("lectures.unsaved"), icon=":material/edit:", color="orange")


def _titles(state: PageState, name: str, lecture: Lecture, second: str) -> None:
    def rename(title: str) -> None:
        change(state, name, lambda latest: replace(latest, title=title))

    def translate(title: str) -> None:
        change(state, name, lambda latest: replace(latest, titles={**latest.titles, second: title}))

    def choose(code: str) -> None:
        state[SECOND] = "" if code == _NONE else code
        if code == _NONE:  # a hidden translation would still be asked on some phones
            change(state, name, edits.in_one_language)

    box = partial(st.text_input, max_chars=limits.SCENE_CHARACTERS, width=320)
    names = {_NONE: t("lectures.no_second"), **LANGUAGES}
    with st.container(horizontal=True):
        box(t("lectures.name"), **synced(f"{name}-title", lecture.title, rename))
        st.selectbox(
            t("lectures.second"),
            list(names),
            index=None,
            format_func=names.__getitem__,
            filter_mode=None,
            width=200,
            **synced("second", second or _NONE, choose),
        )
        if second:
            title = synced(f"{name}-title-{second}", lecture.titles.get(second, ""), translate)
            box(f"{t('lectures.name')} ({LANGUAGES[second]})", **title)


def _row(state: PageState, name: str, place: int, scene: Scene) -> None:
    with st.container(horizontal=True, gap="small"):
        with st.container(key=f"thumbnail-{scene.id}", width=190, gap="xsmall"):
            thumbnail(scene, place)
        with st.container(key=f"preview-{scene.id}", gap="xsmall"):
            with st.container(horizontal=True):
                _preview(scene, "main")
                for code in scene.translations:
                    _preview(scene.spoken(code), code)
            with st.container(key=f"formula-fault-{scene.id}"):  # page.css shows it if KaTeX fails
                st.markdown(t("lectures.formula_fault"))
        with st.container(key=f"row-tools-{scene.id}", horizontal=True, width=225, gap="xsmall"):
            _row_buttons(state, name, place, scene)


def _preview(scene: Scene, variant: str) -> None:
    """The texts as they will be typeset."""
    with st.container(key=f"rich-{variant}-{scene.id}", gap="xsmall"):
        st.markdown(rich(scene.question) or t("lectures.no_question"))
        if scene.choices and scene.asks:
            choice_list(question_of(scene), [], is_revealed=True, key=f"bars-{variant}-{scene.id}")
        elif (kind := kind_of(scene)) != "nothing":
            answer = f" {t('predict.truth', truth=literal(str(scene.answer)))}" * bool(scene.answer)
            st.caption(t(f"lectures.asks.{kind}") + answer)
        if scene.takeaway:
            st.markdown(f":blue[→] {rich(scene.takeaway)}")
        if any(map(has_lone_dollar, (scene.question, scene.takeaway, *scene.choices))):
            st.markdown(t("lectures.lone_dollar"))


def _row_buttons(state: PageState, name: str, place: int, scene: Scene) -> None:
    is_open, key = state[OPEN_SCENE] == scene.id, f"{name}-{scene.id}"
    turn = partial(state.__setitem__, OPEN_SCENE, 0 if is_open else scene.id)
    label = t("lectures.done" if is_open else "lectures.edit")
    press(label, f"{key}-open", turn, about=lambda: is_open)
    press(t("lectures.show"), f"{key}-show", partial(present, name, place))
    for word, edit, is_disabled in (
        ("duplicate", partial(_duplicated, scene=scene), False),
        ("up", partial(edits.moved, scene_id=scene.id, by=-1), place == 1),
        ("down", partial(edits.moved, scene_id=scene.id, by=1), place == _count(name)),
        ("remove", partial(edits.without, scene_id=scene.id), False),
    ):
        act = partial(change, state, name, edit)
        # Only the second half of a double click is dropped: it would land on another scene.
        press(t(f"lectures.{word}"), f"{key}-{word}", act, about=lambda: key, disabled=is_disabled)


def _duplicated(lecture: Lecture, scene: Scene) -> Lecture:
    """As it is now, with whatever was typed just before the click."""
    latest = next((each for each in lecture.scenes if each.id == scene.id), scene)
    return edits.added(lecture, latest, after=scene.id)
