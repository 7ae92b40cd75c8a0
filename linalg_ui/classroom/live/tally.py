"""The room's guesses on the projector: first their count, then their picture, then the truth."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import streamlit as st

from linalg_ui.classroom import prediction
from linalg_ui.classroom.choices import choice_list
from linalg_ui.classroom.lectures.position import moment, position_on, progress_of, store_progress
from linalg_ui.classroom.lectures.progress import Progress
from linalg_ui.classroom.live.answers import Answer
from linalg_ui.classroom.live.dot_plot import dot_plot
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.roles import role
from linalg_ui.classroom.question import Lines, Question
from linalg_ui.components.pad.pad import overlaid
from linalg_ui.shell.state import PageState
from linalg_ui.text import language, t
from linalg_ui.widgets.layout import Slot, chart, filling
from linalg_ui.widgets.press import press

Rounds = Sequence[Sequence[Answer]]


def ask(state: PageState, asked: Question, poll: Poll, picture: Slot, answer: Slot) -> None:
    """As in `prediction`, but the guesses are the room's."""
    here = position_on(state)
    assert here is not None
    progress = progress_of(state, here)
    rounds = _rounds(poll)[: progress.round]
    with overlaid({"crowd": _crowd(asked, rounds) if progress.shows_guesses else []}):
        if not prediction.show_picture(asked, picture, partial(prediction.scenery, state)):
            answer = picture
    with answer, st.container(key="tally", gap="xsmall"):
        if asked.text and (asked.is_number or state.sight.has_own_headline):
            st.markdown(asked.text)
        show_guesses(poll, progress)
        with st.container(horizontal=True, gap="small"):
            if second := progress.again():
                again = partial(store_progress, state, second)
                press(t("live.ask_again"), "ask-again", again, about=partial(moment, state))
            clear_button(poll, progress.round)


def show_outcome(poll: Poll) -> list[Lines]:
    """The guesses beside the truth. Returns their lines, round by round."""
    with st.container(key="tally", gap="xsmall"):
        rounds = show_guesses(poll, Progress(is_revealed=True))
    return _crowd(poll.questions[language.get()], rounds)


def show_guesses(poll: Poll, progress: Progress, key: str = "") -> Rounds:
    """As much of them as may be seen by now. `key` tells two polls on one page apart."""
    asked, rounds, is_revealed = poll.questions[language.get()], _rounds(poll), progress.is_revealed
    rounds = rounds[: 1 + bool(rounds[1]) if is_revealed else progress.round]
    if not (progress.shows_guesses or is_revealed):
        if asked.is_lettered and any(asked.options.values()):
            choice_list(asked, [], is_revealed=False, key=f"{key}bars")
        with st.container(key=f"{key}guess-count"):
            st.metric(
                t("live.guesses_again" if len(rounds) > 1 else "live.guesses"), len(rounds[-1])
            )
        return rounds
    if len(rounds) > 1:
        st.markdown(t("live.both_counts", before=len(rounds[0]), after=len(rounds[1])))
    else:
        st.markdown(t("live.one_count", count=len(rounds[0])))
    if asked.options:
        choices = [[each.choice for each in answers] for answers in rounds]
        choice_list(asked, choices, is_revealed=is_revealed, key=f"{key}bars")
    elif asked.is_number:
        _numbers(asked, rounds, is_revealed=is_revealed)
    return rounds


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


def _numbers(asked: Question, rounds: Rounds, *, is_revealed: bool) -> None:
    numbers = [[each.number or 0.0 for each in answers] for answers in rounds]
    truth = asked.truth if is_revealed and isinstance(asked.truth, float) else None
    if truth is not None:
        st.markdown(prediction.with_answer(asked, truth))
    if any(numbers):
        with st.container(key="dots"), filling():
            chart(dot_plot(numbers, truth, asked.unit), t("live.dots_alt"))


def clear_button(poll: Poll, round_number: int) -> None:
    """Behind a second click, since the answers cannot be brought back."""

    def clear() -> None:
        if room := role().room:
            room.clear_round(poll.key, round_number)
        st.session_state["clearing"] = False

    with st.popover(t("live.clear"), type="tertiary", key="clearing", on_change="rerun"):
        press(t("live.really_clear"), f"clear-round-{poll.key}-{round_number}", clear)
