"""What the lecturer sees of the class itself: how to join it, who has, and its answers."""

from contextvars import copy_context

import streamlit as st

from linalg_ui.classroom.lectures.moves import present
from linalg_ui.classroom.live.quick_poll import poll_button
from linalg_ui.classroom.live.results import answers_as_csv
from linalg_ui.classroom.live.roles import JOIN, close_class, hosted_room, take_the_lead
from linalg_ui.classroom.live.room import Room
from linalg_ui.classroom.live.starting import UP_NEXT
from linalg_ui.classroom.live.summary import summary
from linalg_ui.classroom.share import app_root, join_link, scannable
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.press import press


def lobby(state: PageState, room: Room) -> None:
    def begin() -> None:
        present(state[UP_NEXT])
        state[UP_NEXT] = ""

    if room.has_ended or not room.is_served:
        _after_the_class(state, room)
        return
    with st.container(key="lobby", horizontal=True, gap="large", vertical_alignment="center"):
        with st.container(key="lobby-picture"):
            scannable(join_link(room.code))
        with st.container():
            st.text(t("live.go_to", address=app_root().partition("//")[2] + JOIN))
            _code_and_count(room)
            with st.container(horizontal=True, gap="small"):
                if hosted_room() is None:
                    _lead_button()
                elif state[UP_NEXT]:
                    with st.container(key="next-scene", width="content"):
                        press(
                            t("live.begin"),
                            "begin",
                            begin,
                            about=lambda: state[UP_NEXT],
                            type="primary",
                        )
                elif room.record.place:
                    press(t("live.resume"), "resume", take_the_lead, type="primary")
                if hosted_room():
                    poll_button(room, "secondary")
                _download(room)
                with st.popover(t("live.end"), type="tertiary"):
                    press(t("live.really_end"), "end-class", room.end)
    # Folded away, since this page is projected and a question may still be open.
    if room.record.rounds:
        fold = st.expander(t("live.summary.title"), key="summary", on_change="rerun")
        if fold.open:
            with fold:
                summary(state, room)


def class_badge(room: Room) -> None:
    """On every other page, for those who come late."""
    with st.container(
        key="class-badge", horizontal=True, width="content", vertical_alignment="center"
    ):
        if hosted_room() is None:
            _lead_button()
        elif not room.is_served:
            st.markdown(t("live.no_place"))
        else:
            _code_and_count(room)
            box = st.popover(t("live.join"), type="tertiary", key="join-code", on_change="rerun")
            if box.open:
                with box, st.container(width=420):
                    scannable(join_link(room.code))
                    st.text(join_link(room.code))
            poll_button(room, "tertiary")


def _lead_button() -> None:
    press(
        t("live.lead"), "take-the-lead", take_the_lead, type="primary", help=t("live.led_elsewhere")
    )


def _code_and_count(room: Room) -> None:
    with st.container(key="room-code", width="content"):
        st.text(room.code)
    with st.container(key="room-count", width="content"):
        st.text(t("live.here", count=room.head_count()))


def _download(room: Room) -> None:
    spoken = copy_context()  # the file is made in another thread, which has no language
    st.download_button(
        t("live.download"),
        lambda: spoken.copy().run(answers_as_csv, room),
        f"class-{room.code}.csv",
        "text/csv",
        on_click="ignore",
        disabled=not room.record.rounds,
    )


def _after_the_class(state: PageState, room: Room) -> None:
    with st.container(border=True):
        st.markdown(t("live.has_ended", code=room.code) if room.has_ended else t("live.no_place"))
        with st.container(horizontal=True, gap="small"):
            _download(room)
            press(
                t("live.close"),
                "close-class",
                close_class,
                about=lambda: room.code,
                type="tertiary",
            )
        summary(state, room)
