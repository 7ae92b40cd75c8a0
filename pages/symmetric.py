"""Symmetric matrices: turn, stretch, turn back."""

import numpy as np
import streamlit as st

from linalg_core.carry import symmetric_part_text
from linalg_core.steps.eigen import eigen_steps
from linalg_core.symmetric import Definiteness, QuadraticForm, is_symmetric, quadratic_form
from linalg_ui import presets, questions, results, shell, snippets
from linalg_ui.components.pad import factors_pad
from linalg_ui.figures.eigen import complex_plane, ellipsoid
from linalg_ui.figures.symmetric import contours, surface
from linalg_ui.links import matrix_field, vector_field
from linalg_ui.notation import point, tex_matrix
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.editors import matrix_editor, vector_editor
from linalg_ui.widgets.eigen_answer import eigen_answer
from linalg_ui.widgets.examples import preset_picker
from linalg_ui.widgets.layout import chart, notice, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

A = matrix_field("A", presets.SYMMETRIC["bowl"]["A"], square=True)
GRADIENT = vector_field("g", presets.SYMMETRIC["bowl"]["g"])
FIELDS = (A, GRADIENT, STEPS, CODE, THEORY, *prediction.FIELDS)

_ELSEWHERE = {
    Definiteness.POSITIVE_DEFINITE: "minimum",
    Definiteness.POSITIVE_SEMIDEFINITE: "valley",
}


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.SYMMETRIC)
        matrix = matrix_editor(state, A, square=True)
        size = matrix.shape[0]
        st.markdown(t("symmetric.gradient"))
        form = quadratic_form(matrix, vector_editor(state, GRADIENT, size).floats[0])
        carry(eigen=("eigen", {"A": matrix.text}))
    if prediction.hides_answer(state, lambda: questions.shape(form), picture, answer):
        return
    spectrum, symmetric = form.spectrum, is_symmetric(matrix)
    with picture:
        if not symmetric:
            chart(contours(form, height=500), t("symmetric.contours_alt"))
        elif size == 2:
            q = spectrum.vectors
            factors_pad(state, A, (q, np.diag(spectrum.values), q.T), symmetric=True)
        elif size == 3:
            chart(ellipsoid(spectrum), t("eigen.ellipsoid_alt"))
        else:
            chart(complex_plane(spectrum, height=500), t("eigen.plane_alt"))
    if state.withholds_answer:
        return
    with answer:
        if symmetric:
            notice(_sentence(form))
        else:
            _offer_symmetric_part(state, form)
        eigen_answer(spectrum)
        if symmetric and size > 1:
            chart(contours(form, height=340), t("symmetric.contours_alt"))
    if size > 1:
        chart(surface(form), t("symmetric.surface_alt"))
        st.caption(_surface_note(form))
    if symmetric:
        worked_steps(state, lambda: eigen_steps(spectrum.matrix, orthogonally=True))
    take_away(state, lambda: snippets.symmetric_code(matrix), lambda: results.eigen_latex(spectrum))
    theory(state)


def _sentence(form: QuadraticForm) -> str:
    kind, level = form.definiteness, form.level_point
    if not form.gradient.any():
        meaning = t(f"symmetric.at_origin.{kind}")
    elif level is None:
        meaning = t("symmetric.never_level")
    else:
        meaning = t(f"symmetric.{_ELSEWHERE.get(kind, 'level')}_elsewhere", point=point(level))
    return f"{t(f'symmetric.kind.{kind}')} {meaning}"


def _surface_note(form: QuadraticForm) -> str:
    if len(form.gradient) == 2:
        return t("symmetric.surface_note")
    return t("symmetric.moved_slice_note" if form.offset.any() else "symmetric.slice_note")


def _offer_symmetric_part(state: PageState, form: QuadraticForm) -> None:
    notice(t("symmetric.not_symmetric"))
    if len(form.gradient) <= 4:
        st.latex(rf"\tfrac12 (A + A^\top) = {tex_matrix(form.spectrum.matrix.numbers)}")
    parameters = {A.name: symmetric_part_text(state[A])}
    st.button(t("symmetric.use_part"), type="primary", on_click=state.apply, args=(parameters,))
    st.markdown(t("symmetric.part_has"))


if __name__ == "__main__":
    shell.run()
