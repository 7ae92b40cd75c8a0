"""Whether this visitor leads a class, sits in one, or neither. The browser keeps the proof."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_ui.classroom.live.answers import answer_from_json
from linalg_ui.classroom.live.room import Room, Seat, Slide
from linalg_ui.classroom.live.rooms import ROOMS, is_token
from linalg_ui.components.bridge import Shared, mount
from linalg_ui.shell.address import LECTURE, ROOM, visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState

JOIN = "join"
_LECTURES = "lectures"


@dataclass
class Role:
    room: Room | None = None
    seat: Seat | None = None
    refusal: InputError | None = None
    """Why the code in the address gives neither."""
    keys: dict[str, Any] | None = None
    """What the browser holds, once it has said."""
    to_keep: dict[str, Any] = field(default_factory=dict)
    seen: object = None
    """How the class stood when the page was last drawn."""
    published: object = None
    shown: Slide | None = None
    """What this tab last sent to the phones."""
    turned_away: str = ""
    """The code that was refused on the page for joining."""


_ROLE = ScratchKey(Role)


def role() -> Role:
    return visit().site.scratch[_ROLE]


def hosted_room() -> Room | None:
    """The class that this visitor leads, unless it has ended."""
    room = role().room
    return room if room and not room.has_ended else None


def start_class() -> None:
    """A class that is running goes on, so that nobody has to join twice."""
    if hosted_room() is None:
        room, secret = ROOMS.start()
        role().room, role().seat = room, None
        role().to_keep["host"] = [room.code, secret]


def close_class() -> None:
    """Forget one that has ended."""
    own, site = role(), visit().site
    own.to_keep["closed"] = site[ROOM]
    own.room, own.keys, site[ROOM] = None, {**(own.keys or {}), "host": None}, ""


def awaits_browser() -> bool:
    own = role()
    return bool(visit().site[ROOM]) and own.keys is None and own.room is None


def take_role(state: PageState) -> None:
    """Call before the page is drawn."""
    own, current = role(), visit()
    own.refusal = None
    try:
        # A lecturer who tries a seat may explore from it, and leads again by turning to a lecture.
        may_lead = own.seat is None or state.page == _LECTURES or current.site[LECTURE]
        if own.room is None and may_lead and state.page != JOIN:
            own.room = _room_of_this_browser(current.site[ROOM], state)
        if own.room and state.page != JOIN:
            current.site[ROOM] = own.room.code
            own.seen = own.room.version
        else:
            _take_seat(own, current.site[ROOM])
    except InputError as error:
        own.refusal = error.without_frames()
    _drop_dead_code(own, state)
    is_student = own.keys is not None and own.room is None and current.site[ROOM]
    if is_student and current.site[LECTURE]:  # the projected address, typed or photographed
        current.leave_lecture()
        current.go_to(JOIN)
        st.rerun()


def watch(has_changed: Callable[[], bool]) -> None:
    """For a fragment that runs every second, since no visitor can rerun another's page."""
    if visit().drawn and has_changed():
        st.rerun()


def keep_in_browser(state: PageState) -> None:
    own, site = role(), visit().site
    if not (site[ROOM] or own.to_keep or state.page in (JOIN, _LECTURES)):
        st.empty()  # what follows keeps its place
        return
    if own.seat and (slide := own.seat.slide).topic:
        answers = [[n, each.as_json()] for n, each in own.seat.own_answers(slide).items()]
        own.to_keep["answers"] = [own.seat.code, own.seat.life, slide.topic, answers]
    if own.room and own.room.has_ended:
        own.to_keep["ended"] = own.room.code
    replica = st.context.cookies.get("replica", site[ROOM])
    mount(
        "classroom/live/keys.js",
        site,
        {"keys": Shared(None, _hear), "front": Shared(None, _take_the_lead)},
        keep=own.to_keep,
        leads=hosted_room() is not None,
        moveTo=site[ROOM] if replica != site[ROOM] else "",
    )


def _hear(keys: Any) -> None:
    if isinstance(keys, dict) and is_token(keys.get("token")):
        role().keys = keys


def _take_the_lead(_: object) -> None:
    """The lecturer has turned to this tab, after another may have taken the phones elsewhere."""
    own = role()
    if own.room and own.room.slide is not own.shown:
        own.published = None


def _drop_dead_code(own: Role, state: PageState) -> None:
    """Otherwise it would send its holder back from every lecture."""
    site = visit().site
    if state.page == JOIN:
        own.turned_away = site[ROOM] if own.refusal else ""
    elif own.refusal and (own.refusal.code == "room_ended" or own.turned_away == site[ROOM]):
        site[ROOM], own.refusal = "", None


def _room_of_this_browser(code: str, state: PageState) -> Room | None:
    keys = role().keys or {}
    match keys.get("host"):
        case [str(kept), str(secret)] if kept == code:
            if keys.get("ended") != code:
                return ROOMS.resume(code, secret)
            if (room := ROOMS.find(code, secret)) is None:
                visit().site[ROOM] = ""
            return room
        case [str(kept), str(secret)] if not code and state.page == _LECTURES:
            return ROOMS.find(kept, secret)
    return None


def _take_seat(own: Role, code: str) -> None:
    if own.seat and (own.seat.code != code or own.seat.has_ended):
        own.seat = None
    if own.keys is None or not code:
        return
    own.seat = own.seat or ROOMS.join(code, own.keys["token"])
    _answer_again(own.seat, own.keys)
    own.seen = own.seat.look_in()


def _answer_again(seat: Seat, keys: dict[str, Any]) -> None:
    """After a restart, as soon as the lecturer is back at their scene."""
    topic = seat.slide.topic
    match keys.get("answers"):
        case [seat.code, life, kept, list(answers)] if life != seat.life and kept == topic:
            del keys["answers"]
            with suppress(InputError, TypeError, ValueError):  # storage may hold anything
                for number, sent in answers[:2]:
                    seat.answer_again(topic, int(number), answer_from_json(sent))
