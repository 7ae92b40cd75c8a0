"""Endless problems, marked by the mathematics rather than by the spelling."""

import secrets
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_core.answers.lists import LONGEST
from linalg_core.answers.unclear import Unclear
from linalg_core.practice import COURSE_SEED, LEVELS, MIXED, TOPICS, practice_problem
from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import RIGHT, Problem
from linalg_ui import shell
from linalg_ui.internals import session_value
from linalg_ui.links import Field, choice_field, text_field, whole_field
from linalg_ui.problem_text import answer_text, sheet, statement
from linalg_ui.state import PageState
from linalg_ui.text import language, t
from linalg_ui.widgets.answer_boxes import (
    answer_boxes,
    ask_about,
    boxes_in_a_row,
    keep_in_step,
    show_reading,
)
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.steps import show_solution
from linalg_ui.widgets.take_away import carry

_SHEET_LENGTH = 10
_HINT, _SOLUTION = 1, 2

SEED = replace(text_field("seed", 30), default=COURSE_SEED, always=True)
TOPIC = choice_field("topic", (MIXED, *TOPICS))
LEVEL = whole_field("level", 1, LEVELS[0], LEVELS[-1])
NUMBER = whole_field("n", 1, 1, 10**9)
ANSWER = replace(text_field("answer", LONGEST), passing=True)
HELP = replace(whole_field("help", 0, 0, _SOLUTION), passing=True)
FIELDS = (SEED, TOPIC, LEVEL, NUMBER, ANSWER, HELP)


def render(state: PageState) -> None:
    main, settings = st.columns((72, 28), gap="large")
    with settings:
        _settings(state)
    with main:
        problem = _problem(state, state[NUMBER])
        with st.container(border=True, key="problem"):
            st.header(t("practice.number", number=state[NUMBER]), anchor=False)
            st.markdown(statement(problem))
            _answer_form(state, problem)
        _feedback(state, problem)
        with st.container(horizontal=True):
            for label, to in (("previous", state[NUMBER] - 1), ("next", state[NUMBER] + 1)):
                st.button(
                    t(f"practice.{label}"),
                    disabled=to < 1,
                    on_click=state.apply,
                    args=({NUMBER.name: str(to)},),
                )


def _problem(state: PageState, number: int) -> Problem:
    return practice_problem(state[SEED], state[TOPIC], state[LEVEL], number)


def _settings(state: PageState) -> None:
    def start(name: str, value: object) -> None:
        state.apply({name: str(value).strip() or COURSE_SEED, NUMBER.name: "1"})

    def setting(field: Field[Any]) -> dict[str, Any]:
        return synced(f"practice-{field.name}", state[field], partial(start, field.name))

    topics = {name: t(f"practice.topic.{name}") for name in (MIXED, *TOPICS)}
    st.selectbox(
        t("practice.topic_label"),
        list(topics),
        format_func=topics.__getitem__,
        filter_mode=None,
        **setting(TOPIC),
    )
    st.segmented_control(t("practice.level"), LEVELS, required=True, **setting(LEVEL))
    st.text_input(t("practice.seed"), max_chars=30, **setting(SEED))
    st.caption(t("practice.seed_note"))
    st.button(
        t("practice.new_set"),
        icon=":material/casino:",
        on_click=lambda: start(SEED.name, secrets.randbelow(10**5)),
    )
    first = state[NUMBER] - (state[NUMBER] - 1) % _SHEET_LENGTH
    numbers = range(first, first + _SHEET_LENGTH)
    subtitle = t(
        "practice.sheet_of", topic=topics[state[TOPIC]], level=state[LEVEL], seed=state[SEED]
    )
    chosen = state[SEED], state[TOPIC], state[LEVEL]

    def make(name: str) -> str:
        return sheet(
            [(n, practice_problem(*chosen, n)) for n in numbers], subtitle, key=name == "key"
        )

    st.caption(t("practice.to_print", first=numbers[0], last=numbers[-1]))
    with st.container(horizontal=True, gap="xsmall"):
        for name in ("worksheet", "key"):
            # Made later on another thread, which needs this one's language.
            later = partial(copy_context().run, make, name)
            st.download_button(
                t(f"practice.{name}"),
                later,
                f"{name}.html",
                "text/html",
                on_click="ignore",
                icon=":material/print:",
            )


def _answer_form(state: PageState, problem: Problem) -> None:
    # Each problem has its own widgets, so that a draft outlasts anything but a change of problem.
    key = "answer-" + "-".join(state.text(field.name) for field in (SEED, TOPIC, LEVEL, NUMBER))

    def submit(typed: Callable[[], str]) -> None:
        before, now = state[ANSWER], typed() or " "  # a space, since "" means not yet checked
        state[ANSWER] = now
        if now != before and _is_wrong(problem, before) and _is_wrong(problem, now):
            state[HELP] = min(state[HELP] + 1, _SOLUTION)

    with st.form(f"form-{key}", border=False):
        if isinstance(problem.answer, Choice):
            typed = _options(f"{key}-{language.get()}", problem.answer.options, state[ANSWER])
        else:
            with boxes_in_a_row(key):
                typed = answer_boxes(key, problem.boxes, state[ANSWER])
            form = "basis" if len(problem.boxes.vectors) > 1 else problem.boxes.form.name.lower()
            st.caption(t(f"practice.form.{form}"))
        st.form_submit_button(t("check.submit"), type="primary", on_click=submit, args=(typed,))


def _options(key: str, options: tuple[str, ...], chosen: str) -> Callable[[], str]:
    labels = {option: t(f"practice.option.{option}") for option in options}
    keep_in_step(key, chosen if chosen in options else None)
    st.radio(t("practice.answer"), options, None, labels.__getitem__, key=key)
    return lambda: session_value(key) or ""


def _is_wrong(problem: Problem, text: str) -> bool:
    try:
        return problem.mark(text) != RIGHT
    except (Unclear, InputError):
        return False


def _verdict(problem: Problem, text: str) -> str | None:
    """Shows what was read and its mark, or else asks. Returns the mark."""
    try:
        if not isinstance(problem.answer, Choice):
            show_reading((problem.boxes, problem.boxes.read(text)))
        mark = problem.mark(text)
    except (Unclear, InputError) as doubt:
        ask_about(doubt)
        return None
    if mark == RIGHT:
        st.success(t("practice.right", answer=answer_text(problem)), icon=":material/check:")
    else:
        cause = t(f"practice.cause.{mark}")
        st.warning(f"{t('practice.not_yet')} {cause}", icon=":material/close:")
    return mark


def _feedback(state: PageState, problem: Problem) -> None:
    mark = _verdict(problem, state[ANSWER]) if state[ANSWER] else None
    if mark != RIGHT and state[HELP] >= _HINT:
        hint = problem.kind if problem.solve else "concept"
        st.info(t(f"practice.hint.{hint}"), icon=":material/lightbulb:")
    if state[HELP] == _SOLUTION or (mark == RIGHT and not problem.solve):
        if problem.solve:
            show_solution(problem.solve())
        else:
            st.markdown(t(f"practice.why.{problem.kind}"))
        st.markdown(t("practice.the_answer", answer=answer_text(problem)))
    else:
        more = _SOLUTION if mark == RIGHT else state[HELP] + 1
        st.button(
            t("practice.show_hint" if more == _HINT else "steps.title"),
            on_click=state.__setitem__,
            args=(HELP, more),
        )
    if mark == RIGHT or state[HELP] == _SOLUTION:
        carry(picture=problem.picture)


if __name__ == "__main__":
    shell.run()
