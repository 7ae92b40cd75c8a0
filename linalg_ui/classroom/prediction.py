"""Predict, then reveal: a question that stands in for a page's answer until a guess is made."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np
import streamlit as st

from linalg_core import InputError
from linalg_core.cloud import Cloud, parse_cloud
from linalg_core.numerics.arrays import Floats
from linalg_core.practice.guesses import Grade, grade_number, read_guess
from linalg_ui.components.pad.pad import GUESS_LINES, Lines, guess_pad
from linalg_ui.figures import palette
from linalg_ui.shell.address import PREDICT, visit
from linalg_ui.shell.links import cloud_field, flag_field, text_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import bound, synced
from linalg_ui.widgets.layout import Slot, filling, notice
from linalg_ui.writing.notation import number, percent

GUESS = replace(text_field("guess", 80), passing=True)
SKETCH = replace(cloud_field("sketch", ""), always=False, passing=True, subject=False)
REVEALED = replace(flag_field("revealed"), passing=True)
FIELDS = (GUESS, SKETCH, REVEALED)


# Set when a lecturer reveals, so that the picture moves to the true number.
TRUTH_WANTED = ScratchKey[bool](bool)
_ERROR = ScratchKey[InputError | None](lambda: None)
# The state's generation and the input when the guess was last looked at.
_GUESSED_ABOUT = ScratchKey[tuple[int | None, object]](lambda: (None, None))


@dataclass(frozen=True, eq=False)
class Sketch:
    """Lines to place on the pad: each through `pivot` and a handle, or one through two handles."""

    start: Floats
    verdict: Callable[[Floats], tuple[str, Grade]]
    """Words how far off the handles' positions were, and grades them."""
    pivot: Floats | None = None
    scenery: Mapping[str, Any] = field(default_factory=dict)
    handles_by_choice: Mapping[str, int] = field(default_factory=dict)
    truth: Lines = field(default_factory=list)

    def lines_through(self, ends: Floats) -> Lines:
        pairs = [(ends[0], ends[1])] if self.pivot is None else [(self.pivot, end) for end in ends]
        return [[start.tolist(), (end - start).tolist()] for start, end in pairs]


@dataclass(frozen=True, eq=False)
class Question:
    """Asks for a choice if it has `options`, for a number if `truth` is one, and for a sketch."""

    text: str
    truth: str | float | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    unit: str = ""
    """A percent sign if the number is a share, which `truth` then gives in percent."""
    sketch: Sketch | None = None
    picture: Callable[[], object] | None = None
    on_number: Callable[[float], None] | None = None


def is_asking(state: PageState) -> bool:
    return visit().site[PREDICT] and REVEALED.name in state.fields and not state[REVEALED]


def hides_answer(
    state: PageState,
    question: Callable[[], Question | None],
    heading: Slot,
    picture: Slot,
    answer: Slot,
) -> bool:
    """True if the page must stop here. Afterwards, the guess stays beside the truth."""
    state.scratch[GUESS_LINES] = []
    asked = question() if visit().site[PREDICT] else None
    if asked is None:
        return False
    _keep_guess_to_its_question(state, asked)
    if state[REVEALED]:
        move_to_truth(state, asked)
        with answer, st.container(key="verdict", gap="xsmall"):
            verdict(state, asked)
            _again_button(state)
        return False
    if not show_picture(asked, picture, partial(sketch_pad, state)):
        heading = answer = picture
    with heading:
        notice(f"**{t('predict.first')}** {asked.text}")
    with answer, st.container(key="action"):
        _ask(state, asked)
    return True


def show_picture(asked: Question, slot: Slot, draw_sketch: Callable[[Sketch], None]) -> bool:
    """False if the question has none, so that its words can take the picture's place."""
    with slot, filling():
        if asked.sketch:
            draw_sketch(asked.sketch)
        elif asked.picture:
            asked.picture()
    return bool(asked.sketch or asked.picture)


def _keep_guess_to_its_question(state: PageState, asked: Question) -> None:
    """A committed guess says nothing about an input that was entered afterwards."""
    subject = (state.subject(), asked.truth)
    generation, guessed_about = state.scratch[_GUESSED_ABOUT]
    if state[REVEALED] and generation == state.generation and guessed_about != subject:
        state[GUESS], state[SKETCH] = "", parse_cloud("")
    state.scratch[_GUESSED_ABOUT] = (state.generation, subject)


def move_to_truth(state: PageState, asked: Question) -> None:
    if asked.on_number and state.scratch.take(TRUTH_WANTED) and not state[GUESS]:
        asked.on_number(float(asked.truth or 0))


def sketch_pad(state: PageState, sketch: Sketch) -> None:
    pivot = None if sketch.pivot is None else sketch.pivot.tolist()
    shown, handles = _sketched(state, sketch), _handles(state, sketch)
    guess_pad(state, SKETCH, shown, handles=handles, pivot=pivot, **sketch.scenery)


