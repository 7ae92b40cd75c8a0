"""Eigenvectors: the directions that a matrix does not turn."""

from dataclasses import replace

import streamlit as st

from linalg_core import eigen
from linalg_core.steps.eigen import eigen_steps
from linalg_ui import presets, questions, results, shell, snippets
from linalg_ui.components.pad import eigen_pad
from linalg_ui.figures.eigen import complex_plane, ellipsoid
from linalg_ui.links import choice_field, flag_field, matrix_field, vector_field
from linalg_ui.notation import places_to_tell_apart
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import answer_check, prediction
from linalg_ui.widgets.controls import toggle
from linalg_ui.widgets.editors import matrix_editor
from linalg_ui.widgets.eigen_answer import eigen_answer, eigen_sentence, trace_and_determinant
from linalg_ui.widgets.examples import preset_picker
from linalg_ui.widgets.layout import chart, notice, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

A = matrix_field("A", presets.EIGEN["symmetric"]["A"], square=True)
X = replace(vector_field("x", "1,0", size=2), subject=False)
DRAG = choice_field("drag", ("x", "columns"))
DISCS = flag_field("discs")
FIELDS = (A, X, DRAG, DISCS, STEPS, *answer_check.FIELDS, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.EIGEN)
        result = eigen(matrix_editor(state, A, square=True))
        discs = toggle(state, DISCS, t("eigen.discs"))
    if prediction.hides_answer(state, lambda: questions.eigenlines(result), picture, answer):
        return
    size = result.matrix.shape[0]
    with picture:
        if size == 2:
            eigen_pad(state, result, matrix=A, x=X, drag=DRAG)
        elif size == 3:
            chart(ellipsoid(result), t("eigen.ellipsoid_alt"))
        else:
            chart(complex_plane(result, height=500, discs=discs), t("eigen.plane_alt"))
    if state.withholds_answer:
        return
    with answer:
        notice(eigen_sentence(result))
        eigen_answer(result)
        trace_and_determinant(result)
        if size in (2, 3):
            chart(complex_plane(result, height=230, discs=discs), t("eigen.plane_alt"))
        if discs:
            st.caption(t("eigen.discs_note"))
    with inputs:
        carry(
            power_method=("power_method", {"A": state[A].text}), svd=("svd", {"A": state[A].text})
        )
    places = places_to_tell_apart([space.value for space in result.spaces])
    worked_steps(state, lambda: eigen_steps(state[A]), places)
    answer_check.answer_check(state, result)
    take_away(state, lambda: snippets.eigen_code(result), lambda: results.eigen_latex(result))
    theory(state)


if __name__ == "__main__":
    shell.run()
