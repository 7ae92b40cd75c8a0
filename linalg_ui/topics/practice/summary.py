"""The end of a set: what to revisit, by topic, and where to go next."""

from collections import defaultdict
from functools import partial

import streamlit as st

from linalg_core.practice.problem import Problem
from linalg_core.practice.progress import Outcome, set_of
from linalg_core.practice.stages import StagedProblem
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.practice.fields import LAST_NUMBER, NUMBER
from linalg_ui.topics.practice.place import go_to, problem_at, progress_of
from linalg_ui.topics.practice.ticks import outcome_words
from linalg_ui.widgets.press import press


def summary(state: PageState) -> None:
    progress, numbers = progress_of(state), set_of(state[NUMBER])
    solved, missed = progress.having(Outcome.SOLVED, numbers), progress.to_revisit(numbers)
    untried = progress.having(Outcome.UNTRIED, numbers)
    with st.container(border=True, key="summary"):
        st.header(t("practice.summary.score", solved=len(solved), total=len(numbers)), anchor=False)
        if missed:
            _to_revisit(state, missed)
        if untried:
            st.markdown(t("practice.summary.untried", numbers=", ".join(map(str, untried))))
        if not missed and not untried:
            st.success(t("practice.summary.all_solved"), icon=":material/done_all:")
        _ways_on(state, numbers, missed, untried)
    if solved or missed:
        _clearing(state, numbers)


def page_teaching(problem: Problem | StagedProblem) -> str:
    # A share of variance is pictured by a bare matrix, but taught with PCA.
    return "pca" if problem.kind.startswith("explained") else problem.picture[0]


def _to_revisit(state: PageState, missed: list[int]) -> None:
    by_page = defaultdict(list)
    for number in missed:
        by_page[page_teaching(problem_at(state, number))].append(number)
    st.markdown(f"**{t('practice.summary.revisit')}**")
    for stem, numbers in by_page.items():
        with st.container(gap="xxsmall", key=f"revisit-{stem}"):
            st.page_link(
                sitemap.page(stem),
                label=f"**{t(f'{stem}.title')}**",
                icon=":material/arrow_forward:",
                icon_position="right",
                query_params=visit().site.parameters(),
            )
            for number in numbers:
                outcome = outcome_words(progress_of(state)[number].outcome)
                st.markdown(t("practice.ticks.tick", number=number, outcome=outcome))


def _ways_on(state: PageState, numbers: range, missed: list[int], untried: list[int]) -> None:
    def retry() -> None:
        progress_of(state).retry(numbers)
        go_to(state, missed[0])

    with st.container(horizontal=True, key="onward"):
        if untried:
            label = t("practice.summary.go_on", number=untried[0])
            press(label, "go-on", partial(go_to, state, untried[0]), type="primary")
        if missed:
            look = "secondary" if untried else "primary"
            press(t("practice.summary.retry"), "retry", retry, type=look)
        if numbers.stop <= LAST_NUMBER:
            look = "secondary" if missed or untried else "primary"
            go_on = partial(go_to, state, numbers.stop)
            press(t("practice.summary.next_set"), "next-set", go_on, type=look)


def _clearing(state: PageState, numbers: range) -> None:
    def clear() -> None:
        progress_of(state).clear(numbers)
        go_to(state, numbers[0])

    with st.popover(t("practice.summary.clear"), type="tertiary"):
        st.markdown(t("practice.summary.clear_note", first=numbers[0], last=numbers[-1]))
        press(t("practice.summary.clear_confirm"), "clear-set", clear)
