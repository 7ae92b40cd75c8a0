"""Three ready lectures, and one of your own."""

from dataclasses import replace

import streamlit as st

from linalg_ui import shell
from linalg_ui.lectures.editor import change, lecture_editor
from linalg_ui.lectures.own import own_lecture
from linalg_ui.lectures.presenter import go_to_scene
from linalg_ui.lectures.ready import NAMES, ready_lecture
from linalg_ui.state import PageState
from linalg_ui.text import t

FIELDS = ()


def render(state: PageState) -> None:
    st.markdown(t("lectures.lead"))
    for name, column in zip(NAMES, st.columns(len(NAMES), border=True), strict=True):
        lecture, own = ready_lecture(name), own_lecture()
        with column:
            st.header(lecture.title, anchor=False)
            with st.container(horizontal=True, gap="xsmall"):
                if st.button(t("lectures.present"), type="primary", key=f"present-{name}"):
                    go_to_scene(name, 1)
                extended = replace(
                    own, title=own.title or lecture.title, scenes=own.scenes + lecture.scenes
                )
                st.button(
                    t("lectures.copy"), key=f"copy-{name}", on_click=change, args=(state, extended)
                )
            st.markdown("\n".join(f"1. {scene.question}" for scene in lecture.scenes))
    lecture_editor(state)


if __name__ == "__main__":
    shell.run()
