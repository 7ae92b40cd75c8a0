"""Ratings of films, explained by a few tastes, with blanks predicted."""

import numpy as np

from linalg_core import svd
from linalg_core.completion import predict_ratings
from linalg_core.steps.svd import svd_steps
from linalg_ui import presets, results, shell, snippets
from linalg_ui.links import matrix_field, names_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import ratings_views as views
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.editors import preset_picker
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import THEORY, stage, theory
from linalg_ui.widgets.ratings_editor import RatingsEditor
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.take_away import CODE, carry, take_away

R = matrix_field("R", presets.RATINGS["course"]["R"], blanks=True)
VIEWERS = names_field("viewers")
FILMS = names_field("films")
K = whole_field("k", 2, 1, 1000)
FIELDS = (R, VIEWERS, FILMS, K, STEPS, CODE, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage((33, 33, 34))
    editor = RatingsEditor(state, R, VIEWERS, FILMS)
    with inputs:
        preset_picker(state, presets.RATINGS)
        editor.show()
        matrix = state[R]
        k = rank_slider(state, K, t("svd.rank_slider"), min(matrix.shape))
    ratings = views.Ratings(matrix.floats, *editor.names())
    guesses = predict_ratings(ratings.values, k) if np.isnan(ratings.values).any() else None
    result = svd(matrix if guesses is None else guesses.fit)
    with picture:
        views.heatmaps(ratings, result.approximation(k), guesses, k)
    with answer:
        if guesses is None:
            views.energy_notice(result, k)
        else:
            views.recommendations(ratings, guesses, k)
        views.taste_map(ratings, result)
    layer_heatmaps(result, ratings.viewers, ratings.films)
    if guesses is None:
        with inputs:
            carry(svd=("svd", {"A": matrix.text, "k": str(k)}))
        worked_steps(state, lambda: svd_steps(matrix, k))
    code, name = (snippets.svd_code, "A") if guesses is None else (snippets.completion_code, "R")
    take_away(
        state,
        lambda: code(snippets.array_code(name, matrix), k),
        lambda: results.svd_latex(result, k),
    )
    theory(state)


if __name__ == "__main__":
    shell.run()
