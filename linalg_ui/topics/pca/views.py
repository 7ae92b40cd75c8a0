"""The answers of the PCA page, for a drawn cloud and for a data set."""

from collections.abc import Sequence

import numpy as np
import streamlit as st

from linalg_core import limits
from linalg_core.cloud import Cloud
from linalg_core.exact.carry import as_short_fractions, covariance_text
from linalg_core.numerics.arrays import Floats, without_noise
from linalg_core.pca import PCA, uncentred_direction
from linalg_core.steps.terms import Named, defined
from linalg_core.tables.selection import Selection
from linalg_ui.components.pad.pad import cloud_pad
from linalg_ui.figures import palette
from linalg_ui.shell.links import Field, choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.topics.pca import figures, pads
from linalg_ui.topics.pca.plane import best_plane
from linalg_ui.widgets.carry import Links
from linalg_ui.widgets.controls import bound, button_row
from linalg_ui.widgets.layout import chart, notice, sample_note
from linalg_ui.widgets.space import space_chart
from linalg_ui.writing.notation import (
    percent,
    point,
    tex_equals,
    tex_point,
)
from linalg_ui.writing.typeset import Typesetter

VIEW = choice_field("view", ("", "draw", "turn", "moves", "plane", "2d", "build", "biplot", "3d"))
FIELDS = (VIEW, *pads.FIELDS)


def cloud_picture(
    state: PageState,
    points: Field[Cloud],
    *,
    standardize: bool,
    ddof: int,
    uncentred: bool,
) -> None:
    cloud_pad(
        "topics/pca/drawing.js",
        state,
        points,
        standardize=standardize,
        ddof=ddof,
        uncentred=uncentred,
        alsoShow=[[0, 0]] if uncentred else [],
    )


def cloud_answer(result: PCA | None, points: Floats, *, uncentred: bool) -> None:
    notice(_cloud_sentence(result))
    if result is not None and result.rank:
        _cloud_numbers(result)
    if uncentred and points.any():
        st.caption(t("pca.uncentred_note", direction=point(uncentred_direction(points))))


def turn_answer(state: PageState, result: PCA, columns: Sequence[str] = ()) -> None:
    """PC1's numbers wait until it has been found."""
    is_found = pads.line(state, result).is_found
    if result.is_round:
        notice(t("pca.notice.round"))
    elif is_found:
        notice(t("pca.notice.found") + _about_one_column(result, columns))
    else:
        notice(t("pca.notice.turn"))
    divisor = "n - 1" if result.ddof else "n"
    kept = palette.direction(0).text(rf"$\dfrac{{\sum s^2}}{{{divisor}}}$")
    lost = palette.OUTPUT.text(rf"$\dfrac{{\sum d^2}}{{{divisor}}}$")
    st.markdown(f"{kept} $+$ {lost} ${tex_equals(result.variances.sum())}$")
    st.caption(t("pca.parts_note"))
    if result.standardized:
        st.caption(t("pca.standard_units_note"))
    if is_found:
        _cloud_numbers(result)


def moves_answer(result: PCA, columns: Sequence[str] = ()) -> None:
    sentence = t("pca.notice.moves", share=percent(result.ratios[0]))
    notice(sentence + _about_one_column(result, columns))
    _cloud_numbers(result)


def _about_one_column(result: PCA, columns: Sequence[str]) -> str:
    """A further sentence, if one column of a table makes up nearly all of PC1."""
    if not columns or (index := result.dominant_column) is None:
        return ""
    return " " + t("pca.notice.one_column", name=literal(columns[index]))


def links(result: PCA, cloud: Cloud | None = None) -> Links:
    if len(result.mean) > limits.MATRIX_SIDE:
        return {}
    return {"covariance": ("eigen", {"A": covariance_text(result, cloud)})}


def tidy_mean(result: PCA) -> Floats:
    return without_noise(result.mean, float(np.abs(result.scores).max() * result.scale.max()))


