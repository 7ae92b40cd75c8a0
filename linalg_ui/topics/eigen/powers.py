"""Powers: Aᵏ as k slides, its closed form and its limit."""

from decimal import Decimal, localcontext
from typing import Any

import streamlit as st

from linalg_core import limits
from linalg_core.eigen import Eigen
from linalg_core.eigen.long_run import fate, limit
from linalg_core.eigen.powers import ANY_SIZE, LARGEST_POWER, in_powers_of_ten, matrix_power
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.steps.powers import closed_form, limit_equation
from linalg_core.steps.terms import Named, defined
from linalg_ui.components.pad.pad import eigenlines, pad, plain
from linalg_ui.figures.eigenvalues import complex_plane
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import Field, whole_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import bound
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import table
from linalg_ui.writing.notation import number
from linalg_ui.writing.typeset import Typesetter

POWER: Field[int] = whole_field("power", 2, 0, LARGEST_POWER)

# The slider covers this many steps at a time, and Python works out every one of them.
_STRETCH = 20
_LARGEST_DRAWN = 6
_SHORT = 12


def power_input(state: PageState) -> None:
    if not visit().site[PROJECTOR]:  # there the formulas need the room, and the slider serves
        st.number_input(t("eigen.powers.k"), 0, LARGEST_POWER, **bound(state, POWER))


def picture(state: PageState, result: Eigen) -> None:
    size = result.matrix.shape[0]
    if size > _LARGEST_DRAWN:
        chart(complex_plane(result, height=500), t("eigen.plane_alt"))
        return
    first = max(state[POWER] - 1, 0) // _STRETCH * _STRETCH
    exponents = range(first, min(first + _STRETCH, LARGEST_POWER) + 1)
    frames = state.remembered(
        "frames", (result.matrix.text, first), lambda: [_frame(result, k) for k in exponents]
    )
    pad(
        "topics/eigen/powers.js",
        state,
        {"power": plain(state, POWER)},
        "eigen.powers_alt",
        first=first,
        largest=LARGEST_POWER,
        frames=frames,
        lines=eigenlines(result) if size == 2 else [],
    )


def answer(state: PageState, result: Eigen) -> None:
    k, size = state[POWER], result.matrix.shape[0]
    value = state.remembered(
        "power", (result.matrix.text, k), lambda: matrix_power(result.matrix, k)
    )
    notice(t(f"eigen.fate.{fate(result)}"))
    if not result.diagonalizable:
        st.markdown(t("eigen.powers.defective"))
    else:
        st.markdown(r"$A^k = Q \Lambda^k Q^\top$" if result.symmetric else "$A^k = P D^k P^{-1}$")
    if size > limits.STEPS_SIDE:
        _as_table(f"A^{{{k}}}", value)
        if fate(result) == "settles" and (end := limit(result)) is not None:
            _as_table(r"\lim_{k \to \infty} A^k", end)
        return
    typesetter = Typesetter(result.matrix.in_decimals)
    written = typesetter.equation(defined(Named(f"A^{{{k}}}", _at_a_glance(value))))
    if size <= 2:
        st.markdown(f"${written}$")
        _closed_form(result, k)
    else:
        st.latex(written)  # which scrolls if it is too wide
    if equation := limit_equation(result):
        st.markdown(f"${typesetter.equation(equation)}$")


def wide_formula(state: PageState, result: Eigen) -> None:
    """The closed form of a matrix that is too wide for the answer's column."""
    if 2 < result.matrix.shape[0] <= limits.STEPS_SIDE:
        _closed_form(result, state[POWER])


def _closed_form(result: Eigen, k: int) -> None:
    if form := closed_form(result, k):
        typesetter = Typesetter(result.matrix.in_decimals)
        formulas = ", ".join(f"${typesetter.equation(each)}$" for each in form.equations)
        condition = t("eigen.powers.from", least=form.least) if form.least else ""
        st.markdown(f"{formulas} {condition}")


def _at_a_glance(power: Array) -> Array:
    """Rounded if its exact entries would not fit the column. The steps keep them exact."""
    is_long = any(isinstance(entry, Surd) and entry.digits > _SHORT for entry in power.flat)
    return power.astype(float) if is_long else power


def _as_table(symbol: str, matrix: Array) -> None:
    st.markdown(f"${symbol}$")
    columns = {str(index): column for index, column in enumerate(_texts(matrix.T), 1)}
    table(columns, t("eigen.powers.table_alt"), rows_shown=6)


def _texts(matrix: Array) -> list[list[str]]:
    with localcontext(ANY_SIZE):
        return [[number(entry) for entry in row] for row in matrix]


def _frame(result: Eigen, k: int) -> dict[str, Any]:
    power = matrix_power(result.matrix, k)
    floats, exponent = in_powers_of_ten(power)
    with localcontext(ANY_SIZE):
        scale = number(Decimal(1).scaleb(exponent))
    return {"matrix": floats.tolist(), "exponent": exponent, "scale": scale, "texts": _texts(power)}
