"""Ratings of films, explained by a few tastes."""

import streamlit as st

from linalg_core import svd
from linalg_core.arrays import largest_entry, without_noise
from linalg_core.ratings import level_and_contrast, shared_map
from linalg_core.steps.svd import svd_steps
from linalg_core.svd import SVD, numbers_stored
from linalg_ui import palette, presets, results, shell, snippets
from linalg_ui.figures import shared_map as map_figure
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.links import matrix_field, names_field, whole_field
from linalg_ui.notation import percent
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.editors import preset_picker
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import THEORY, chart, notice, stage, theory
from linalg_ui.widgets.ratings_editor import RatingsEditor
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.take_away import CODE, carry, take_away

R = matrix_field("R", presets.RATINGS["course"]["R"])
VIEWERS = names_field("viewers")
FILMS = names_field("films")
K = whole_field("k", 2, 1, 1000)
FIELDS = (R, VIEWERS, FILMS, K, STEPS, CODE, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage((31, 33, 36))
    editor = RatingsEditor(state, R, VIEWERS, FILMS)
    with inputs:
        preset_picker(state, presets.RATINGS)
        editor.show()
        ratings, (viewers, films) = state[R].floats, editor.names()
        result = svd(state[R])
        k = rank_slider(state, K, t("svd.rank_slider"), len(result.s))
    rebuilt = result.approximation(k)
    with picture:
        span = (ratings.min(), max(ratings.max(), ratings.min() + 1))
        title = t("svd.rank_k", k=k)
        chart(
            heatmap(rebuilt, title, rows=viewers, columns=films, limits=span, height=280),
            t("svd.approximation_alt"),
        )
        residual = without_noise(ratings - rebuilt, result.s[0])
        reach = max((span[1] - span[0]) / 2, largest_entry(residual) * residual.any())
        figure = heatmap(
            residual,
            t("svd.residual"),
            rows=viewers,
            columns=films,
            limits=(-reach, reach),
            height=280,
        )
        chart(figure, t("ratings.residual_alt"))
    with answer:
        notice(_sentence(result, k))
        viewer_points, film_points = shared_map(result)
        groups = [
            map_figure.Group(
                t("ratings.viewers"),
                viewer_points,
                viewers,
                palette.INPUT,
                "circle",
                "middle right",
            ),
            map_figure.Group(
                t("ratings.films"),
                film_points,
                films,
                palette.OUTPUT,
                "diamond",
                "top left",
                rays=True,
            ),
        ]
        chart(map_figure.shared_map(groups, height=360), t("ratings.map_alt"))
        st.caption(t("ratings.map_note"))
    layer_heatmaps(result, viewers, films)
    with inputs:
        carry(svd=("svd", {"A": state[R].text, "k": str(k)}))
    worked_steps(state, lambda: svd_steps(state[R], k))
    take_away(
        state,
        lambda: snippets.svd_code(snippets.array_code("A", state[R]), k),
        lambda: results.svd_latex(result, k),
    )
    theory(state)


def _sentence(result: SVD, k: int) -> str:
    rows, columns = len(result.u), result.vt.shape[1]
    sentence = t(
        "ratings.notice",
        k=k,
        energy=percent(result.energy[k - 1]),
        stored=numbers_stored(rows, columns, k),
        whole=rows * columns,
    )
    return (
        f"{t('ratings.level_and_contrast')} {sentence}" if level_and_contrast(result) else sentence
    )


if __name__ == "__main__":
    shell.run()
