"""What the lecturer sees of the class itself: how to join it, who has, and its answers."""

from contextvars import copy_context

import numpy as np
import streamlit as st

from linalg_core.tables.export import to_csv
from linalg_ui.classroom.lectures.position import go_to_scene
from linalg_ui.classroom.live.roles import JOIN, close_class, role, watch
from linalg_ui.classroom.live.room import Room
from linalg_ui.classroom.share import app_root, scannable
from linalg_ui.shell.address import ROOM, speak_language
from linalg_ui.shell.links import link_to
from linalg_ui.text import t


def lobby(room: Room, lecture: str) -> None:
    """`lecture` is the one to begin, if one was chosen."""
    if room.has_ended:
        _after_the_class(room)
        return
    with st.container(key="lobby", horizontal=True, gap="large", vertical_alignment="center"):
        with st.container(key="lobby-picture"):
            scannable(_join_link(room))
        with st.container():
            _code_and_count(room, with_address=True)
            with st.container(horizontal=True, gap="small"):
                if lecture:
                    st.button(
                        t("live.begin"),
                        type="primary",
                        key="next-scene",
                        on_click=go_to_scene,
                        args=(lecture, 1),
                    )
                _download(room)
                box = st.popover(t("live.end"), type="tertiary")
                box.button(t("live.really_end"), key="end-class", on_click=room.end)


def class_badge(room: Room) -> None:
    """On every other page, for those who come late."""
    with st.container(
        key="class-badge", horizontal=True, width="content", vertical_alignment="center"
    ):
        _code_and_count(room, with_address=False)
        box = st.popover(
            t("live.join"), icon=":material/qr_code_2:", key="join-code", on_change="rerun"
        )
        if box.open:
            with box, st.container(width=420):
                scannable(_join_link(room))
                st.text(_join_link(room))


def answers_as_csv(room: Room) -> bytes:
    """A row for each choice, number, point or rating. A participant is only a number."""
    rows: list[tuple[object, ...]] = []
    values = []
    for each in room.rounds():
        for member, answer in sorted(each.answers.items()):
            choice = "" if answer.choice is None else each.labels[answer.choice]
            parts = [(choice, np.nan, *point) for point in answer.points]
            if answer.ratings:
                rated = zip(each.labels, answer.ratings, strict=True)
                parts = [(film, rating, np.nan, np.nan) for film, rating in rated if rating]
            elif answer.number is not None:
                parts = [("", answer.number, np.nan, np.nan)]
            elif choice and not parts:
                parts = [(choice, np.nan, np.nan, np.nan)]
            rows += [(each.title, each.number, member, part[0]) for part in parts]
            values += [part[1:] for part in parts]
    labels = [[row[column] for row in rows] for column in range(4)]
    return to_csv(t("live.columns").split(", "), labels, np.array(values, float).reshape(-1, 3))


def _join_link(room: Room) -> str:
    return app_root() + link_to(JOIN, {ROOM.name: room.code})


def _code_and_count(room: Room, *, with_address: bool) -> None:
    if with_address:
        st.text(t("live.go_to", address=app_root().partition("//")[2] + JOIN))
    with st.container(key="room-code", width="content"):
        st.text(room.code)
    _head_count()


@st.fragment(run_every=1)
def _head_count() -> None:
    own = role()
    if own.room is None:
        return
    room = own.room
    room.stay()
    speak_language()
    with st.container(key="room-count", width="content"):
        st.text(t("live.here", count=room.head_count()))
    watch(lambda: room.version != own.seen or room.has_ended)


def _download(room: Room) -> None:
    spoken = copy_context()  # the file is made in another thread, which has no language
    st.download_button(
        t("live.download"),
        lambda: spoken.copy().run(answers_as_csv, room),
        f"class-{room.code}.csv",
        "text/csv",
        on_click="ignore",
        disabled=not room.version,
    )


def _after_the_class(room: Room) -> None:
    with st.container(border=True):
        st.markdown(t("live.has_ended", code=room.code))
        with st.container(horizontal=True, gap="small"):
            _download(room)
            st.button(t("live.close"), type="tertiary", on_click=close_class)
