"""Ratings of films, explained by a few tastes, with blanks predicted."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits, svd
from linalg_core.completion import Predictions, predict_ratings
from linalg_core.steps.svd import svd_steps
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui import input_code, presets, results, shell, snippets
from linalg_ui.heavy_work import computed
from linalg_ui.links import choice_field, matrix_field, names_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets import ratings_views as views
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.examples import example_or_own_table
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import stage
from linalg_ui.widgets.ratings_editor import RatingsEditor
from linalg_ui.widgets.ratings_table import own_ratings
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.table_columns import what_was_read
from linalg_ui.widgets.table_upload import UPLOADED, TableFile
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
        source, file = example_or_own_table(state, presets.RATINGS, DATA)
    with source:
        if file:
            data, used = own_ratings(state, file)
        else:
            data = used = _from_editor(state)
        largest = min(*data.values.shape, limits.RATINGS_RANK)
        k = rank_slider(state, K, t("svd.rank_slider"), largest)
    ratings = data.values if file else state[R]  # typed entries are exact
    with picture:
        subject, work = (data if file else state[R], k), data.values.size * k
        result, guesses = computed(state, "fit", subject, work, lambda: _fit(ratings, k))
    if prediction.hides_answer(
        state, lambda: views.question(data, result, guesses, k), picture, answer
    ):
        return
    fit = result.approximation(k)
    with picture:
        views.heatmaps(data, fit, guesses, k)
    if state.withholds_answer:
        return
    with answer:
        if guesses is None:
            views.energy_notice(result, k)
        else:
            views.recommendations(data, guesses, k)
        views.taste_map(data, result)
    with picture if guesses is None else answer:  # the picture has room for two tables
        views.residual_heatmap(data, fit)
    with inputs:
        views.download(data, result, guesses, k)
        if guesses is None and not file:
            carry(svd=("svd", {"A": state[R].text, "k": str(k)}))
    if file:
        what_was_read(file, used)
    layer_heatmaps(result, data.labels, data.columns)
    if guesses is None:
        worked_steps(state, lambda: svd_steps(ratings, k))
    take_away(
        state,
        lambda: _code(state, file, data, guesses, k),
        lambda: results.svd_latex(result, k),
        input_code.table_attachment(data) if file else None,
    )
    theory(state)


def _from_editor(state: PageState) -> Selection:
    editor = RatingsEditor(state, R, VIEWERS, FILMS)
    editor.show()
    viewers, films = editor.names()
    return Selection(state[R].floats, films, viewers, np.arange(len(viewers)) + 1, ())


def _code(
    state: PageState, file: TableFile | None, data: Selection, guesses: Predictions | None, k: int
) -> str:
    name = "A" if guesses is None else "R"
    source = input_code.table_code(name, data) if file else input_code.array_code(name, state[R])
    if guesses is None:
        return snippets.svd_code(source, k)
    return snippets.completion_code(source, k, guesses.scale)


def _fit(ratings: ArrayLike, k: int) -> tuple[SVD, Predictions | None]:
    if not np.isnan(ratings).any():
        return svd(ratings), None
    guesses = predict_ratings(np.asarray(ratings), k)
    return svd(guesses.fit), guesses


if __name__ == "__main__":
    shell.run()
