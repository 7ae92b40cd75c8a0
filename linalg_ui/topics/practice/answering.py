"""The boxes for an answer, and what is said about it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from linalg_core import InputError
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import RIGHT, Problem
from linalg_core.practice.progress import set_of
from linalg_core.practice.stages import StagedProblem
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
from linalg_ui.topics.practice.marks import cause_words, options
from linalg_ui.topics.practice.place import go_to, go_to_summary, progress_of
from linalg_ui.topics.practice.sheets import answer_text, concept_words, stage_words
from linalg_ui.topics.practice.staged import stage_boxes, stage_verdict
from linalg_ui.widgets.answer_boxes import (
    answer_boxes,
    ask_about,
    boxes_in_a_row,
    show_reading,
)
from linalg_ui.widgets.carry import carry
from linalg_ui.widgets.press import press
from linalg_ui.widgets.steps import show_solution


def answer_form(state: PageState, problem: Problem | StagedProblem) -> None:
    is_right, stage = _mark(problem, state[ANSWER]) == RIGHT, _stage(problem, state[ANSWER])
    if is_right and isinstance(problem, StagedProblem):
        return
    # Each stage of each problem has its own widgets, so that a draft outlasts any other change.
    key = f"answer-{_name_of_problem(state)}-{stage}"
    progress, number = progress_of(state), state[NUMBER]

    def submit() -> None:
        before, now = state[ANSWER], typed() or " "  # a space, since "" means not yet checked
        state[ANSWER] = now
        if state[HELP] == SOLUTION:
            progress.see_solution(number)
        elif _stage(problem, now) > stage:
            state[HELP] = 0  # each stage has a hint of its own
        elif now != before and _is_wrong(problem, now) and _is_wrong(problem, before):
            state[HELP] += 1
        earn_tick()

    def earn_tick() -> None:
        now = typed()
        if _is_wrong(problem, now):
            progress.answer_wrongly(number, problem)
        elif _mark(problem, now) == RIGHT:
            progress.answer_rightly(number, now)

    with st.form(f"form-{key}", border=False):
        typed = _boxes(key, problem, state[ANSWER])
        press(
            t("check.submit"),
            f"check-{language.get()}",  # each language has its own options to read
            submit,
            about=lambda: (_name_of_problem(state), _stage(problem, state[ANSWER])),
            if_late=earn_tick,
            submits=True,
            type="secondary" if is_right else "primary",
        )


def _boxes(key: str, problem: Problem | StagedProblem, answer: str) -> Callable[[], str]:
    if isinstance(problem, StagedProblem):
        return stage_boxes(key, problem, answer)
    if isinstance(problem.answer, Choice):
        labels = {option: t(f"practice.option.{option}") for option in problem.answer.options}
        return options(f"{key}-{language.get()}", labels, answer)
    with boxes_in_a_row(key):
        typed = answer_boxes(key, problem.boxes, answer)
    form = "basis" if len(problem.boxes.vectors) > 1 else problem.boxes.form.name.lower()
    st.caption(t(f"practice.form.{form}"))
    return typed


def _stage(problem: Problem | StagedProblem, answer: str) -> int:
    return problem.stages_right(answer) if isinstance(problem, StagedProblem) else 0


def _name_of_problem(state: PageState) -> str:
    return "-".join(state.text(field.name) for field in (SEED, TOPIC, LEVEL, NUMBER))


def _mark(problem: Problem | StagedProblem, text: str) -> str | None:
    try:
        return problem.mark(text)
    except (Unclear, InputError):
        return None


def _is_wrong(problem: Problem | StagedProblem, text: str) -> bool:
    return _mark(problem, text) not in (RIGHT, None)


def _verdict(problem: Problem, text: str) -> str | None:
    """Shows what was read and its mark, or else asks. Returns the mark."""
    try:
        typed = [] if isinstance(problem.answer, Choice) else problem.boxes.read(text)
        if typed:
            show_reading((problem.boxes, typed))
        mark = problem.mark(text)
    except (Unclear, InputError) as doubt:
        ask_about(doubt)
        return None
    if mark == RIGHT:
        st.success(t("practice.right", answer=answer_text(problem)), icon=":material/check:")
    else:
        st.warning(f"{t('practice.not_yet')} {cause_words(mark, typed)}", icon=":material/close:")
    return mark


def feedback(state: PageState, problem: Problem | StagedProblem) -> None:
    if isinstance(problem, StagedProblem):
        mark = stage_verdict(problem, state[ANSWER])
    else:
        mark = _verdict(problem, state[ANSWER]) if state[ANSWER] else None
    if mark != RIGHT and state[HELP] >= HINT:
        st.info(_hint(problem, state[ANSWER]), icon=":material/lightbulb:")
    shows_solution = state[HELP] == SOLUTION or (mark == RIGHT and not problem.solve)
    if shows_solution:
        if problem.solve:
            show_solution(problem.solve())
        else:
            st.markdown(concept_words(problem, "why"))
        if isinstance(problem, Problem):  # the steps of a staged one end with its answer
            st.markdown(t("practice.the_answer", answer=answer_text(problem)))
    if mark == RIGHT or state[HELP] == SOLUTION:
        carry({"picture": problem.picture})
    with st.container(horizontal=True, key="onward"):
        if not shows_solution:
            _help_button(state, SOLUTION if mark == RIGHT else state[HELP] + 1)
        _next_button(state, is_due=mark == RIGHT or shows_solution)


def _hint(problem: Problem | StagedProblem, answer: str) -> str:
    if isinstance(problem, StagedProblem):
        return stage_words(problem, "hint", problem.stages[problem.stages_right(answer)].name)
    return t(f"practice.hint.{problem.kind if problem.solve else 'concept'}")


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
