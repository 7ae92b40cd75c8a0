"""The picture and the answer of the page on symmetric matrices."""

import numpy as np
import streamlit as st

from linalg_core.exact.carry import symmetric_part_text
from linalg_core.matrix import Matrix
from linalg_core.symmetric import Definiteness, QuadraticForm, is_symmetric
from linalg_ui.components.pad.pad import factors_pad
from linalg_ui.figures.eigenvalues import complex_plane, ellipsoid
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.symmetric.figures import contours, surface
from linalg_ui.widgets.eigenvalues import eigen_answer
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.writing.notation import point, tex_matrix

_ELSEWHERE = {
    Definiteness.POSITIVE_DEFINITE: "minimum",
    Definiteness.POSITIVE_SEMIDEFINITE: "valley",
}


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


def picture(state: PageState, matrix: Field[Matrix], form: QuadraticForm) -> None:
    spectrum, size = form.spectrum, len(form.gradient)
    if not is_symmetric(state[matrix]):
        chart(contours(form, height=500), t("symmetric.contours_alt"))
    elif size == 2:
        q = spectrum.vectors
        factors_pad(state, matrix, (q, np.diag(spectrum.values), q.T), symmetric=True)
    elif size == 3:
        chart(ellipsoid(spectrum), t("eigen.ellipsoid_alt"))
    else:
        chart(complex_plane(spectrum, height=500), t("eigen.plane_alt"))


def answer(state: PageState, matrix: Field[Matrix], form: QuadraticForm) -> None:
    symmetric = is_symmetric(state[matrix])
    if symmetric:
        notice(_sentence(form))
    else:
        _offer_symmetric_part(state, matrix, form)
    eigen_answer(form.spectrum)
    if symmetric and len(form.gradient) > 1:
        chart(contours(form, height=340), t("symmetric.contours_alt"))


def details(form: QuadraticForm) -> None:
    if len(form.gradient) > 1:
        chart(surface(form), t("symmetric.surface_alt"))
        st.caption(_surface_note(form))


def _offer_symmetric_part(state: PageState, matrix: Field[Matrix], form: QuadraticForm) -> None:
    notice(t("symmetric.not_symmetric"))
    if len(form.gradient) <= 4:
        st.latex(rf"\tfrac12 (A + A^\top) = {tex_matrix(form.spectrum.matrix.numbers)}")
    parameters = {matrix.name: symmetric_part_text(state[matrix])}
    st.button(t("symmetric.use_part"), type="primary", on_click=state.apply, args=(parameters,))
    st.markdown(t("symmetric.part_has"))
