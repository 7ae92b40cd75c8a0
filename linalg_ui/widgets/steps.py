"""A worked solution: whole, or one frame at a time on a projector."""

import re
from dataclasses import replace

import streamlit as st

from linalg_core.steps.frames import Frame
from linalg_core.steps.terms import Equation, Named, Reduction, Solution, Step, Term, defined
from linalg_ui.shell.links import flag_field, whole_field
from linalg_ui.text import t
from linalg_ui.widgets.scroll import fit_to_screen
from linalg_ui.writing.typeset import Typesetter

STEPS = flag_field("steps")
# The frames that a projector has shown outside a lecture.
REACHED = replace(whole_field("reached", 0, 0, 1000), passing=True)

# In signs of LaTeX. A side as short as this fits a phone, and is not broken over two lines.
_KEPT_WHOLE = 56
# The gaps between the entries of three 3×3 matrices. A board shrinks that many to fit one line.
_MOST_ON_A_LINE = 18


def show_solution(solution: Solution, places: int = 3) -> None:
    typesetter = Typesetter(solution.in_decimals, places)
    items = (_item(number, step, typesetter) for number, step in enumerate(solution.steps, 1))
    with st.container(key="solution"):
        st.markdown(_breaking_products("\n\n".join(items)))


def show_frame(solution: Solution, frame: Frame | None, places: int) -> None:
    """With what has been found so far. None is the board before the first step."""
    typesetter = Typesetter(solution.in_decimals, places)
    with st.container(key="board", gap="small"):
        if frame is None:
            st.markdown(t("steps.try_first"))
        else:
            known = [*map(defined, frame.found), *filter(None, [frame.last_result])]
            with st.container(key="so-far"):
                st.markdown(" ".join(_formula(each, typesetter) for each in known))
            st.caption(t("lectures.step", number=frame.number, count=len(solution.steps)))
            with st.container(key="solution"):
                item = _item(frame.number, frame.step, typesetter)
                st.markdown(_breaking_products(item) if item.count("&") > _MOST_ON_A_LINE else item)
    fit_to_screen()


def reason(step: Step, typesetter: Typesetter) -> str:
    def quoted(value: Term) -> str:
        return (
            typesetter.equation(defined(value))
            if isinstance(value, Named)
            else typesetter.term(value)
        )

    key = step.reason if "." in step.reason else f"steps.{step.reason}"
    return t(key, **{name: quoted(value) for name, value in step.values.items()})


def _breaking_products(markdown: str) -> str:
    return markdown.replace(r"bmatrix} \begin", r"bmatrix} \allowbreak \begin")


def _item(number: int, step: Step, typesetter: Typesetter) -> str:
    formulas = " ".join(_formula(each, typesetter) for each in step.formulas)
    return f"{number}. {reason(step, typesetter)}\n\n    > {formulas}".removesuffix("> ")


def _formula(formula: Equation | Reduction, typesetter: Typesetter) -> str:
    """Inline, so that it breaks at its signs on a narrow screen."""
    latex = typesetter.formula(formula)
    parts = re.split(r"( = | \\approx )", latex)
    parts[::2] = [f"{{{side}}}" if len(side) <= _KEPT_WHOLE else side for side in parts[::2]]
    return rf"$\displaystyle {''.join(parts)}$"
