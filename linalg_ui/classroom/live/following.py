"""Keeps a student's page in step with the class, also while they explore another page."""

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.live.roles import JOIN, role, watch
from linalg_ui.classroom.live.rooms import ROOMS
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import ROOM, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

# A look takes the server some 3 ms, so beyond this many phones they look less often.
_LOOKS_A_SECOND = 130


def keep_up() -> None:
    st.fragment(_look, run_every=max(1, ROOMS.phones() / _LOOKS_A_SECOND))()


def way_back(state: PageState) -> None:
    """An explored scene keeps its answer back for as long as the projector does."""
    seat = role().seat
    if seat and seat.slide.content and seat.slide.content.page == state.page:
        state.withholds_answer = not seat.slide.is_revealed
    is_asked = seat is not None and seat.slide.is_open
    with st.container(key="way-back-now" if is_asked else "way-back", width="content", gap=None):
        st.page_link(
            sitemap.page(JOIN),
            label=t("join.question_waits" if is_asked else "join.back"),
            icon=":material/groups:",
        )
        keep_up()


def _look() -> None:
    watch(_has_changed)


def _has_changed() -> bool:
    own = role()
    if own.seat:
        return own.seat.look_in() != own.seen
    if own.keys is None or own.refusal is None:
        return False
    try:  # the class may be back after a restart, or have room again
        ROOMS.join(visit().site[ROOM], own.keys["token"])
    except InputError as error:
        return error.code != own.refusal.code
    return True
