"""Three ready lectures, and one of your own."""

from functools import partial

import streamlit as st

from linalg_ui.app.run import run
from linalg_ui.classroom.lectures.editor import change, lecture_editor
from linalg_ui.classroom.lectures.edits import extended
from linalg_ui.classroom.lectures.model import Lecture
from linalg_ui.classroom.lectures.moves import present
from linalg_ui.classroom.lectures.own import own_lecture
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from linalg_ui.classroom.lectures.tour import tour_link
from linalg_ui.classroom.live.lobby import lobby
from linalg_ui.classroom.live.roles import role
from linalg_ui.classroom.live.starting import UP_NEXT, start_button
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.press import press

FIELDS = (UP_NEXT,)


def render(state: PageState) -> None:
    with st.container():
        if room := role().room:
            lobby(state, room)
        elif refusal := role().refusal:
            st.error(explain(refusal))
    st.markdown(t("lectures.lead"))
    for name, column in zip(NAMES, st.columns(len(NAMES), border=True), strict=True):
        lecture = ready_lecture(name)
        with column:
            st.header(lecture.title, anchor=False)
            with st.container(horizontal=True, gap="xsmall"):
                press(
                    t("lectures.present"), f"present-{name}", partial(present, name), type="primary"
                )
                start_button(state, name)
                copy = partial(change, state, partial(extended, more=lecture))
                press(t("lectures.copy"), f"copy-{name}", copy, about=partial(_copies_of, lecture))
            tour_link(name, t("lectures.tour"))
            st.markdown("\n".join(f"1. {scene.question}" for scene in lecture.scenes))
    lecture_editor(state)


def _copies_of(lecture: Lecture) -> int:
    return sum(scene.link == lecture.scenes[0].link for scene in own_lecture().lecture.scenes)


if __name__ == "__main__":
    run()
