"""Ratings of films, explained by a few tastes, with blanks predicted."""

from dataclasses import replace

import numpy as np
import streamlit as st
from numpy.typing import ArrayLike

from linalg_core import InputError, limits, svd
from linalg_core.completion import Predictions, predict_ratings
from linalg_core.steps.svd import svd_steps
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui import presets, results, shell, snippets
from linalg_ui.heavy_work import computed
from linalg_ui.links import choice_field, matrix_field, names_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets import ratings_views as views
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.editors import preset_picker
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import stage
from linalg_ui.widgets.ratings_editor import RatingsEditor
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.table_columns import choose_columns, save_csv, what_was_read
from linalg_ui.widgets.table_upload import UPLOADED, TableFile, own_table, with_own_table
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

R = matrix_field("R", presets.RATINGS["course"]["R"], blanks=True)
VIEWERS = names_field("viewers")
FILMS = names_field("films")
K = whole_field("k", 2, 1, 1000)
DATA = choice_field("data", ("matrix", UPLOADED))
FIELDS = (DATA, R, VIEWERS, FILMS, K, STEPS, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, picture, answer = stage((33, 33, 34))
    with inputs:
        preset_picker(state, with_own_table(presets.RATINGS, DATA))
        source = st.container()
        file = own_table(state, DATA)
    with source:
        data = _from_table(state, file) if file else _from_editor(state)
        k = rank_slider(
            state, K, t("svd.rank_slider"), min(*data.values.shape, limits.RATINGS_RANK)
        )
    with picture:
        result, guesses = computed(
            state,
            "fit",
            (data if file else state[R], k),
            data.values.size * k,
            lambda: _fit(data.values if file else state[R], k),
        )
    if prediction.hides_answer(
        state, lambda: views.question(data, result, guesses, k), picture, answer
    ):
        return
    with picture:
        views.heatmaps(data, result.approximation(k), guesses, k)
    with answer:
        if guesses is None:
            views.energy_notice(result, k)
        else:
            views.recommendations(data, guesses, k)
        views.taste_map(data, result)
    with inputs:
        save_csv(
            "reconstruction" if guesses is None else "predictions",
            ["", *data.columns],
            [data.labels],
            lambda: result.approximation(k) if guesses is None else guesses.shown,
        )
        if guesses is None and not file:
            carry(svd=("svd", {"A": state[R].text, "k": str(k)}))
    if file:
        what_was_read(file, data)
    layer_heatmaps(result, data.labels, data.columns)
    if guesses is None:
        worked_steps(state, lambda: svd_steps(data.values if file else state[R], k))
    take_away(
        state, lambda: _code(state, file, data, guesses), lambda: results.svd_latex(result, k)
    )
    theory(state)


def _from_editor(state: PageState) -> Selection:
    editor = RatingsEditor(state, R, VIEWERS, FILMS)
    editor.show()
    viewers, films = editor.names()
    return Selection(state[R].floats, tuple(films), tuple(viewers), np.arange(len(viewers)) + 1, ())


def _from_table(state: PageState, file: TableFile) -> Selection:
    data = choose_columns(state, file, blanks=True)
    viewers, films = limits.RATINGS_VIEWERS, limits.RATINGS_FILMS
    if len(data.values) > viewers or len(data.columns) > films:
        raise InputError("ratings_too_large", viewers=f"{viewers:,}", films=films)
    numbered = tuple(t("ratings.viewer", index=index + 1) for index in range(len(data.values)))
    return (
        data
        if data.labels
        else state.remembered("numbered", (data, numbered), lambda: replace(data, labels=numbered))
    )


def _code(
    state: PageState, file: TableFile | None, data: Selection, guesses: Predictions | None
) -> str:
    name = "A" if guesses is None else "R"
    if file:
        source = snippets.table_code(name, file.name, file.options, data.columns, blanks=True)
    else:
        source = snippets.array_code(name, state[R])
    if guesses is None:
        return snippets.svd_code(source, state[K])
    return snippets.completion_code(source, state[K], guesses.scale)


def _fit(ratings: ArrayLike, k: int) -> tuple[SVD, Predictions | None]:
    if not np.isnan(ratings).any():
        return svd(ratings), None
    guesses = predict_ratings(np.asarray(ratings), k)
    return svd(guesses.fit), guesses


if __name__ == "__main__":
    shell.run()
