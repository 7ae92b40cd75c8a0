"""The library of lectures, the editor of your own, and the lobby of a live class."""

import streamlit as st

from linalg_ui.app.run import run
from linalg_ui.classroom.lectures.own import library
from linalg_ui.classroom.live.lobby import lobby
from linalg_ui.classroom.live.roles import role
from linalg_ui.classroom.live.starting import UP_NEXT
from linalg_ui.shell.address import EDITED, OPEN_SCENE, VIEW_OF, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.topics.lectures.cards import cards, take_file
from linalg_ui.topics.lectures.editor import SECOND, editor
from linalg_ui.widgets.scroll import to_top

FIELDS = (UP_NEXT, EDITED, OPEN_SCENE, SECOND)


def render(state: PageState) -> None:
    own, site = library(), visit().site
    if site[VIEW_OF]:  # the menu has brought the lecturer back
        site[VIEW_OF] = ""
    with st.container():
        if (room := role().room) and not state[EDITED]:
            lobby(state, room)
        elif refusal := role().refusal:
            st.error(explain(refusal))
        if own.is_unstored:
            st.warning(t("lectures.unstored"))
    take_file(state)
    name = state[EDITED]
    to_top(name)
    if name and own[name].exists and not own[name].damage:
        with st.container(key="editor"):
            editor(state, name)
    elif own.is_known or not name:
        with st.container(key="cards"):
            cards(state)


if __name__ == "__main__":
    run()
