"""Eigenvalues with their vectors."""

import streamlit as st

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Array
from linalg_core.steps.characteristic import eigenvalue
from linalg_core.steps.eigen import shown_vectors
from linalg_ui.figures import palette
from linalg_ui.text import t
from linalg_ui.widgets.readouts import table
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import (
    eigenvalue_places,
    number,
    point,
    tex_equals,
    tex_matrix,
    tex_point,
)

_LARGEST_WRITTEN_OUT = 4


def eigen_answer(kept: Results, result: Eigen) -> None:
    if result.matrix.shape[0] <= _LARGEST_WRITTEN_OUT:
        st.markdown(kept.shown("eigenvalues", lambda: _lines(result)))
    else:
        columns = kept.shown("eigenvalues", lambda: _columns(result))
        table(columns, t("eigen.table_alt"), rows_shown=6)
    if not result.exact:
        st.caption(t("eigen.numeric"))


def _lines(result: Eigen) -> str:
    return "\n\n".join(eigen_line(result, index) for index in range(len(result.spaces)))


def _columns(result: Eigen) -> dict[str, object]:
    places = eigenvalue_places(result)
    return {
        "λ": [number(space.value, places) for space in result.spaces],
        t("eigen.algebraic"): [space.multiplicity for space in result.spaces],
        t("eigen.geometric"): [space.dimension for space in result.spaces],
        t("eigen.vectors"): [", ".join(map(point, space.basis.T)) for space in result.spaces],
    }


def _vector(vector: Array) -> str:
    """A column if it would be too long for a line, which cannot break inside brackets."""
    return tex_point(vector) if len(point(vector)) <= 32 else tex_matrix(vector[:, None])


def eigen_line(result: Eigen, index: int) -> str:
    places = eigenvalue_places(result)
    space, decimals = result.spaces[index], result.matrix.in_decimals
    formula = rf"$\lambda_{index + 1} {tex_equals(eigenvalue(space), places, decimals=decimals)}$"
    vectors = ", ".join(f"${_vector(vector)}$" for vector in shown_vectors(space))
    if space.dimension > 1:
        kind = "spanned"
    elif space.is_real:
        kind = "along"
    else:
        kind = "with"
    line = t(f"eigen.{kind}", value=palette.direction(index).text(formula), vectors=vectors)
    if space.multiplicity > 1:
        counts = t("eigen.multiplicities", algebraic=space.multiplicity, geometric=space.dimension)
        line += f"  \n:small[{counts}]"
    return line
