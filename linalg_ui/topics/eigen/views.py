"""The picture and the answer of the eigenvector page."""

import numpy as np
import streamlit as st

from linalg_core.eigen import Eigen
from linalg_core.eigen.character import character
from linalg_core.eigen.determinant import Window, graph_window
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.motion import eigen_moves
from linalg_core.steps.characteristic import eigenvalues_with_repeats
from linalg_core.steps.terms import Named, Term, apply, equal, times
from linalg_ui.classroom.lectures.position import position_on
from linalg_ui.classroom.live.roles import role
from linalg_ui.components.pad.pad import (
    eigenlines,
    moves_as_json,
    pad,
    plain,
    scenery_pad,
    shared_columns,
    shared_vector,
)
from linalg_ui.figures.eigenvalues import complex_plane, determinant_graph, eigenvector_bars
from linalg_ui.figures.sphere_maps import eigen_animation
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.eigenvalues import eigen_answer
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.space import space_player
from linalg_ui.widgets.steps import STEPS
from linalg_ui.writing.notation import number, tex_equals
from linalg_ui.writing.typeset import Typesetter


def eigen_pad(
    state: PageState, result: Eigen, *, matrix: Field[Matrix], x: Field[Matrix], drag: Field[str]
) -> None:
    first = result.spaces[0]
    pad(
        "topics/eigen/drawing.js",
        state,
        {"x": shared_vector(state, x), "drag": plain(state, drag), **shared_columns(state, matrix)},
        lines=eigenlines(result),
        uniform=number(first.value) if first.dimension == 2 else None,
        moves=moves_as_json(eigen_moves(result)),
    )


def eigen_sentence(result: Eigen) -> str:
    first = result.spaces[0]
    angle = abs(np.degrees(np.angle(first.value)))
    values = {
        "value": number(first.value),
        "angle": number(angle, 1),
        "size": number(abs(first.value)),
    }
    return t(f"eigen.character.{character(result)}", **values)


def trace_and_determinant(result: Eigen) -> None:
    """A check where both sides are short enough to work out, and otherwise the identities."""
    typesetter, entries = Typesetter(result.matrix.in_decimals), result.matrix.numbers
    sums, products = r"\sum \lambda_i", r"\prod \lambda_i"
    trace, determinant = r"\operatorname{tr} A", r"\det A"
    total, volume = (
        tex_equals(v, decimals=typesetter.decimals) for v in (result.trace, result.determinant)
    )
    if len(entries) not in (2, 3):
        st.markdown(f"${sums} = {trace} {total}$  \n${products} = {determinant} {volume}$")
        return
    values = eigenvalues_with_repeats(result)
    values = [v if isinstance(v, Surd) and v.digits < 4 else complex(v) for v in values]
    sums += _then(typesetter, apply("+", *values))
    products += _then(typesetter, times(*values))
    trace += _then(typesetter, apply("+", *entries.diagonal()))
    if len(entries) == 2:
        (a, b), (c, d) = entries
        determinant += _then(typesetter, apply("-", times(a, d), times(b, c)))
    working = [(sums, total), (trace, total), (products, volume), (determinant, volume)]
    # Rounded eigenvalues give the trace only roughly.
    lines = [
        left + " " + (end.replace("=", r"\approx") if r"\approx" in left else end)
        for left, end in working
    ]
    st.markdown(t("eigen.check") + "".join(f"  \n${line}$" for line in lines))


def _then(typesetter: Typesetter, term: Term) -> str:
    """` = term`, or ` ≈ term` if it is written rounded."""
    return typesetter.equation(equal(Named("", term), term))


def hides_eigenvectors(state: PageState, view: Field[str]) -> bool:
    """Steps are to find them, and a student who explores sees no more than the projector shows."""
    if not state.sight.withholds_answer:
        return False
    if state[STEPS] or position_on(state):
        return state[STEPS]
    seat = role().seat
    if seat is None or seat.slide.is_open:
        return True
    projected = seat.slide.parameters
    return STEPS.name in projected or projected.get(view.name, view.default) != state[view]


def plain_picture(state: PageState, result: Eigen) -> None:
    if result.matrix.shape == (2, 2):
        scenery_pad(state, np.zeros(2), columns=result.matrix.floats.T.tolist())


def picture(
    state: PageState,
    kept: Results,
    result: Eigen,
    matrix: Field[Matrix],
    x: Field[Matrix],
    drag: Field[str],
    discs: bool,
) -> None:
    size = result.matrix.shape[0]
    if size == 2:
        eigen_pad(state, result, matrix=matrix, x=x, drag=drag)
    elif size == 3:
        animation = kept.shown("animation", lambda: eigen_animation(result))
        space_player(state, animation, t("eigen.space_alt"))
    elif size > 3 and not discs:
        chart(kept.shown("bars", lambda: eigenvector_bars(result)), t("eigen.bars_alt"))
    else:
        chart(complex_plane(result, height=500, discs=discs), t("eigen.plane_alt"))


def answer(kept: Results, result: Eigen) -> None:
    notice(kept.shown("sentence", lambda: eigen_sentence(result)))
    eigen_answer(kept, result)


def window_of(kept: Results, result: Eigen) -> Window | None:
    """The part of the determinant's graph that is worth seeing."""
    return kept.get("window", lambda: graph_window(result))


def spectrum(kept: Results, result: Eigen, discs: bool) -> None:
    size, window = result.matrix.shape[0], window_of(kept, result)
    if size > 3 and discs:  # the discs have taken the picture's place
        chart(kept.shown("bars", lambda: eigenvector_bars(result)), t("eigen.bars_alt"))
    elif size > 1 and window and not discs and not result.values.imag.any():
        graph = kept.shown("graph", lambda: determinant_graph(result, window, height=230))
        chart(graph, t("eigen.graph_alt"))
    elif size > 1:
        chart(complex_plane(result, height=230, discs=discs), t("eigen.plane_alt"))
    if discs:
        st.caption(t("eigen.discs_note"))


def trace_check(state: PageState, field: Field[bool], result: Eigen) -> None:
    with fold(state, field, t("eigen.trace_check"), "functions") as is_open:
        if is_open:
            trace_and_determinant(result)
