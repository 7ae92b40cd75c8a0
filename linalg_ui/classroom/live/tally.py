"""The room's guesses on the projector: first their count, then their picture, then the truth."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import numpy as np
import streamlit as st

from linalg_ui.classroom import prediction
from linalg_ui.classroom.lectures.position import asks_for_a_guess, position_on
from linalg_ui.classroom.live.answers import Answer, Form
from linalg_ui.classroom.live.dot_plot import dot_plot
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.live.room import Room
from linalg_ui.classroom.live.slides import TASK, Task, for_phones, in_each_language, topic_of
from linalg_ui.classroom.prediction import REVEALED, Question, Sketch
from linalg_ui.components.pad.pad import CROWD_LINES, GUESS_LINES, scenery_pad
from linalg_ui.shell.address import ROUND, STEPS_SHOWN, visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import language, t
from linalg_ui.widgets.layout import Slot, chart, filling

Rounds = Sequence[Sequence[Answer]]

# The state's generation and the task when the room was last asked.
_ASKED = ScratchKey[tuple[int | None, Task | None]](lambda: (None, None))


def asks_the_room(state: PageState) -> bool:
    return bool(hosted_room() and position_on(state) and asks_for_a_guess(state))


def hides_answer(
    state: PageState, question: Callable[[], Question | None], picture: Slot, answer: Slot
) -> bool:
    """As in `prediction`, but the guesses are the room's."""
    room, here, wordings = hosted_room(), position_on(state), in_each_language(question)
    asked = wordings[language.get()]
    if not (room and here and asked):
        return False
    site, topic = visit().site, topic_of(here, state.subject(), asked.truth)
    generation, earlier = state.scratch[_ASKED]
    if earlier and generation == state.generation and earlier.topic != topic:
        if state[REVEALED]:  # the lecturer plays on, and the phones keep their verdicts
            state.scratch[TASK] = earlier
            return False
        _start_over()
    task = state.scratch[TASK] = Task(
        topic,
        _form(asked),
        tuple(asked.options.values()),
        {code: for_phones(each) for code, each in wordings.items()},
    )
    state.scratch[_ASKED] = state.generation, task
    rounds = [list(room.answers(topic, n).values()) for n in range(1, site[ROUND] + 1)]
    is_shown = bool(site[STEPS_SHOWN]) or state[REVEALED]
    state.scratch[GUESS_LINES] = []
    if is_shown and asked.sketch:
        state.scratch[CROWD_LINES] = [_lines(asked, answers) for answers in rounds]
    if state[REVEALED]:
        prediction.move_to_truth(state, asked)
    elif not prediction.show_picture(asked, picture, partial(_sketch_to_look_at, state)):
        answer = picture
    with answer, st.container(key="tally", gap="xsmall"):
        if isinstance(asked.truth, float) and not state[REVEALED]:
            st.markdown(asked.text)
        _count(rounds, is_large=not is_shown)
        if is_shown:
            _guesses(asked, rounds, is_revealed=state[REVEALED])
        if not state[REVEALED]:
            _round_buttons(room, state, is_shown=is_shown)
    return not state[REVEALED]


def _sketch_to_look_at(state: PageState, sketch: Sketch) -> None:
    scenery_pad(state, sketch.pivot, **sketch.scenery)


def _start_over() -> None:
    """An edited input is a new question: it has had no first round, and its guesses are secret."""
    site = visit().site
    if site[ROUND] > 1 or site[STEPS_SHOWN]:
        site[ROUND], site[STEPS_SHOWN] = 1, 0
        st.rerun()  # the clicker's button has been drawn already


def _form(asked: Question) -> Form:
    handles: tuple[int, ...] = (0,)
    if sketch := asked.sketch:
        by_choice = [
            sketch.handles_by_choice.get(name, len(sketch.start)) for name in asked.options
        ]
        handles = tuple(by_choice) or (len(sketch.start),)
    return Form(len(asked.options), isinstance(asked.truth, float), handles)


def _lines(asked: Question, answers: Sequence[Answer]) -> list[list[list[float]]]:
    assert asked.sketch is not None
    sketches = (np.array(each.points) for each in answers if each.points)
    return [line for ends in sketches for line in asked.sketch.lines_through(ends)]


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


def _round_buttons(room: Room, state: PageState, *, is_shown: bool) -> None:
    def ask_again() -> None:
        if site[STEPS_SHOWN] and not state[REVEALED]:  # unless the clicker has gone on meanwhile
            site[ROUND], site[STEPS_SHOWN] = 2, 0

    site = visit().site
    with st.container(horizontal=True, gap="small"):
        if is_shown and site[ROUND] == 1:
            st.button(t("live.ask_again"), key="once-ask-again", on_click=ask_again)
        clear_button(room)


def clear_button(room: Room) -> None:
    """Behind a second click, since the answers cannot be brought back."""

    def clear() -> None:
        room.clear_round()
        st.session_state["clearing"] = False

    box = st.popover(t("live.clear"), type="tertiary", key="clearing", on_change="rerun")
    box.button(t("live.really_clear"), key="clear-round", on_click=clear)


def fills_column(state: PageState) -> bool:
    """Whether bars or dots leave no room for the page's own answer on a projector."""
    task = state.scratch[TASK]
    return task is not None and bool(task.form.choices or task.form.number)