def checked_guess(state: PageState, question: Question) -> tuple[float | None, Floats]:
    """The number, if one is asked for, and the handles that count. All must have been given."""
    if question.options and state[GUESS] not in question.options:
        raise InputError("no_answer")
    ends = np.empty((0, 2))
    if (sketch := question.sketch) and (handles := _handles(state, sketch)):
        if not _fits(state[SKETCH], sketch):
            raise InputError("not_placed")
        ends = state[SKETCH].points[:handles]
    return _number(state, question) if isinstance(question.truth, float) else None, ends


def _ask(state: PageState, question: Question) -> None:
    generation = state.generation

    def commit() -> None:
        if generation != state.generation:  # another scene or example has come meanwhile
            return
        try:
            guess, _ = checked_guess(state, question)
        except InputError as error:
            state.scratch[_ERROR] = error.without_frames()
            return
        if question.on_number and guess is not None:
            question.on_number(guess)
        if question.sketch:
            state[SKETCH] = _sketched(state, question.sketch)
        state[REVEALED] = True

    guess_boxes(state, question)
    st.button(t("predict.commit"), type="primary", key=f"commit-{generation}", on_click=commit)
    if error := state.scratch.take(_ERROR):
        st.error(explain(error))


def guess_boxes(state: PageState, question: Question) -> None:
    if question.options:
        chosen = state[GUESS] if state[GUESS] in question.options else None
        arguments = synced(
            f"{state.page}-choice", chosen, lambda value: state.__setitem__(GUESS, value or "")
        )
        st.radio(
            t("predict.yours"),
            list(question.options),
            index=None,
            horizontal=True,
            label_visibility="collapsed",
            format_func=question.options.__getitem__,
            **arguments,
        )
    elif question.truth is not None:
        st.text_input(box_label(question), max_chars=80, **bound(state, GUESS))


def box_label(question: Question) -> str:
    return t("predict.yours") + (f" ({question.unit})" if question.unit else "")


def with_answer(question: Question, truth: float) -> str:
    return f"{question.text} {t('live.answer', truth=_written(question, truth))}"


def verdict(state: PageState, question: Question) -> None:
    """The guess, whether it was right, close or wrong, and why."""
    guess, said = state[GUESS], ""
    why, grade = _judge_sketch(state, question.sketch)
    if guess in question.options:
        said = f"“{question.options[guess]}”."
        if guess != question.truth:
            truth = f"“{question.options[str(question.truth)]}”"
            why, grade = f"{t('predict.truth', truth=truth)} {why}", "wrong"
        elif grade != "right":
            why = f"{t('predict.misplaced')} {why}"
    elif isinstance(question.truth, float):
        try:
            said, why, grade = _judge_number(state, question, question.truth)
        except InputError:  # a lecturer may reveal without a guess
            st.markdown(with_answer(question, question.truth))
    elif question.options:  # lines without a choice are half a guess
        return
    if said or state.scratch[GUESS_LINES]:
        yours = palette.GUESS.text(f"**{t('predict.yours')}:**")
        st.markdown(f"{yours} {said} **{t(f'predict.{grade}')}** {why}")


def _again_button(state: PageState) -> None:
    st.button(
        t("predict.again"),
        icon=":material/replay:",
        type="tertiary",
        on_click=state.apply,
        args=({},),
    )


def _judge_sketch(state: PageState, sketch: Sketch | None) -> tuple[str, Grade]:
    """Also leaves its lines for the pad to draw beside the truth."""
    if sketch is None or not _fits(state[SKETCH], sketch):
        state.scratch[GUESS_LINES] = []
        return "", "right"
    ends = state[SKETCH].points[: _handles(state, sketch)]
    state.scratch[GUESS_LINES] = sketch.lines_through(ends)
    return sketch.verdict(ends)


def _judge_number(state: PageState, question: Question, truth: float) -> tuple[str, str, Grade]:
    guess, typed = _number(state, question), read_guess(state[GUESS], is_share=bool(question.unit))
    grade = grade_number(typed, truth / 100 if question.unit else truth)
    gap = number(abs(guess - truth), 1 if question.unit else 3) + question.unit
    why = t(
        "predict.truth" if grade == "right" else "predict.gap",
        truth=_written(question, truth),
        gap=gap,
    )
    return f"{number(guess)}{question.unit}.", why, grade


def _number(state: PageState, question: Question) -> float:
    value = read_guess(state[GUESS], is_share=bool(question.unit)).numbers[0].value
    return float(value * 100 if question.unit else value)


def _written(question: Question, truth: float) -> str:
    return percent(truth / 100) if question.unit else number(truth)


def _handles(state: PageState, sketch: Sketch) -> int:
    return sketch.handles_by_choice.get(state[GUESS], len(sketch.start))


def _fits(drawn: Cloud, sketch: Sketch) -> bool:
    if len(drawn) != len(sketch.start):
        return False
    if sketch.pivot is None:
        return bool(np.ptp(drawn.points[:, 0]))
    return bool((drawn.points != sketch.pivot).any(axis=1).all())


def _sketched(state: PageState, sketch: Sketch) -> Cloud:
    return state[SKETCH] if _fits(state[SKETCH], sketch) else parse_cloud("").moved_to(sketch.start)
