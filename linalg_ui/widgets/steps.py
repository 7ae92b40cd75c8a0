"""A worked solution, folded until asked for."""

from collections.abc import Callable

import streamlit as st

from linalg_core import InputError
from linalg_core.steps.terms import Named, Solution, Step, Term, defined
from linalg_ui.shell.links import flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import fold
from linalg_ui.writing.typeset import Typesetter

STEPS = flag_field("steps")


def worked_steps(state: PageState, solve: Callable[[], Solution], places: int = 3) -> None:
    with fold(state, STEPS, t("steps.title"), "edit_note") as is_open:
        if is_open:
            try:
                show_solution(solve(), places)
            except InputError as error:
                st.info(explain(error))


def show_solution(solution: Solution, places: int = 3, only: int | None = None) -> None:
    typesetter = Typesetter(solution.in_decimals, places)
    items = []
    for number, step in enumerate(solution.steps, 1):
        # Inline formulas, unlike displayed ones, break at their signs on a narrow screen.
        formulas = " ".join(rf"$\displaystyle {typesetter.formula(f)}$" for f in step.formulas)
        items.append(f"{number}. {reason(step, typesetter)}\n\n    > {formulas}".removesuffix("> "))
    with st.container(key="solution"):
        st.markdown(items[only - 1] if only else "\n\n".join(items))


def reason(step: Step, typesetter: Typesetter) -> str:
    def quoted(value: Term) -> str:
        return (
            typesetter.equation(defined(value))
            if isinstance(value, Named)
            else typesetter.term(value)
        )

    key = step.reason if "." in step.reason else f"steps.{step.reason}"
    return t(key, **{name: quoted(value) for name, value in step.values.items()})
