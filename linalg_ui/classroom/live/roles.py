"""Whether this visitor leads a class, sits in one, or neither. The browser keeps the proof."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.live.room import Room, Seat, Slide
from linalg_ui.classroom.live.rooms import Rooms, is_token
from linalg_ui.components.bridge import Shared, mount
from linalg_ui.shell import news
from linalg_ui.shell.address import LECTURE, ROOM, visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

JOIN = "join"
ROOMS = Rooms(news.announce)

_LECTURES = "lectures"
# In seconds. Answers reach the projector in batches, which leaves the server to the crowd.
_LECTURERS_PAUSE = 0.25


@dataclass(frozen=True)
class Keys:
    """What a browser keeps. It makes the first three itself, before they are needed."""

    token: str
    """Names it as a student."""
    secret: str
    """Opens the class that it has started, or will start next."""
    tab: str
    copy: str = ""
    """Of that class's record."""


@dataclass
class Role:
    keys: Keys | None = None
    room: Room | None = None
    """The class of this browser, whichever of its tabs leads."""
    seat: Seat | None = None
    refusal: InputError | None = None
    """Why a class cannot be started, served or joined."""
    wants_class: bool = False
    closed: str = ""
    """The secret of a class that the browser is to forget."""
    turned_away: str = ""
    """The code that was refused on the page for joining."""
    followed: object = None
    """The question that this student last saw on that page."""
    ended_on: str = ""
    """The page that this student was exploring when the class ended."""
    guesses_heard: int = 0
    fragment: str = ""
    """The part of the page that shows the slide, if the page has one."""


_ROLE = ScratchKey(Role)


def role() -> Role:
    return visit().site.scratch[_ROLE]


def hosted_room() -> Room | None:
    """The class that this tab leads, unless it has ended."""
    room, keys = role().room, role().keys
    return room if room and keys and room.record.leader == keys.tab and not room.has_ended else None


def take_the_lead() -> None:
    """And go to where the class is, so that a tab that was forgotten pulls nobody away."""
    own = role()
    if own.room and own.keys:
        own.room.lead_from(own.keys.tab)
        if own.room.record.place:
            visit().travel(own.room.record.place)


def close_class() -> None:
    """Forget one that has ended."""
    own = role()
    if own.room and own.keys:
        own.closed, own.room, visit().site[ROOM] = own.keys.secret, None, ""


def awaits_browser() -> bool:
    return bool(visit().site[ROOM]) and role().keys is None


def question_followed(seat: Seat) -> object:
    return seat.slide.scene, seat.slide.key, seat.slide.round


def take_role(state: PageState) -> None:
    """Call before the page is drawn."""
    own, site = role(), visit().site
    own.refusal, own.fragment = None, ""
    if own.keys is None:
        return
    try:
        # A lecturer who tries a seat may explore from it, and leads again by turning to a lecture.
        may_lead = own.seat is None or state.page == _LECTURES or site[LECTURE]
        if state.page != JOIN and may_lead:
            _find_room(own, own.keys, state)
        else:
            own.room = None
        if own.room is None:
            _take_seat(own, own.keys)
    except InputError as error:
        own.refusal = error.without_frames()
    _drop_dead_code(own, state)
    is_photographed = own.room is None and site[ROOM] and site[LECTURE]  # the projected address
    if is_photographed or (own.seat and _gives_answer(state, own.seat.slide)):
        visit().leave_lecture()
        visit().go_to(JOIN)
        st.rerun()


def watcher() -> Callable[[], None]:
    """Notes how the class stands before the page is drawn. Call what it returns afterwards."""
    own, code = role(), visit().site[ROOM]
    news.stop_watching()
    look: Callable[[], object]
    if own.room:
        look = partial(_look_as_lecturer, own.room, is_leading=hosted_room() is not None)
    elif own.seat:
        look = own.seat.look_in
    elif own.keys and code:
        look = partial(_look_from_outside, code, own.keys.token)
    else:
        return lambda: None
    seen = own.refusal.code if own.refusal and not (own.room or own.seat) else look()
    return lambda: news.watch(look, seen, _LECTURERS_PAUSE if own.room else 0, own.fragment)


