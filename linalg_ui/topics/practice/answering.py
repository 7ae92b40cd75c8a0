"""The boxes for an answer, and what is said about it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import RIGHT, Problem
from linalg_core.practice.progress import set_of
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.state import PageState
from linalg_ui.text import language, t
from linalg_ui.topics.practice.fields import (
    ANSWER,
    HELP,
    HINT,
    LEVEL,
    NUMBER,
    SEED,
    SOLUTION,
    TOPIC,
)
from linalg_ui.topics.practice.place import go_to, go_to_summary, progress_of
from linalg_ui.topics.practice.sheets import answer_text
from linalg_ui.widgets.answer_boxes import (
    answer_boxes,
    ask_about,
    boxes_in_a_row,
    keep_in_step,
    show_reading,
)
from linalg_ui.widgets.carry import carry
from linalg_ui.widgets.press import press
from linalg_ui.widgets.steps import show_solution


def answer_form(state: PageState, problem: Problem) -> None:
    # Each problem has its own widgets, so that a draft outlasts anything but a change of problem.
    key = f"answer-{_name_of_problem(state)}"
    progress, number = progress_of(state), state[NUMBER]

    def submit() -> None:
        before, now = state[ANSWER], typed() or " "  # a space, since "" means not yet checked
        state[ANSWER] = now
        if state[HELP] == SOLUTION:
            progress.see_solution(number)
        if now != before and _is_wrong(problem, now) and _is_wrong(problem, before):
            state[HELP] = min(state[HELP] + 1, SOLUTION)
        earn_tick()

    def earn_tick() -> None:
        now = typed()
        if _is_wrong(problem, now):
            progress.answer_wrongly(number, problem)
        elif _mark(problem, now) == RIGHT:
            progress.answer_rightly(number, now)

    with st.form(f"form-{key}", border=False):
        if isinstance(problem.answer, Choice):
            typed = _options(f"{key}-{language.get()}", problem.answer.options, state[ANSWER])
        else:
            with boxes_in_a_row(key):
                typed = answer_boxes(key, problem.boxes, state[ANSWER])
            form = "basis" if len(problem.boxes.vectors) > 1 else problem.boxes.form.name.lower()
            st.caption(t(f"practice.form.{form}"))
        press(
            t("check.submit"),
            f"check-{language.get()}",  # each language has its own options to read
            submit,
            about=partial(_name_of_problem, state),
            if_late=earn_tick,
            submits=True,
            type="secondary" if _mark(problem, state[ANSWER]) == RIGHT else "primary",
        )


def _name_of_problem(state: PageState) -> str:
    return "-".join(state.text(field.name) for field in (SEED, TOPIC, LEVEL, NUMBER))


def _options(key: str, options: tuple[str, ...], chosen: str) -> Callable[[], str]:
    labels = {option: t(f"practice.option.{option}") for option in options}
    keep_in_step(key, chosen if chosen in options else None)
    st.radio(t("practice.answer"), options, None, labels.__getitem__, key=key)
    return lambda: session_value(key) or ""


def _mark(problem: Problem, text: str) -> str | None:
    try:
        return problem.mark(text)
    except (Unclear, InputError):
        return None


def _is_wrong(problem: Problem, text: str) -> bool:
    return _mark(problem, text) not in (RIGHT, None)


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


def feedback(state: PageState, problem: Problem) -> None:
    mark = _verdict(problem, state[ANSWER]) if state[ANSWER] else None
    if mark != RIGHT and state[HELP] >= HINT:
        hint = problem.kind if problem.solve else "concept"
        st.info(t(f"practice.hint.{hint}"), icon=":material/lightbulb:")
    shows_solution = state[HELP] == SOLUTION or (mark == RIGHT and not problem.solve)
    if shows_solution:
        if problem.solve:
            show_solution(problem.solve())
        else:
            st.markdown(t(f"practice.why.{problem.kind}"))
        st.markdown(t("practice.the_answer", answer=answer_text(problem)))
    if mark == RIGHT or state[HELP] == SOLUTION:
        carry({"picture": problem.picture})
    with st.container(horizontal=True, key="onward"):
        if not shows_solution:
            _help_button(state, SOLUTION if mark == RIGHT else state[HELP] + 1)
        _next_button(state, is_due=mark == RIGHT or shows_solution)


def _help_button(state: PageState, more: int) -> None:
    label = t("practice.show_hint" if more == HINT else "steps.title")
    give_help = partial(state.__setitem__, HELP, more)
    press(label, "help", give_help, about=lambda: (_name_of_problem(state), state[HELP]))


def _next_button(state: PageState, *, is_due: bool) -> None:
    """It passes over what is answered, so that a second round visits only what was missed."""
    number = state[NUMBER]
    following = progress_of(state).first_unanswered(range(number + 1, set_of(number).stop))
    press(
        t("practice.next" if following else "practice.to_summary"),
        "next-problem",
        partial(go_to, state, following) if following else partial(go_to_summary, state),
        about=partial(_name_of_problem, state),
        type="primary" if is_due else "secondary",
        icon=":material/arrow_forward:",
        icon_position="right",
    )
