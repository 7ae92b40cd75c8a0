"""The view that shows a line beside the column space."""

from dataclasses import asdict

import streamlit as st

from linalg_core import least_squares
from linalg_core.cloud import Cloud
from linalg_core.curve_fit import CurveFit, power_system
from linalg_core.line_space import line_space
from linalg_core.steps.terms import Named, apply, defined, equal, times
from linalg_ui.components.pad.pad import cloud_pad
from linalg_ui.figures import palette
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.least_squares.export import curve_latex
from linalg_ui.widgets.layout import notice
from linalg_ui.writing.typeset import Typesetter

_MOST_ROWS_SHOWN = 5


def picture(state: PageState, points: Field[Cloud], line: Field[Cloud]) -> None:
    cloud_pad(
        "topics/least_squares/right_angle.js",
        state,
        points,
        line,
        alt="least_squares.right_angle.alt",
        space=asdict(line_space(state[points].points)),
        showsFoot=not state.sight.withholds_answer,
    )


def answer(cloud: Cloud, curve: CurveFit, line: Cloud) -> None:
    """The best line is kept back until the visitor has found it."""
    space = line_space(cloud.points)
    is_found = bool(len(line)) and space.is_best(line.points)
    if not space.spread:
        case = "one_x"
    elif not space.gap:
        case = "collinear"
    else:
        case = "found" if is_found else "seeking"
    notice(t(f"least_squares.right_angle.{case}"))
    a, b = power_system(cloud.points, 1)
    write = Typesetter(decimals=True).equation
    if len(cloud) <= _MOST_ROWS_SHOWN:
        mixture = apply("+", times(Named("m", 0), a[:, 0]), times(Named("c", 0), a[:, 1]))
        columns, target = write(equal(Named("Ax", 0), mixture)), write(defined(Named("b", b)))
        st.markdown(rf"${{{columns}}}$ $\quad$ " + palette.INPUT.text(f"${{{target}}}$"))
    if is_found and space.spread:
        st.markdown(palette.OUTPUT.text(f"${curve_latex(curve)}$"))
    elif is_found:
        shortest = write(defined(Named("A^{+} b", least_squares(a, b).solution)))
        st.markdown(t("least_squares.right_angle.shortest", formula=shortest))
    if len(cloud) > 3:
        st.caption(t("least_squares.right_angle.slice", count=len(cloud)))
