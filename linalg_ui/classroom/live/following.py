"""What a student who explores another page is told of the class."""

from functools import partial

import streamlit as st

from linalg_ui.classroom.live.roles import JOIN, question_followed, role
from linalg_ui.shell import sitemap
from linalg_ui.text import t
from linalg_ui.widgets.press import press


def way_back() -> None:
    """With news, it lies over the page, where it is seen however far that has been scrolled."""
    own, words = role(), "join.back"
    if own.seat and own.seat.slide.is_open:
        words = "join.question_waits"
    elif own.seat and question_followed(own.seat) != own.followed:
        words = "join.moved_on"
    with st.container(
        key="way-back" if words == "join.back" else "class-news", width="content", gap=None
    ):
        st.page_link(sitemap.page(JOIN), label=t(words), icon=":material/groups:")


def say_it_has_ended() -> None:
    with st.container(
        key="class-news", horizontal=True, vertical_alignment="center", width="content"
    ):
        st.markdown(t("join.ended"), width="content")
        press(t("live.close"), "dismiss", partial(setattr, role(), "ended_on", ""), type="tertiary")
