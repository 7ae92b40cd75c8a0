"""Endless problems, marked by the mathematics rather than by the spelling."""

import streamlit as st

from linalg_core.practice import practice_problem
from linalg_core.practice.problem import Problem
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.practice.answering import answer_form, feedback
from linalg_ui.topics.practice.fields import ANSWER, HELP, LEVEL, NUMBER, SEED, TOPIC
from linalg_ui.topics.practice.settings import settings
from linalg_ui.topics.practice.sheets import statement

FIELDS = (SEED, TOPIC, LEVEL, NUMBER, ANSWER, HELP)


def render(state: PageState) -> None:
    main, side = st.columns((72, 28), gap="large")
    with side:
        settings(state)
    with main:
        problem = _problem(state, state[NUMBER])
        with st.container(border=True, key="problem"):
            st.header(t("practice.number", number=state[NUMBER]), anchor=False)
            st.markdown(statement(problem))
            answer_form(state, problem)
        feedback(state, problem)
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


if __name__ == "__main__":
    run()
