"""The characteristic equation: slide λ until A − λI flattens."""

from dataclasses import asdict

import streamlit as st

from linalg_core.eigen import Eigen
from linalg_core.eigen.determinant import Window, graph_window
from linalg_core.steps.characteristic import characteristic
from linalg_core.steps.terms import Named, defined
from linalg_ui.components.pad.pad import pad, plain
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.eigen.fields import real_field
from linalg_ui.widgets.eigenvalues import eigen_answer, eigen_line
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import eigenvalue_places, number
from linalg_ui.writing.typeset import Typesetter

SHIFT = real_field("lambda")


def picture(state: PageState, result: Eigen) -> None:
    window = _window(state, result)
    roots = [
        {
            "value": space.value,
            "text": number(space.value, eigenvalue_places(result)),
            "index": index,
            "vectors": space.basis.T.tolist(),
        }
        for index, space in enumerate(result.spaces)
        if space.is_real
    ]
    pad(
        "topics/eigen/equation.js",
        state,
        {"shift": plain(state, SHIFT)},
        "eigen.equation_alt",
        matrix=result.matrix.floats.tolist(),
        eigenvalues=[[float(value.real), float(value.imag)] for value in result.values],
        roots=roots,
        window=asdict(window),
        tolerance=_tolerance(window),
        secret=state.sight.withholds_answer,
    )


def answer(state: PageState, kept: Results, result: Eigen) -> None:
    has_roots = any(space.is_real for space in result.spaces)
    why = "area" if result.matrix.shape == (2, 2) else "volume"
    notice(t(f"eigen.equation.{why if has_roots else 'never'}"))
    if result.exact:
        polynomial = defined(Named(r"\det(A - \lambda I)", characteristic(result)))
        st.markdown(f"${Typesetter(result.matrix.in_decimals).equation(polynomial)}$")
    if not has_roots:
        eigen_answer(kept, result)
    elif (shift := state[SHIFT]) is not None:
        gaps = [abs(space.value - shift) for space in result.spaces]
        if min(gaps) <= _tolerance(_window(state, result)):
            st.markdown(eigen_line(result, gaps.index(min(gaps))))


def _window(state: PageState, result: Eigen) -> Window:
    window = graph_window(result, state[SHIFT]) or graph_window(result)
    assert window, "the view is offered only where there is a graph"
    return window


def _tolerance(window: Window) -> float:
    """How near a root counts as on it: a link may spell the root in other digits."""
    return 1e-12 * (window.right - window.left)
