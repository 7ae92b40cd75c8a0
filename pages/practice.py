"""Problems in sets of ten, marked by the mathematics rather than by the spelling."""

import streamlit as st

from linalg_core.practice.progress import Outcome
from linalg_core.practice.stages import StagedProblem
from linalg_ui.app.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.practice.answering import answer_form, feedback
from linalg_ui.topics.practice.fields import ANSWER, HELP, LEVEL, NUMBER, SEED, SUMMARY, TOPIC
from linalg_ui.topics.practice.place import note_solution, problem_at, progress_of, resume
from linalg_ui.topics.practice.settings import settings
from linalg_ui.topics.practice.sheets import statement
from linalg_ui.topics.practice.staged import right_stages
from linalg_ui.topics.practice.summary import summary
from linalg_ui.topics.practice.ticks import ticks

FIELDS = (SEED, TOPIC, LEVEL, NUMBER, ANSWER, HELP, SUMMARY)


def render(state: PageState) -> None:
    awaits_browser = resume(state)
    note_solution(state)
    main, side = st.columns((72, 28), gap="large")
    with side:
        settings(state)
    with main:
        ticks(state, awaits_browser=awaits_browser)
        if state[SUMMARY]:
            summary(state)
        else:
            _problem(state)


def _problem(state: PageState) -> None:
    number = state[NUMBER]
    problem = problem_at(state, number)
    with st.container(border=True, key="problem"):
        st.header(t("practice.number", number=number), anchor=False)
        st.markdown(statement(problem))
        if isinstance(problem, StagedProblem):
            right_stages(problem, state[ANSWER])
        answer_form(state, problem)
    feedback(state, problem)
    if progress_of(state)[number].outcome in (Outcome.GIVEN_AWAY, Outcome.SOLVED_WITH_HELP):
        st.caption(t("practice.summary.seen_note"))


if __name__ == "__main__":
    run()
