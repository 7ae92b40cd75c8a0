"""A = PDP⁻¹: the grid of the eigenvectors, the real form, or why there is no such grid."""

import cmath
import math
from collections.abc import Callable

import streamlit as st

from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix, as_vector
from linalg_core.numerics.arrays import length, without_noise
from linalg_core.numerics.motion import basis_moves, middle_move
from linalg_core.steps.characteristic import eigenvalue
from linalg_core.steps.diagonalise import diagonalise_steps
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.powers import modulus
from linalg_core.steps.real_form import RealForm, real_form
from linalg_core.steps.terms import Named, Solution, defined, product
from linalg_ui.components.bridge import Shared
from linalg_ui.components.pad.pad import STAGE, moves_as_json, pad, plain, shared_vector
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen.export import diagonal_code, diagonal_latex
from linalg_ui.topics.eigen.fields import UNPLACED, X
from linalg_ui.widgets.eigenvalues import eigen_answer
from linalg_ui.widgets.export import Export
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import eigenvalue_places, number, tex_equals
from linalg_ui.writing.typeset import Typesetter

_LARGEST_TYPESET = 6


def _form(kept: Results, result: Eigen) -> RealForm | None:
    return kept.get("real form", lambda: real_form(result))


def _x(state: PageState, result: Eigen, form: RealForm | None) -> Matrix | None:
    """Until it is placed, it is a corner of the grid, or perpendicular to the one eigenspace."""
    if result.matrix.shape != (2, 2):
        return None
    if state[X] is not UNPLACED:
        return state[X]
    if form:
        first, second = form.basis.astype(float).T
        cancel = length(first + second) < length(first - second) / 4
        corner = product(form.basis, as_vector([1, -1 if cancel else 1]).numbers[0])
        return as_vector(corner if corner.dtype == object else without_noise(corner))
    run, rise = shown_vectors(result.spaces[0])[0]
    return as_vector([-rise, run])


def goal(state: PageState, result: Eigen) -> str | None:
    if result.matrix.shape != (2, 2):
        return t("eigen.diagonalise.goal_algebra")
    is_usual = result.diagonalizable or state.sight.is_secret
    return None if is_usual else t("eigen.diagonalise.goal_no_grid")


def picture(state: PageState, kept: Results, result: Eigen, otherwise: Callable[[], None]) -> None:
    form = _form(kept, result)
    x = _x(state, result, form)
    if x is None or (form and form.inverse is None):
        otherwise()
        return
    shared = {"x": Shared(x.floats[0].tolist(), shared_vector(state, X).store)}
    matrix, first = result.matrix.floats.tolist(), result.spaces[0]
    texts = [number(value, eigenvalue_places(result)) for value in result.values]
    if form is None:
        pad(
            "topics/eigen/no_grid.js",
            state,
            shared,
            "eigen.no_grid_alt",
            matrix=matrix,
            vector=shown_vectors(first)[0].astype(float).tolist(),
            value=first.value,
            text=texts[0],
            secret=state.sight.withholds_answer,
        )
        return
    basis, middle, inverse = (factor.astype(float) for factor in form.factors.values())
    pad(
        "topics/eigen/diagonalise.js",
        state,
        shared | {"stage": plain(state, STAGE)},
        "eigen.diagonalise_alt",
        matrix=matrix,
        basis=basis.tolist(),
        middle=middle.tolist(),
        inverse=inverse.tolist(),
        letter=form.letter,
        texts=texts,
        basisMoves=moves_as_json(basis_moves(basis)),
        middleMoves=moves_as_json([middle_move(middle)]),
        waits=state.sight.waits_for_clicker,
    )


def answer(kept: Results, result: Eigen) -> None:
    form, size = _form(kept, result), result.matrix.shape[0]
    if form is None:
        notice(t("eigen.diagonalise.no_grid" if size == 2 else "eigen.character.defective"))
        eigen_answer(kept, result)
        return
    typesetter = Typesetter(result.matrix.in_decimals, eigenvalue_places(result))
    if pair := form.pair:
        value = rf"{{\lambda = {typesetter.term(eigenvalue(pair))}}}"
        notice(t("eigen.diagonalise.C", value=value))
        scaling = typesetter.equation(defined(Named("r", modulus(pair))))
        degrees = tex_equals(-math.degrees(cmath.phase(pair.value)), 1)
        st.markdown(rf"${scaling}$, &nbsp; ${{\theta {degrees}^\circ}}$")
    else:
        notice(t("eigen.diagonalise.D" if form.letter == "D" else "eigen.diagonalise.blocks"))
    with st.container(horizontal=True, vertical_alignment="center"):
        for turn, (symbol, matrix) in zip((2, 1, 0), form.factors.items(), strict=False):
            if size > _LARGEST_TYPESET:
                named_matrix(symbol, symbol.replace("^{-1}", "⁻¹"), matrix)
                continue
            # The factor player lights up the one that acts by this key.
            with st.container(key=f"factor-written-{size}-acts{turn}", width="content"):
                formula = typesetter.equation(defined(Named(symbol, matrix)))
                st.markdown(f"${formula}$", width="content")
    if form.inverse is None:
        st.caption(t("eigen.diagonalise.too_close"))
    if not result.exact:
        st.caption(t("eigen.numeric"))


def steps(state: PageState, kept: Results, result: Eigen) -> Solution:
    form = _form(kept, result)
    x = _x(state, result, form)
    vector = x.numbers[0] if x else None
    return kept.get("factor steps", lambda: diagonalise_steps(result, form, vector), x)


def export(state: PageState, kept: Results, result: Eigen) -> Export:
    form = _form(kept, result)
    x = _x(state, result, form)
    both = Export(lambda: diagonal_code(result, form, x), lambda: diagonal_latex(result, form))
    return kept.export(both, "diagonalise", x)
