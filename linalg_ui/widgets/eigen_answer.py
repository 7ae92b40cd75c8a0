"""Eigenvalues with their vectors, and the check against trace and determinant."""

import numpy as np
import streamlit as st

from linalg_core.eigen import Eigen
from linalg_core.eigen.character import character
from linalg_core.steps.characteristic import eigenvalue
from linalg_core.steps.eigen import shown_vectors
from linalg_ui import palette
from linalg_ui.notation import (
    number,
    places_to_tell_apart,
    point,
    tex,
    tex_equals,
    tex_point,
)
from linalg_ui.text import t
from linalg_ui.widgets.tables import table

_LARGEST_WRITTEN_OUT = 4


def eigen_sentence(result: Eigen) -> str:
    first = result.spaces[0]
    angle = abs(np.degrees(np.angle(first.value)))
    values = {
        "value": number(first.value),
        "angle": number(angle, 1),
        "size": number(abs(first.value)),
    }
    return t(f"eigen.character.{character(result)}", **values)


def eigen_answer(result: Eigen) -> None:
    places = places_to_tell_apart([space.value for space in result.spaces])
    if result.matrix.shape[0] <= _LARGEST_WRITTEN_OUT:
        lines = [_line(result, index, places) for index in range(len(result.spaces))]
        st.markdown("\n\n".join(lines))
    else:
        columns = {
            "λ": [number(space.value, places) for space in result.spaces],
            t("eigen.algebraic"): [space.multiplicity for space in result.spaces],
            t("eigen.geometric"): [space.dimension for space in result.spaces],
            t("eigen.vectors"): [", ".join(map(point, space.basis.T)) for space in result.spaces],
        }
        table(columns, t("eigen.table_alt"), rows_shown=6)
    if not result.exact:
        st.caption(t("eigen.numeric"))


def trace_and_determinant(result: Eigen) -> None:
    decimals = result.matrix.in_decimals
    values = [s.exact_value for s in result.spaces for _ in range(s.multiplicity)]
    total, product = r"\sum \lambda_i", r"\prod \lambda_i"
    if len(values) in (2, 3) and all(
        v is not None and v.is_rational and v.digits < 5 for v in values
    ):
        terms = [tex(value, decimals=decimals) for value in values]
        terms = [rf"\left({term}\right)" if term.startswith("-") else term for term in terms]
        total, product = " + ".join(terms), r" \cdot ".join(terms)
    st.markdown(
        t(
            "eigen.check",
            trace=rf"\operatorname{{tr}} A = {total} {tex_equals(result.trace, decimals=decimals)}",
            determinant=rf"\det A = {product} {tex_equals(result.determinant, decimals=decimals)}",
        )
    )


def _line(result: Eigen, index: int, places: int) -> str:
    space, decimals = result.spaces[index], result.matrix.in_decimals
    formula = rf"$\lambda_{index + 1} {tex_equals(eigenvalue(space), places, decimals=decimals)}$"
    vectors = ", ".join(f"${tex_point(vector)}$" for vector in shown_vectors(space))
    kind = (
        "along"
        if space.dimension == 1 and space.is_real
        else "with"
        if space.dimension == 1
        else "spanned"
    )
    line = t(f"eigen.{kind}", value=palette.direction(index).text(formula), vectors=vectors)
    if space.multiplicity > 1:
        counts = t("eigen.multiplicities", algebraic=space.multiplicity, geometric=space.dimension)
        line += f"  \n:small[{counts}]"
    return line
