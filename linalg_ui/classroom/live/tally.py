"""The room's guesses on the projector: first their count, then their picture, then the truth."""

from collections.abc import Sequence
from functools import partial
from html import escape

import numpy as np
import streamlit as st

from linalg_ui.classroom import prediction
from linalg_ui.classroom.lectures.position import moment, position_on, progress_of, store_progress
from linalg_ui.classroom.live.answers import Answer
from linalg_ui.classroom.live.dot_plot import dot_plot
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.roles import role
from linalg_ui.classroom.question import Lines, Question, Sketch
from linalg_ui.components.pad.pad import overlaid, scenery_pad
from linalg_ui.shell.state import PageState
from linalg_ui.text import language, t
from linalg_ui.widgets.layout import Slot, chart, filling
from linalg_ui.widgets.press import press

Rounds = Sequence[Sequence[Answer]]


def ask(state: PageState, asked: Question, poll: Poll, picture: Slot, answer: Slot) -> None:
    """As in `prediction`, but the guesses are the room's."""

    def draw(sketch: Sketch) -> None:
        scenery_pad(state, sketch.pivot, **sketch.scenery)

    here = position_on(state)
    assert here is not None
    progress = progress_of(state, here)
    rounds = _rounds(poll)[: progress.round]
    with overlaid({"crowd": _crowd(asked, rounds) if progress.shows_guesses else []}):
        if not prediction.show_picture(asked, picture, draw):
            answer = picture
    with answer, st.container(key="tally", gap="xsmall"):
        if isinstance(asked.truth, float):
            st.markdown(asked.text)
        _count(rounds, is_large=not progress.shows_guesses)
        if progress.shows_guesses:
            _guesses(asked, rounds, is_revealed=False)
        with st.container(horizontal=True, gap="small"):
            if second := progress.again():
                again = partial(store_progress, state, second)
                press(t("live.ask_again"), "ask-again", again, about=partial(moment, state))
            clear_button(poll, progress.round)


def show_outcome(poll: Poll) -> list[Lines]:
    """The guesses beside the truth. Returns their lines, round by round."""
    asked, (first, second) = poll.questions[language.get()], _rounds(poll)
    rounds = [first, second] if second else [first]
    with st.container(key="tally", gap="xsmall"):
        _count(rounds, is_large=False)
        _guesses(asked, rounds, is_revealed=True)
    return _crowd(asked, rounds)


def _rounds(poll: Poll) -> Rounds:
    room = role().room
    assert room is not None
    return [list(room.answers(poll.key, number).values()) for number in (1, 2)]


def _crowd(asked: Question, rounds: Rounds) -> list[Lines]:
    if (sketch := asked.sketch) is None:
        return []
    drawn = ([np.array(each.points) for each in answers if each.points] for answers in rounds)
    return [
        [line for ends in sketches for line in sketch.lines_through(ends)] for sketches in drawn
    ]


def _count(rounds: Rounds, *, is_large: bool) -> None:
    if is_large:
        label = t("live.guesses_again" if len(rounds) > 1 else "live.guesses")
        with st.container(key="guess-count"):
            st.metric(label, len(rounds[-1]))
    elif len(rounds) > 1:
        st.markdown(t("live.both_counts", before=len(rounds[0]), after=len(rounds[1])))
    else:
        st.markdown(t("live.one_count", count=len(rounds[0])))


def _guesses(asked: Question, rounds: Rounds, *, is_revealed: bool) -> None:
    if asked.options:
        st.html(_bars(asked, rounds, is_revealed))
    elif isinstance(asked.truth, float):
        numbers = [[each.number or 0.0 for each in answers] for answers in rounds]
        truth = asked.truth if is_revealed else None
        if truth is not None:
            st.markdown(prediction.with_answer(asked, truth))
        if any(numbers):
            with st.container(key="dots"), filling():
                chart(dot_plot(numbers, truth, asked.unit), t("live.dots_alt"))


def _bars(asked: Question, rounds: Rounds, is_revealed: bool) -> str:
    rows = []
    for choice, (name, label) in enumerate(asked.options.items()):
        counts = [sum(each.choice == choice for each in answers) for answers in rounds]
        is_true = is_revealed and name == asked.truth
        if is_revealed and not (is_true or any(counts)):
            continue
        bars = "".join(
            f'<i style="width: {count / max(len(answers), 1):.1%}"></i>'
            for count, answers in zip(counts, rounds, strict=True)
        )
        rows.append(
            f'<li class="{"true" if is_true else ""}">'
            f"<span>{'✓ ' if is_true else ''}{escape(label)}</span>"
            f"<b>{' → '.join(map(str, counts))}</b><div>{bars}</div></li>"
        )
    return f'<ul class="bars" data-testid="bars">{"".join(rows)}</ul>'


def clear_button(poll: Poll, round_number: int) -> None:
    """Behind a second click, since the answers cannot be brought back."""

    def clear() -> None:
        if room := role().room:
            room.clear_round(poll.key, round_number)
        st.session_state["clearing"] = False

    with st.popover(t("live.clear"), type="tertiary", key="clearing", on_change="rerun"):
        press(t("live.really_clear"), f"clear-round-{poll.key}-{round_number}", clear)
