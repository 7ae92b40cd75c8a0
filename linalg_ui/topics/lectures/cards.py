"""The library: a card for each lecture, the visitor's own first."""

from functools import partial

import streamlit as st

from linalg_ui.classroom.lectures.files import read_lecture
from linalg_ui.classroom.lectures.model import Lecture
from linalg_ui.classroom.lectures.moves import present
from linalg_ui.classroom.lectures.own import library
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from linalg_ui.classroom.lectures.tour import tour_link
from linalg_ui.classroom.live.starting import start_button
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, language, literal, t
from linalg_ui.topics.lectures.changes import create, open_lecture, show_refusal
from linalg_ui.widgets.download import download
from linalg_ui.widgets.press import press
from linalg_ui.widgets.upload import read_upload, receiving

_MOST_PAGES_NAMED = 4


def cards(state: PageState) -> None:
    st.header(t("lectures.yours"), anchor=False)
    show_refusal(state)
    with st.container(key="own-cards"):
        for name in library().names():
            with st.container(key=f"card-{name}", border=True, gap="small"):
                _own_card(state, name)
        with st.container(key="card-new", border=True, gap="small"):
            _create_button(state, t("lectures.new"), "new-lecture", Lecture())
            st.file_uploader(t("lectures.load"), **receiving(state, "file"))
    st.header(t("lectures.ready"), anchor=False)
    with st.container(key="ready-cards"):
        for name in NAMES:
            with st.container(key=f"card-{name}", border=True, gap="small"):
                lecture = ready_lecture(name)
                _describe(lecture)
                with st.container(horizontal=True, gap="xsmall"):
                    teaching_buttons(state, name, lecture)
                    _create_button(state, t("lectures.copy"), f"copy-{name}", lecture)
                tour_link(name, t("lectures.tour"))
    st.caption(t("lectures.lead"))


def take_file(state: PageState) -> None:
    """A file becomes a new lecture, unless the library holds just that already."""

    def accept(_name: str, data: bytes) -> None:
        lecture, own = read_lecture(data), library()
        same = (name for name in own.names() if own[name].lecture.renumbered() == lecture)
        name = next(same, None) or own.new_name()
        own[name].load(lecture)
        open_lecture(state, name)

    read_upload(state, accept)


def teaching_buttons(state: PageState, name: str, lecture: Lecture) -> None:
    is_empty, begin = not lecture.scenes, partial(present, name)
    press(t("lectures.present"), f"present-{name}", begin, type="primary", disabled=is_empty)
    start_button(state, name, disabled=is_empty)


def delete_button(name: str) -> None:
    """Behind a second click, since Undo cannot bring a lecture back."""
    with st.popover(t("lectures.delete"), type="tertiary", key=f"deleting-{name}"):
        press(t("lectures.really_delete"), f"delete-{name}", library()[name].delete)


def _own_card(state: PageState, name: str) -> None:
    own = library()[name]
    if own.damage:
        st.error(f"{t('lectures.damaged')} {explain(own.damage)}")
        download(t("lectures.save"), lambda: own.stored_text, f"{name}.toml")
        delete_button(name)
        return
    _describe(own.lecture)
    with st.container(horizontal=True, gap="xsmall"):
        teaching_buttons(state, name, own.lecture)
        press(t("lectures.edit"), f"edit-{name}", partial(open_lecture, state, name))
    if own.is_in_no_file:
        st.badge(t("lectures.unsaved"), icon=":material/edit:", color="orange")


def _describe(lecture: Lecture) -> None:
    st.subheader(literal(lecture.title_in(language.get())) or t("lectures.untitled"), anchor=False)
    pages = dict.fromkeys(t(f"{scene.page}.title") for scene in lecture.scenes if scene.link)
    facts = [t("lectures.scene_count", count=len(lecture.scenes)), *pages]
    st.caption(" · ".join(facts[: 1 + _MOST_PAGES_NAMED]))


def _create_button(state: PageState, label: str, key: str, lecture: Lecture) -> None:
    # A second click finds the editor open, and does nothing.
    press(label, key, partial(create, state, lecture), about=state.parameters)