def _cloud_numbers(result: PCA) -> None:
    mean = tidy_mean(result)
    name = "R" if result.standardized else "C"
    matrix = defined(Named(name, as_short_fractions(result.covariance)))
    st.markdown(
        rf"$\bar x = {tex_point(mean)} \quad$ ${{{Typesetter(decimals=True).equation(matrix)}}}$"
    )
    lines = [
        palette.direction(i).text(f"**PC{i + 1}** ${tex_point(result.components[i])}$")
        + rf"$\quad \lambda_{i + 1} {tex_equals(result.variances[i])}$"
        for i in range(len(result.variances))
    ]
    st.markdown("\n\n".join(lines))


def cloud_chart(result: PCA) -> None:
    """The cloud in the coordinates that PCA gives it."""
    if result.standardized:
        chart(figures.standardised_cloud(result), t("pca.standardised_alt"))
    else:
        chart(figures.score_plot(result, (), 2), t("pca.scores_alt"))


def divisor_switch(state: PageState, field: Field[str]) -> None:
    labels = {"1": t("pca.n_minus_1"), "0": t("pca.n")}
    button_row(t("pca.divisor"), labels, wrap=True, **bound(state, field))


def turn_picture(state: PageState, result: PCA, data: Selection) -> None:
    pads.shadows(state, result, data.values, uncentred=False)
    _say_what_is_drawn(data)


def moves_picture(state: PageState, result: PCA, data: Selection) -> None:
    pads.motion(state, result, data.values, tidy_mean(result))
    _say_what_is_drawn(data)


def plane_picture(result: PCA, data: Selection) -> None:
    space_chart(best_plane(result, data.labels), t("pca.plane_alt"))
    _say_what_is_drawn(data)


def scores_picture(result: PCA, data: Selection, axes: int) -> None:
    chart(figures.score_plot(result, data.labels, axes), t("pca.scores_alt"))
    sample_note(len(data.values))


def biplot_picture(result: PCA, data: Selection, *, digits: bool) -> None:
    if digits:
        chart(figures.digits_biplot(result, data.labels), t("pca.scores_alt"))
    else:
        chart(figures.score_plot(result, data.labels, 2, arrows=data.columns), t("pca.scores_alt"))
        if len(data.columns) > figures.MOST_ARROWS:
            st.caption(t("pca.heaviest", shown=figures.MOST_ARROWS, columns=len(data.columns)))
    sample_note(len(data.values))


def _say_what_is_drawn(data: Selection) -> None:
    named = zip("xyz", data.columns, strict=False)
    st.caption(" · ".join(f"**{axis}** {literal(column)}" for axis, column in named))
    sample_note(len(data.values))


def digit_chooser(state: PageState) -> None:
    st.slider(t("pca.digit"), 0, 9, **bound(state, pads.DIGIT))


def digit_answer(result: PCA) -> None:
    notice(t("pca.notice.build"))
    st.caption(t("pca.build_note"))
    if result.standardized:
        st.caption(t("pca.build_scaled_note"))


def data_answer(result: PCA, data: Selection, k: int, *, as_plane: bool = False) -> None:
    if not result.rank:
        notice(t("pca.notice.identical"))
        return
    share = percent(result.ratios[:k].sum())
    if as_plane:
        sentence = t("pca.notice.plane", share=share)
        if result.standardized:
            sentence += " " + t("pca.standard_units_note")
    else:
        sentence = t("pca.notice.data", k=k, columns=len(data.columns), share=share)
    sentence += _about_one_column(result, data.columns)
    if result.rank < len(data.columns):
        sentence += " " + t("pca.notice.few_directions", rank=result.rank)
    notice(sentence)


def _cloud_sentence(result: PCA | None) -> str:
    if result is None:
        return t("pad.empty")
    if result.rank == 0:
        return t("pca.notice.single" if len(result.scores) == 1 else "pca.notice.identical")
    if result.rank == 1:
        return t("pca.notice.collinear")
    if result.is_round:
        return t("pca.notice.round")
    return t(
        "pca.notice.standardized" if result.standardized else "pca.notice.general",
        share=percent(result.ratios[0]),
    )
