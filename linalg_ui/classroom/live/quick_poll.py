"""An unplanned A–D poll. It lies over the page, which goes on as it was once the poll is closed."""

from dataclasses import replace
from functools import partial

import streamlit as st

from linalg_ui.classroom.lectures.model import LETTERS
from linalg_ui.classroom.lectures.progress import Progress, Script
from linalg_ui.classroom.live import tally
from linalg_ui.classroom.live.answers import Form
from linalg_ui.classroom.live.record import Poll, QuickPoll
from linalg_ui.classroom.live.room import Room, Slide
from linalg_ui.classroom.question import Question
from linalg_ui.shell import sitemap
from linalg_ui.text import LANGUAGES, catalogue, t
from linalg_ui.widgets.press import press

_CHOICES = LETTERS[:4]
_SCRIPT = Script(asks_the_room=True)


def poll_button(room: Room, kind: str) -> None:
    def start() -> None:
        room.put_quick_poll(QuickPoll(room.record.quick_polls + 1, Progress()))

    press(
        t("live.quick.start"),
        "start-poll",
        start,
        about=lambda: room.record.quick_polls,
        type=kind,
        disabled=room.record.quick_poll is not None,
    )


def quick_slide(quick: QuickPoll, lecture: str = "") -> Slide:
    name, progress = f"poll {quick.number}", quick.progress
    titles = {c: catalogue(c)["live.quick.title"].format(number=quick.number) for c in LANGUAGES}
    asked = Question("", quick.truth, dict.fromkeys(_CHOICES, ""), is_lettered=True)
    questions = dict.fromkeys(LANGUAGES, asked)
    title = t("live.quick.title", number=quick.number)
    poll = Poll(name.replace(" ", ""), name, title, (), Form(len(_CHOICES)), (), questions)
    poll = replace(poll, lecture=lecture)
    words = {code: (titles[code], "") for code in LANGUAGES}
    page = sitemap.TEXT_SCENE
    return Slide(name, page, words, poll.key, progress.round, progress.is_revealed, poll)


def quick_panel(room: Room, quick: QuickPoll) -> None:
    def button(label: str, name: str, then: Progress | None, truth: str | None = None) -> None:
        following = replace(quick, progress=then, truth=truth) if then else None
        move = partial(room.put_quick_poll, following)
        with st.container(key=f"{name}-poll", width="content"):
            kind = "primary" if name == "next" else "secondary"
            press(label, f"poll-{name}", move, about=lambda: room.record.quick_poll, type=kind)

    progress, poll = quick.progress, quick_slide(quick).poll
    assert poll is not None
    with st.container(key="quick-poll", gap="xsmall"):
        st.subheader(poll.title, anchor=False)
        tally.show_guesses(poll, progress, key="poll-")
        if progress.shows_guesses:
            st.markdown(t("live.quick.right"))
            with st.container(horizontal=True, gap="xsmall"):
                for letter in _CHOICES:
                    button(letter, letter, progress.next(_SCRIPT), letter)
        with st.container(horizontal=True, gap="xsmall"):
            earlier = progress.back(_SCRIPT)
            button(t("lectures.previous" if earlier else "lectures.cancel"), "previous", earlier)
            if progress.shows_guesses or progress.is_revealed:
                button(t("live.close"), "next", None)
            else:
                button(t("lectures.show_guesses"), "next", progress.next(_SCRIPT))
            if again := progress.again():
                button(t("live.ask_again"), "again", again)
