"""Predict, then reveal: a question that stands in for a page's answer until a guess is made."""

import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from linalg_core import InputError
from linalg_core.cloud import Cloud, parse_cloud
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.choices import choice_list
from linalg_ui.classroom.question import Lines, Question, Sketch, judge
from linalg_ui.components.pad.pad import guess_pad, scenery_pad
from linalg_ui.figures import palette
from linalg_ui.shell.links import cloud_field, flag_field, text_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import bound, synced
from linalg_ui.widgets.layout import Slot, filling, notice
from linalg_ui.widgets.press import press

GUESS = replace(text_field("guess", 80), passing=True)
SKETCH = replace(cloud_field("sketch", ""), always=False, passing=True, subject=False)
REVEALED = replace(flag_field("revealed"), passing=True)
FIELDS = (GUESS, SKETCH, REVEALED)


_ERROR = ScratchKey[InputError | None](lambda: None)
# The state's generation and the input when the guess was last looked at.
_GUESSED_ABOUT = ScratchKey[tuple[int | None, object]](lambda: (None, None))


def ask(state: PageState, asked: Question, heading: Slot, picture: Slot, answer: Slot) -> None:
    """In the place of the page's picture and answer."""
    _keep_guess_to_its_question(state, asked)
    if not show_picture(asked, picture, partial(sketch_pad, state)):
        heading = answer = picture
    if not state.sight.has_own_headline:
        with heading:
            notice(f"**{t('predict.first')}** {asked.text}")
    with answer, st.container(key="action"):
        if state.sight.has_own_headline and asked.text:
            st.markdown(asked.text)
        _guess_form(state, asked)


def show_outcome(state: PageState, asked: Question) -> Lines:
    """The verdict on the committed guess. Returns its lines, to be drawn beside the truth."""
    _keep_guess_to_its_question(state, asked)
    if asked.is_lettered:
        choice_list(asked, [], is_revealed=True)
    with st.container(key="verdict", gap="xsmall"):
        guess: tuple[str, Floats] | None
        try:
            guess = state[GUESS], checked_guess(state, asked)[1]
        except InputError:  # a lecturer may reveal without one, and a link may hold only a choice
            guess = (state[GUESS], np.empty((0, 2))) if state[GUESS] in asked.options else None
        lines = verdict(asked, guess)
        again = partial(state.apply, {})
        press(t("predict.again"), "predict-again", again, icon=":material/replay:", type="tertiary")
    return lines


def verdict(asked: Question, guess: tuple[str, Floats] | None) -> Lines:
    """Of a guess's text and handles. Returns its lines."""
    if guess is None:
        if isinstance(asked.truth, float):
            st.markdown(with_answer(asked, asked.truth))
        return []
    judged, yours = judge(asked, *guess), palette.GUESS.text(f"**{t('predict.yours')}:**")
    grade = f" **{t(f'predict.{judged.grade}')}** " if judged.grade else ""
    st.markdown(f"{yours} {judged.said}{grade}{judged.why}")
    return asked.sketch.lines_through(guess[1]) if asked.sketch else []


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


def sketch_pad(state: PageState, sketch: Sketch) -> None:
    pivot = None if sketch.pivot is None else sketch.pivot.tolist()
    shown, handles = _sketched(state, sketch), sketch.handles_for(state[GUESS])
    guess_pad(state, SKETCH, shown, handles=handles, pivot=pivot, **sketch.scenery)


def scenery(state: PageState, sketch: Sketch) -> None:
    """The sketch's pad with nothing to place on it."""
    scenery_pad(state, sketch.pivot, **sketch.scenery)


def checked_guess(state: PageState, question: Question) -> tuple[float | None, Floats]:
    """The number, if one is asked for, and the handles that count. All must have been given."""
    if question.options and state[GUESS] not in question.options:
        raise InputError("no_answer")
    ends = np.empty((0, 2))
    if (sketch := question.sketch) and (handles := sketch.handles_for(state[GUESS])):
        if not _fits(state[SKETCH], sketch):
            raise InputError("not_placed")
        ends = state[SKETCH].points[:handles]
    return question.number_in(state[GUESS]) if question.is_number else None, ends


def _guess_form(state: PageState, question: Question) -> None:
    def commit() -> None:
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
    press(t("predict.commit"), "commit", commit, about=lambda: state.generation, type="primary")
    if error := state.scratch.take(_ERROR):
        st.error(explain(error))


def guess_boxes(state: PageState, question: Question) -> None:
    if question.options:
        chosen = state[GUESS] if state[GUESS] in question.options else None
        # The browser holds a choice by its label, so each set of labels has its own widget.
        labels = zlib.crc32(repr(question.options).encode())
        arguments = synced(
            f"{state.page}-{'lettered' if question.is_lettered else 'choice'}-{labels}",
            chosen,
            lambda value: state.__setitem__(GUESS, value or ""),
        )
        st.radio(
            t("predict.yours"),
            list(question.options),
            index=None,
            horizontal=not question.is_lettered,
            width="stretch" if question.is_lettered else "content",
            label_visibility="collapsed",
            format_func=question.label,
            **arguments,
        )
    elif question.is_number:
        st.text_input(box_label(question), max_chars=80, **bound(state, GUESS))


def box_label(question: Question) -> str:
    return t("predict.yours") + (f" ({question.unit})" if question.unit else "")


def with_answer(question: Question, truth: float) -> str:
    return f"{question.text} {t('live.answer', truth=question.written(truth))}".lstrip()


def _fits(drawn: Cloud, sketch: Sketch) -> bool:
    if len(drawn) != len(sketch.start):
        return False
    if sketch.pivot is None:
        return bool(np.ptp(drawn.points[:, 0]))
    return bool((drawn.points != sketch.pivot).any(axis=1).all())


def _sketched(state: PageState, sketch: Sketch) -> Cloud:
    return state[SKETCH] if _fits(state[SKETCH], sketch) else parse_cloud("").moved_to(sketch.start)