def keep_in_browser(state: PageState) -> None:
    own, site = role(), visit().site
    if not (site[ROOM] or own.closed or state.page in (JOIN, _LECTURES)):
        st.empty()  # what follows keeps its place
        return
    replica = st.context.cookies.get("replica", site[ROOM])
    mount(
        "classroom/live/keys.js",
        site,
        {"keys": Shared(None, _hear)},
        keep=[own.keys.secret, *own.room.copy()] if own.room and own.keys else None,
        closed=own.closed,
        guessesHeard=own.guesses_heard,
        words={name: t(f"join.{name}") for name in ("sending", "unsent")},
        moveTo=site[ROOM] if replica != site[ROOM] else "",
    )


def _hear(sent: Any) -> None:
    own = role()
    match sent:
        case [token, secret, tab, str(copy)] if all(map(is_token, (token, secret, tab))):
            if own.room and own.keys and own.keys.secret != secret:  # another tab has closed it
                own.room, visit().site[ROOM] = None, ""
            own.keys = Keys(token, secret, tab, copy)


def _find_room(own: Role, keys: Keys, state: PageState) -> None:
    """On the server, or else served anew from this session or from the browser's copy."""
    site = visit().site
    if keys.secret == own.closed or not (site[ROOM] or own.room or state.page == _LECTURES):
        return
    room = ROOMS.find(keys.secret) or own.room
    if room is None and keys.copy:
        room = ROOMS.restored(keys.secret, keys.copy)
        own.keys = Keys(keys.token, keys.secret, keys.tab, keys.copy if room else "")
    wants_class, own.wants_class = own.wants_class, False
    if room is None and wants_class:
        room = ROOMS.start(keys.secret, keys.tab)
    if room and (own.room or wants_class or site[ROOM] in ("", room.code)):
        own.room, own.seat, site[ROOM] = room, None, room.code
        if not room.has_ended:  # if the server is full, its answers can still be downloaded
            own.room = ROOMS.serve(keys.secret, room)


def _take_seat(own: Role, keys: Keys) -> None:
    code = visit().site[ROOM]
    if own.seat and (own.seat.code != code or own.seat.is_gone):
        own.seat = None
    if code:
        own.seat = own.seat or ROOMS.join(code, keys.token)
        if own.followed is None:
            own.followed = question_followed(own.seat)


def _gives_answer(state: PageState, slide: Slide) -> bool:
    """Whether this page shows the very input of the open question. Its picture is the answer."""
    poll = slide.poll if slide.is_open and slide.page == state.page else None
    return bool(poll and poll.questions and poll.subject == state.subject())


def _drop_dead_code(own: Role, state: PageState) -> None:
    """Otherwise it would send its holder back from every lecture."""
    site = visit().site
    if own.ended_on != state.page:
        own.ended_on = ""
    if state.page == JOIN:
        own.turned_away = site[ROOM] if own.refusal else ""
    elif own.refusal and own.refusal.code == "room_ended":
        site[ROOM], own.refusal, own.ended_on = "", None, state.page
    elif own.refusal and site[ROOM] and own.turned_away == site[ROOM] and not own.room:
        site[ROOM], own.refusal = "", None


def _look_as_lecturer(room: Room, *, is_leading: bool) -> object:
    room.stay()
    standing = room.record.leader, room.has_ended, room.is_served, room.head_count()
    return standing, len(room.record.seats), room.version if is_leading else None


def _look_from_outside(code: str, token: str) -> object:
    """The class may be back after a restart, or have room again."""
    try:
        ROOMS.join(code, token)
    except InputError as error:
        return error.code
    return None
