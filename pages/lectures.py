"""Three ready lectures, and one of your own."""

from functools import partial

import streamlit as st

from linalg_ui.classroom.lectures.editor import change, lecture_editor
from linalg_ui.classroom.lectures.edits import extended
from linalg_ui.classroom.lectures.position import go_to_scene
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from linalg_ui.classroom.lectures.tour import tour_link
from linalg_ui.classroom.live.lobby import lobby
from linalg_ui.classroom.live.roles import role
from linalg_ui.classroom.live.starting import UP_NEXT, say_if_refused, start_button
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

FIELDS = (UP_NEXT,)


def render(state: PageState) -> None:
    with st.container():
        say_if_refused(state)
        if room := role().room:
            lobby(room, state[UP_NEXT])
    st.markdown(t("lectures.lead"))
    for name, column in zip(NAMES, st.columns(len(NAMES), border=True), strict=True):
        lecture = ready_lecture(name)
        with column:
            st.header(lecture.title, anchor=False)
            with st.container(horizontal=True, gap="xsmall"):
                st.button(
                    t("lectures.present"),
                    type="primary",
                    key=f"present-{name}",
                    on_click=go_to_scene,
                    args=(name, 1),
                )
                start_button(state, name)
                st.button(
                    t("lectures.copy"),
                    key=f"once-copy-{name}",
                    on_click=change,
                    args=(state, partial(extended, more=lecture)),
                )
            tour_link(name, t("lectures.tour"))
            st.markdown("\n".join(f"1. {scene.question}" for scene in lecture.scenes))
    lecture_editor(state)


if __name__ == "__main__":
    run()
