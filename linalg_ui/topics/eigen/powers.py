"""Powers: Aᵏ as k slides, its closed form and its limit."""

from decimal import localcontext
from typing import Any

import streamlit as st

from linalg_core import InputError, limits
from linalg_core.eigen import Eigen
from linalg_core.eigen.long_run import fate, limit
from linalg_core.eigen.powers import ANY_SIZE, LARGEST_POWER, in_powers_of_ten, matrix_power
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.steps.powers import ClosedForm, closed_form, limit_equation
from linalg_core.steps.terms import Equation, Named, defined
from linalg_ui.components.pad.pad import eigenlines, pad, plain
from linalg_ui.figures.eigenvalues import complex_plane
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.topics.eigen.export import power_code, power_latex
from linalg_ui.topics.eigen.fields import integer_field
from linalg_ui.widgets.controls import bound
from linalg_ui.widgets.export import Export
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import table
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import is_exact, number
from linalg_ui.writing.typeset import Typesetter

POWER: Field[int] = integer_field("power", 2, LARGEST_POWER)

# The slider covers this many steps at a time, and Python works out every one of them.
_STRETCH = 20
# The stretch that starts at 0 also reaches this far below it, if A has an inverse.
_BELOW_ZERO = 5
_LARGEST_DRAWN = 6
# The digits of an exact entry that the answer's column holds, in Aᵏ and in its closed form.
_SHORT, _SHORT_IN_SUM = 12, 7


def _has_slider(result: Eigen) -> bool:
    return result.matrix.shape[0] <= _LARGEST_DRAWN


def _least(result: Eigen) -> int:
    return -LARGEST_POWER if result.determinant else 0


def exponent(state: PageState, result: Eigen) -> int:
    """The k to show. The chosen one is kept, for A may be singular only in passing."""
    return max(state[POWER], _least(result))


def _stretch_around(k: int, least: int) -> range:
    if k < -_BELOW_ZERO:
        first = k // _STRETCH * _STRETCH
        return range(max(first, least), first + _STRETCH + 1)
    first = max(k - 1, 0) // _STRETCH * _STRETCH
    return range(first or max(-_BELOW_ZERO, least), min(first + _STRETCH, LARGEST_POWER) + 1)


def value_of(kept: Results, result: Eigen, k: int) -> Array:
    return kept.get("power", lambda: matrix_power(result.matrix, k), k)


def power_input(state: PageState, result: Eigen) -> None:
    # On a projector the formulas need the room, and the slider serves.
    if not (state.sight.is_secret or (visit().site[PROJECTOR] and _has_slider(result))):
        st.number_input(t("eigen.powers.k"), -LARGEST_POWER, LARGEST_POWER, **bound(state, POWER))


def picture(state: PageState, kept: Results, result: Eigen) -> None:
    if not _has_slider(result):
        chart(complex_plane(result, height=500), t("eigen.plane_alt"))
        return
    exponents = _stretch_around(exponent(state, result), _least(result))
    frames = kept.get("frames", lambda: [_frame(result, k) for k in exponents], exponents)
    pad(
        "topics/eigen/powers.js",
        state,
        {"power": plain(state, POWER)},
        "eigen.powers_alt",
        first=exponents.start,
        least=_least(result),
        largest=LARGEST_POWER,
        frames=frames,
        lines=eigenlines(result) if result.matrix.shape == (2, 2) else [],
    )


def answer(state: PageState, kept: Results, result: Eigen) -> None:
    if (k := exponent(state, result)) != state[POWER]:
        st.warning(explain(InputError("not_invertible")))
    size, value = result.matrix.shape[0], value_of(kept, result, k)
    notice(t("eigen.step.negative" if k < 0 else f"eigen.fate.{fate(result)}"))
    if not result.diagonalizable:
        st.markdown(t("eigen.powers.defective"))
    else:
        st.markdown(r"$A^k = Q \Lambda^k Q^\top$" if result.symmetric else "$A^k = P D^k P^{-1}$")
    if size > _LARGEST_DRAWN:
        _as_table(f"A^{{{k}}}", kept.get("power texts", lambda: _texts(value.T), k))
        if fate(result) == "settles" and (end := limit(result)) is not None:
            _as_table(r"\lim_{k \to \infty} A^k", kept.get("limit texts", lambda: _texts(end.T)))
        return
    typesetter = Typesetter(result.matrix.in_decimals)

    def write(equation: Equation) -> None:
        if size <= 2:
            st.markdown(f"${typesetter.equation(equation)}$")
        else:
            st.latex(typesetter.equation(equation))  # which scrolls if it is too wide

    write(defined(Named(f"A^{{{k}}}", value.astype(float) if _is_long(value) else value)))
    if size <= 2 and (form := closed_form(result, k)):
        is_long = form.digits > _SHORT_IN_SUM
        _write_form(result, (is_long and closed_form(result, k, rounded=True)) or form, "brief")
    if k >= 0 and (equation := limit_equation(result)):
        write(equation)


def wide_formulas(kept: Results, result: Eigen, k: int) -> None:
    """What is too wide for the answer's column: a long exact value, and a long closed form."""
    size, value = result.matrix.shape[0], value_of(kept, result, k)
    if size <= _LARGEST_DRAWN and _is_long(value) and all(map(is_exact, value.flat)):
        typesetter = Typesetter(result.matrix.in_decimals)
        st.latex(typesetter.equation(defined(Named(f"A^{{{k}}}", value))))
    form = closed_form(result, k) if size <= limits.STEPS_SIDE else None
    if form and (size > 2 or form.digits > _SHORT_IN_SUM):
        _write_form(result, form, "wide")


def export(kept: Results, result: Eigen, k: int) -> Export:
    return Export(
        lambda: power_code(result, k), lambda: power_latex(result, k, value_of(kept, result, k))
    )


def _write_form(result: Eigen, form: ClosedForm, place: str) -> None:
    typesetter = Typesetter(result.matrix.in_decimals)
    formulas = ", ".join(f"${typesetter.equation(each)}$" for each in form.equations)
    condition = t("eigen.powers.from", least=form.least) if form.least else ""
    st.container(key=f"closed-form-{place}").markdown(f"{formulas} {condition}")


def _is_long(power: Array) -> bool:
    return any(isinstance(entry, Surd) and entry.digits > _SHORT for entry in power.flat)


def _as_table(symbol: str, texts: list[list[str]]) -> None:
    st.markdown(f"${symbol}$")
    columns = {str(index): column for index, column in enumerate(texts, 1)}
    table(columns, t("eigen.powers.table_alt"), rows_shown=6)


def _texts(matrix: Array) -> list[list[str]]:
    with localcontext(ANY_SIZE):
        return [[number(entry) for entry in row] for row in matrix]


def _frame(result: Eigen, k: int) -> dict[str, Any]:
    power = matrix_power(result.matrix, k)
    floats, tens = in_powers_of_ten(power)
    return {"matrix": floats.tolist(), "exponent": tens, "texts": _texts(power)}
