"""Least squares: the best curve through a cloud, or the best x for any A and b."""

import numpy as np
import streamlit as st

from linalg_core import least_squares
from linalg_core.arrays import Floats
from linalg_core.curve_fit import HIGHEST_DEGREE, fit_curve, power_system
from linalg_core.steps.least_squares import curve_steps, least_squares_steps
from linalg_core.steps.terms import Named
from linalg_ui import input_code, presets, questions, results, shell, snippets
from linalg_ui.components.pad import cloud_pad
from linalg_ui.figures.least_squares import against_fitted, column_space, fitted_beside_b
from linalg_ui.heavy_work import computed
from linalg_ui.links import (
    choice_field,
    cloud_field,
    flag_field,
    line_field,
    matrix_field,
    vector_field,
    whole_field,
)
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import fit_views, prediction
from linalg_ui.widgets.controls import bound, toggle
from linalg_ui.widgets.editors import cloud_editor, system_editor
from linalg_ui.widgets.examples import example_or_own_table
from linalg_ui.widgets.layout import Slot, chart, sample_note, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.table_columns import choose_columns, what_was_read
from linalg_ui.widgets.table_upload import UPLOADED, TableFile
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

DATA = choice_field("data", ("points", "system", UPLOADED), always=True)
POINTS = cloud_field("points", presets.LEAST_SQUARES["four"]["points"])
DEGREE = whole_field("degree", 1, 0, HIGHEST_DEGREE)
SQUARES = flag_field("squares")
COMPARE = flag_field("compare")
OWN = flag_field("own")
LINE = line_field("line")
A = matrix_field("A", presets.LEAST_SQUARES["projection"]["A"], always=False)
B = vector_field("b", presets.LEAST_SQUARES["projection"]["b"])
FIELDS = (
    DATA,
    POINTS,
    DEGREE,
    SQUARES,
    COMPARE,
    OWN,
    LINE,
    A,
    B,
    fit_views.ACCURACY,
    STEPS,
    CODE,
    THEORY,
    *prediction.FIELDS,
)


def render(state: PageState) -> None:
    state.imply(DATA, "system", by=A)
    state.imply(DATA, "system", by=B)
    inputs, picture, answer = stage()
    with inputs:
        source, file = example_or_own_table(state, presets.LEAST_SQUARES, DATA)
    if file:
        _table(state, file, source, picture, answer)
    else:
        (_system if state[DATA] == "system" else _curve)(state, source, picture, answer)
    theory(state)


def _curve(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        degree = st.slider(t("least_squares.degree"), 0, HIGHEST_DEGREE, **bound(state, DEGREE))
        with st.container(gap="xsmall"):
            shown = {
                f.name: toggle(state, f, t(f"least_squares.{f.name}"))
                for f in (SQUARES, OWN, COMPARE)
            }
        cloud = cloud_editor(state, POINTS)
    if prediction.hides_answer(state, lambda: questions.best_line(cloud.points), picture, answer):
        return
    with picture:
        cloud_pad("least_squares", state, POINTS, LINE, degree=degree, **shown)
    curve = fit_curve(cloud.points, degree) if len(cloud) else None
    if state.withholds_answer:
        return
    with answer:
        fit_views.curve_answer(curve, cloud.points, degree, compare=state[COMPARE])
    if curve is None:
        return
    with inputs:
        carry(pca=("pca", {"points": cloud.text}))
    worked_steps(state, lambda: curve_steps(cloud, curve.degree, curve.origin))
    fit_views.accuracy(state, lambda: power_system(cloud.points, curve.degree))
    take_away(
        state,
        lambda: snippets.curve_code(cloud, curve.degree),
        lambda: fit_views.curve_latex(curve),
    )


def _system(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        system_editor(state, A, B)
    a, b = state[A], state[B]
    result = least_squares(a, b)
    if prediction.hides_answer(state, lambda: questions.solvable(result), picture, answer):
        return
    with picture:
        if a.shape[0] == 3:
            chart(column_space(a.floats, result), t("least_squares.space_alt"))
        else:
            chart(fitted_beside_b(result), t("least_squares.fitted_alt"))
    if state.withholds_answer:
        return
    with answer:
        fit_views.system_answer(result)
    worked_steps(state, lambda: least_squares_steps(a, b))
    fit_views.accuracy(state, lambda: (a, b))
    source = f"{input_code.array_code('A', a)}\n{input_code.vector_code('b', b)}"
    named = [
        Named(r"\hat x", result.solution),
        Named("p", result.fitted),
        Named("r", result.residuals),
    ]
    take_away(
        state,
        lambda: snippets.system_code(source, result.is_unique),
        lambda: results.latex_of(named),
    )


def _table(state: PageState, file: TableFile, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        data = choose_columns(state, file, target=True)

    def system() -> tuple[Floats, Floats]:
        return np.column_stack([np.ones(len(data.values)), data.values[:, :-1]]), data.values[:, -1]

    with picture:
        result = computed(state, "fit", data, data.values.size, lambda: least_squares(*system()))
    if prediction.hides_answer(
        state, lambda: questions.a_share("r_squared", result.r_squared or 0), picture, answer
    ):
        return
    with picture:
        chart(
            against_fitted(result, data.labels, data.columns[-1], residuals=False),
            t("least_squares.observed_alt"),
        )
        sample_note(len(data.values))
    if state.withholds_answer:
        return
    with answer:
        fit_views.table_answer(result, data)
    what_was_read(file, data)
    worked_steps(state, lambda: least_squares_steps(*system()))
    fit_views.accuracy(state, system)
    take_away(
        state,
        lambda: snippets.regression_code(data, result.is_unique),
        lambda: results.latex_of([Named(r"\hat x", result.solution)]),
        input_code.table_attachment(data),
    )


if __name__ == "__main__":
    shell.run()
