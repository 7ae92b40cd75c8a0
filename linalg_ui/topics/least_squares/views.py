"""The answers of the least-squares page."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

import numpy as np
import streamlit as st
from numpy.typing import ArrayLike

from linalg_core.cloud import Cloud
from linalg_core.curve_fit import CurveFit, errors_by_degree, power_system
from linalg_core.least_squares import (
    Conditioning,
    LeastSquares,
    conditioning,
    exact_solution,
    exact_system,
)
from linalg_core.line_space import line_space
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.slopes import three_slopes
from linalg_core.steps.terms import Named, apply, defined, equal, times
from linalg_core.tables.selection import Selection
from linalg_ui.components.pad.pad import cloud_pad
from linalg_ui.figures import palette
from linalg_ui.shell.heavy_work import table_turn
from linalg_ui.shell.links import Field, flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t, words_under
from linalg_ui.topics.least_squares.export import curve_latex
from linalg_ui.topics.least_squares.figures import (
    against_fitted,
    column_space,
    error_by_degree,
    fitted_beside_b,
    squares_by_line,
)
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.layout import chart, notice, sample_note
from linalg_ui.widgets.readouts import table
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.space import space_chart
from linalg_ui.widgets.tables.downloads import save_csv, save_rows
from linalg_ui.writing.notation import is_exact, is_rounded, number, percent, tex, tex_equals
from linalg_ui.writing.typeset import Typesetter

ACCURACY = flag_field("accuracy")
DEGREES = flag_field("degrees")
FIELDS = (ACCURACY, DEGREES)

_DIGITS_SHOWN = 3
_MOST_WRITTEN_OUT = 6
_SHORT_DIGITS = 5
_RIVALS = {"y_on_x": palette.OUTPUT, "x_on_y": palette.Colour.VIOLET, "pc1": palette.direction(0)}


def curve_answer(
    kept: Results, curve: CurveFit, points: Floats, degree: int, *, compare: bool
) -> None:
    errors = errors_by_degree(points)
    notice(_curve_sentence(curve, errors, degree))
    # A line has room for the digits that it needs: three would make x + 1234 into x + 1230.
    short = replace(curve, digits=_DIGITS_SHOWN if curve.degree > 1 else curve.digits - 1)
    st.markdown(palette.OUTPUT.text(f"${curve_latex(short)}$"))
    is_by_hand = len(points) <= 2 * _MOST_WRITTEN_OUT and curve.degree == 1 and not curve.origin
    if is_by_hand and (exact := kept.get("exact line", lambda: _exact_line(points))):
        st.markdown(f"${exact}$")
    if curve.degree > 1 and curve_latex(short) != curve_latex(curve):
        st.caption(t("least_squares.rounded"))
    st.markdown(goodness(curve.fit))
    if compare:
        lines = [
            t(f"least_squares.rival.{name}", slope=_RIVALS[name].text(f"**{_slope(slope)}**"))
            for name, slope in three_slopes(points).items()
        ]
        st.markdown("  \n".join(lines))


def _exact_line(points: Floats) -> str | None:
    """In fractions, if they are short and decimals would be rounded."""
    exact = short_solution(*power_system(points, 1))
    if not exact or not any(is_rounded(float(entry)) for entry in exact[0]):
        return None
    (slope, intercept), x = exact[0], Named("x", 0)
    line = x if slope == 1 else times(slope, x)
    if intercept:
        sign = intercept.sign()
        line = apply("+" if sign > 0 else "-", line, intercept * sign) if slope else intercept
    return Typesetter().equation(equal(Named("y", 0), line))


def squares_chart(curve: CurveFit, points: Floats, line: Cloud | None) -> None:
    """`line` is the visitor's own, which is empty until it has been moved."""
    own = None if line is None else line.points
    if line is not None and not len(line):
        own = np.array([[0, _level(points)], [1, _level(points)]])
    chart(squares_by_line(line_space(points), curve.origin, own), t("least_squares.bowl.alt"))
    st.caption(t("least_squares.bowl.caption"))


def _level(points: Floats) -> float:
    """A round height in the middle of the points, where the visitor's line starts."""
    ys = points[:, 1] if len(points) else np.zeros(1)
    middle = float(ys.min() + ys.max()) / 2
    return round(middle, 1 - int(np.floor(np.log10(np.ptp(ys))))) if np.ptp(ys) else middle


def left_out_fold(state: PageState, curve: CurveFit, points: Floats) -> None:
    with fold(state, DEGREES, t("least_squares.degrees"), "stacked_line_chart") as is_open:
        if is_open:
            left_out_chart(curve, points)


def left_out_chart(curve: CurveFit, points: Floats) -> None:
    errors = errors_by_degree(points)
    if len(errors) > 1:
        chart(error_by_degree(errors, curve.degree), t("least_squares.degree_alt"))


def goodness(fit: LeastSquares) -> str:
    text = t("least_squares.sum_of_squares", value=tex_equals(fit.sum_of_squares))
    return (
        text
        if fit.r_squared is None
        else f"{text}  \n$R^2 {tex_equals(round(fit.r_squared, 14), 4)}$"
    )


