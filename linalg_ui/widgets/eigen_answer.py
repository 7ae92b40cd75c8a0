"""Eigenvalues with their vectors, and the check against trace and determinant."""

import numpy as np
import streamlit as st

from linalg_core.arrays import Array
from linalg_core.eigen import Eigen
from linalg_core.eigen.character import character
from linalg_core.exact.surd import Surd
from linalg_core.steps.characteristic import eigenvalue, eigenvalues_with_repeats
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import Named, Term, apply, equal, times
from linalg_ui import palette
from linalg_ui.notation import (
    number,
    places_to_tell_apart,
    point,
    tex_equals,
    tex_matrix,
    tex_point,
)
from linalg_ui.text import t
from linalg_ui.typeset import Typesetter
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


def _vector(vector: Array) -> str:
    """A column if it would be too long for a line, which cannot break inside brackets."""
    return tex_point(vector) if len(point(vector)) <= 32 else tex_matrix(vector[:, None])


def _then(typesetter: Typesetter, term: Term) -> str:
    """` = term`, or ` ≈ term` if it is written rounded."""
    return typesetter.equation(equal(Named("", term), term))


def _line(result: Eigen, index: int, places: int) -> str:
    space, decimals = result.spaces[index], result.matrix.in_decimals
    formula = rf"$\lambda_{index + 1} {tex_equals(eigenvalue(space), places, decimals=decimals)}$"
    vectors = ", ".join(f"${_vector(vector)}$" for vector in shown_vectors(space))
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
