"""The picture and the answer of the page on symmetric matrices."""

from functools import partial

import streamlit as st

from linalg_core.exact.carry import symmetric_part_text
from linalg_core.matrix import Matrix
from linalg_core.steps.quadratic import written_form
from linalg_core.steps.terms import equal
from linalg_core.symmetric import Definiteness, QuadraticForm, is_symmetric
from linalg_core.turns import can_be_watched, turning_spectral
from linalg_ui.components.pad.pad import factors_pad
from linalg_ui.figures.eigenvalues import complex_plane, eigenvector_bars
from linalg_ui.figures.sphere_maps import factors_animation
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import Field, choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.symmetric.figures import contours, surface
from linalg_ui.widgets.eigenvalues import eigen_answer
from linalg_ui.widgets.factors import acting_factor
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.press import press
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.space import space_chart, space_player
from linalg_ui.writing.notation import eigenvalue_places, point, tex_matrix
from linalg_ui.writing.typeset import Typesetter

VIEW = choice_field("view", ("factors", "circle", "surface"))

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


def picture(state: PageState, kept: Results, matrix: Field[Matrix], form: QuadraticForm) -> None:
    spectrum, size = form.spectrum, len(form.gradient)
    factors = turning_spectral(spectrum.vectors, spectrum.values)
    if size == 1:
        chart(complex_plane(spectrum, height=500), t("eigen.plane_alt"))
    elif not is_symmetric(state[matrix]):
        _contours(kept, form, named=True)
    elif size == 2:
        factors_pad(state, matrix, factors, symmetric=True)
    elif size == 3:
        animation = kept.shown("animation", lambda: factors_animation(factors, symmetric=True))
        space_player(state, animation, t("symmetric.space_alt"))
    else:
        chart(kept.shown("bars", lambda: eigenvector_bars(spectrum)), t("eigen.bars_alt"))


def surface_picture(kept: Results, form: QuadraticForm) -> None:
    figure = kept.shown("named surface", lambda: surface(form, named=True))
    space_chart(figure, t("symmetric.surface_alt"))


def answer(state: PageState, kept: Results, matrix: Field[Matrix], form: QuadraticForm) -> None:
    if is_symmetric(state[matrix]):
        notice(_sentence(form))
    else:
        _offer_symmetric_part(state, matrix, form)
    if state[VIEW] != "factors" or not visit().site[PROJECTOR]:  # there the factors need the room
        written_forms(kept, form)
    eigen_answer(kept, form.spectrum)
    is_played = is_symmetric(state[matrix]) and can_be_watched(state[matrix].shape)
    if is_played and state[VIEW] == "factors":
        q, values, _ = turning_spectral(form.spectrum.vectors, form.spectrum.values)
        with st.container(horizontal=True, vertical_alignment="center"):
            acting_factor("Q", "Q", q, 0, 2)
            acting_factor(r"\Lambda", "Λ", values, 1)


def written_forms(kept: Results, form: QuadraticForm) -> None:
    """xᵀAx as a polynomial, and in its diagonal form."""

    def write() -> str:
        spectrum = form.spectrum
        typesetter = Typesetter(spectrum.matrix.in_decimals, eigenvalue_places(spectrum))
        product, *sums = written_form(spectrum)
        polynomial, diagonal = (f"${typesetter.equation(equal(product, each))}$" for each in sums)
        return f"{polynomial}\n\n{t('symmetric.diagonal_form')}  \n{diagonal}"

    st.markdown(kept.shown("forms", write))


def second_view(state: PageState, kept: Results, form: QuadraticForm) -> None:
    if len(form.gradient) == 1:
        return
    if state[VIEW] == "surface":
        _contours(kept, form, named=False)  # the surface has the names, and a legend needs room
    else:
        figure = kept.shown("surface", lambda: surface(form))
        space_chart(figure, t("symmetric.surface_alt"), "quadric")
    if len(form.gradient) > 2:
        st.caption(t("symmetric.moved_slice_note" if form.offset.any() else "symmetric.slice_note"))


def _contours(kept: Results, form: QuadraticForm, *, named: bool) -> None:
    figure = kept.shown(
        "named contours" if named else "contours", lambda: contours(form, named=named)
    )
    chart(figure, t("symmetric.contours_alt"))


def _offer_symmetric_part(state: PageState, matrix: Field[Matrix], form: QuadraticForm) -> None:
    notice(t("symmetric.not_symmetric"))
    if len(form.gradient) <= 4:
        st.latex(rf"\tfrac12 (A + A^\top) = {tex_matrix(form.spectrum.matrix.numbers)}")
    use = partial(state.apply, {matrix.name: symmetric_part_text(state[matrix])})
    press(t("symmetric.use_part"), "use-part", use, about=state.subject, type="primary")
    st.markdown(t("symmetric.part_has"))