def system_answer(result: LeastSquares, a: Matrix, b: Matrix) -> None:
    sentence = t(
        "least_squares.notice.outside" if result.residuals.any() else "least_squares.notice.inside"
    )
    _notice_of(result, sentence)
    name = r"\hat x" if result.is_unique else r"\hat x = A^{+} b"
    vectors = {name: result.solution, "p": result.fitted, "r": result.residuals}
    squares, write = tex_equals(result.sum_of_squares), Typesetter(a.in_decimals).equation
    if max(map(len, vectors.values())) <= _MOST_WRITTEN_OUT:
        if exact := short_solution(a, b):
            vectors = dict(zip(vectors, exact, strict=True))
            if is_exact(total := exact[2] @ exact[2]):
                squares = f"= {write(equal(total, float(total)))}"
        formulas = (write(defined(Named(*each))) for each in vectors.items())
        st.markdown(r" $\quad$ ".join(f"${{{formula}}}$" for formula in formulas))
    else:
        table(
            {"x": [number(value, 5) for value in result.solution]}, t("least_squares.solution_alt")
        )
    st.markdown(t("least_squares.sum_of_squares", value=squares))


def short_solution(a: ArrayLike, b: ArrayLike) -> tuple[Array, Array, Array] | None:
    """The solution, the fitted values and the residual, if the first is exact and short."""
    if (system := exact_system(a, b)) is None:
        return None
    solution = exact_solution(*system)
    fitted = system[0] @ solution
    is_short = all(entry.digits <= _SHORT_DIGITS for entry in solution)
    return (solution, fitted, system[1] - fitted) if is_short else None


def table_answer(result: LeastSquares, data: Selection) -> None:
    target, names = data.columns[-1], [t("least_squares.intercept"), *data.columns[:-1]]
    if result.r_squared is None:
        sentence = t("least_squares.notice.constant", name=literal(target))
    else:
        sentence = t(
            "least_squares.notice.table",
            name=literal(target),
            share=percent(round(result.r_squared, 14)),
        )
    _notice_of(result, sentence)
    coefficients = [number(value, 8) for value in result.solution]
    table(
        {t("least_squares.term"): names, t("least_squares.coefficient"): coefficients},
        t("least_squares.solution_alt"),
        rows_shown=6,
    )
    st.markdown(goodness(result))
    chart(against_fitted(result, (), target, residuals=True), t("least_squares.residuals_alt"))
    with st.container(horizontal=True, gap="xsmall"):
        header = [target, t("least_squares.fitted"), t("svd.residual")]
        save_rows(
            "fit",
            data,
            header,
            lambda: np.column_stack([data.values[:, -1], result.fitted, result.residuals]),
        )
        save_csv(
            "coefficients",
            ["", t("least_squares.coefficient")],
            [names],
            lambda: result.solution[:, None],
        )


def accuracy(
    state: PageState,
    kept: Results,
    cells: int,
    system: Callable[[], tuple[ArrayLike, ArrayLike]],
    *settings: object,
) -> None:
    """`settings` are all that the system depends on besides the input."""

    def examine() -> Conditioning | None:
        a, b = system()
        return conditioning(a, b) if np.isfinite(np.asarray(a)).all() else None

    with fold(state, ACCURACY, t("least_squares.accuracy.title"), "straighten") as is_open:
        if not is_open:
            return
        found = kept.get("accuracy", examine, *settings, turn=table_turn(st.container(), cells))
        if found is None or not np.isfinite(found.condition):
            st.markdown(t("least_squares.accuracy.dependent"))
            return
        condition = Decimal(f"{found.condition:.3g}")
        squared = Decimal(f"{Decimal(found.condition) ** 2:.3g}")
        ending = "fails" if found.normal_digits is None else "digits"
        st.markdown(
            t("least_squares.accuracy.condition", a=tex(condition), gram=tex(squared))
            + "\n\n"
            + t(f"least_squares.accuracy.{ending}", digits=found.normal_digits)
        )


def _notice_of(result: LeastSquares, sentence: str) -> None:
    if not result.is_unique:
        sentence += " " + t("least_squares.notice.many", rank=result.rank)
    notice(sentence)


def _slope(slope: float | None) -> str:
    if slope is None:
        return t("least_squares.no_line")
    return (
        t("least_squares.upright")
        if np.isinf(slope)
        else t("least_squares.slope", value=number(slope))
    )


def _curve_sentence(curve: CurveFit, errors: Floats, degree: int) -> str:
    if curve.degree < degree:
        return t(
            "least_squares.notice.too_few", degree=degree, needed=degree + 1, used=curve.degree
        )
    if not curve.fit.residuals.any():
        forced = len(curve.fit.fitted) == degree + 1
        return t("least_squares.notice.forced" if forced else "least_squares.notice.perfect")
    left_out = np.nan_to_num(errors[:, 2], nan=np.inf)
    best = int(left_out.argmin())
    if degree > max(best, 1) and left_out[degree] > 1.5 * left_out[best]:
        return t("least_squares.notice.overfit", degree=degree, best=best)
    return t(
        "least_squares.notice.line" if degree == 1 else "least_squares.notice.curve", degree=degree
    )


def curve_picture(state: PageState, points: Field[Cloud], line: Field[Cloud], **shown: int) -> None:
    labels = None if state.sight.withholds_answer else words_under("least_squares.rival_label")
    given = {"rivalLabels": labels, "level": _level(state[points].points), **shown}
    cloud_pad("topics/least_squares/drawing.js", state, points, line, **given)


def system_picture(state: PageState, a: Matrix, result: LeastSquares) -> None:
    if a.shape[0] == 3:
        figure = column_space(a.floats, result, marks_angle=not state.sight.withholds_answer)
        space_chart(figure, t("least_squares.space_alt"))
    else:
        chart(fitted_beside_b(result), t("least_squares.fitted_alt"))


def table_picture(result: LeastSquares, data: Selection) -> None:
    figure = against_fitted(result, data.labels, data.columns[-1], residuals=False)
    chart(figure, t("least_squares.observed_alt"))
    sample_note(len(data.values))
