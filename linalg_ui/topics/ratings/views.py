"""The answers of the ratings page."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from linalg_core import svd
from linalg_core.applications.completion import (
    RATINGS_NEEDED,
    Predictions,
    off_the_scale,
    rating_scale,
)
from linalg_core.applications.ratings import level_and_contrast, shared_map
from linalg_core.numerics.arrays import Floats, largest_entry, without_noise
from linalg_core.svd import SVD, numbers_stored
from linalg_core.tables.selection import Selection
from linalg_ui.figures import palette
from linalg_ui.figures import shared_map as map_figure
from linalg_ui.figures.heatmap import MOST_SHOWN, heatmap
from linalg_ui.shell.links import flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.topics.ratings.figures import (
    has_numbers,
    known_ratings,
    rounded_rating,
    sum_of_layers,
)
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import table
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.downloads import save_csv
from linalg_ui.writing.notation import number, percent

_MOST_LISTED = 6
# So few recommendations leave room beside the picture for the remark about zeros.
TERMS = flag_field("terms")

_FEW = 2


def picture(
    kept: Results, ratings: Selection, result: SVD, guesses: Predictions | None, k: int
) -> None:
    figure = kept.shown("sum", lambda: sum_of_layers(ratings, result, guesses, k), k)
    chart(figure, t("ratings.equation_alt"))
    if guesses and guesses.predicted.any() and not has_numbers(ratings):
        st.caption(t("ratings.green"))
    if max(ratings.values.shape) > MOST_SHOWN:
        st.caption(t("shell.corner", limit=MOST_SHOWN))


def query_slips(ratings: Selection) -> None:
    """One 55 among ratings up to 5 would take over the first layer."""
    slips = off_the_scale(ratings.values)
    cells = [
        f"{literal(ratings.labels[viewer])}, {literal(ratings.columns[film])}: "
        f"**{number(ratings.values[viewer, film])}**"
        for viewer, film in np.argwhere(slips)[: _MOST_LISTED + 1]
    ]
    if cells:
        others = ratings.values[~slips]
        low, high = number(np.nanmin(others)), number(np.nanmax(others))
        st.warning(t("ratings.slips", cells=_listed(cells, "; "), low=low, high=high))


def ratings_alone(ratings: Selection) -> None:
    chart(known_ratings(ratings), t("ratings.known_alt"))


def answer(
    kept: Results, ratings: Selection, result: SVD, guesses: Predictions | None, k: int
) -> None:
    if guesses is None:
        energy_notice(result, k)
    else:
        recommendations(ratings, guesses)
        if len(guesses.recommendations()) <= _FEW:
            st.caption(kept.shown("zeros", lambda: _blank_is_not_zero(ratings, guesses, k), k))


def details(
    state: PageState,
    kept: Results,
    ratings: Selection,
    result: SVD,
    guesses: Predictions | None,
    k: int,
) -> None:
    st.markdown(t("ratings.map_note", rank=min(result.rank, 2)))
    if guesses is not None:
        if len(guesses.recommendations()) > _FEW:
            st.markdown(kept.shown("zeros", lambda: _blank_is_not_zero(ratings, guesses, k), k))
        st.markdown(kept.shown("fit", lambda: _about_the_fit(guesses, k), k))
    with st.container(horizontal=True):
        download(ratings, result, guesses, k)
    with fold(state, TERMS, t("ratings.terms"), "layers") as is_open:
        if is_open:
            left = kept.shown("residual", lambda: _residual(ratings, result.approximation(k)), k)
            chart(left, t("ratings.residual_alt"))
            layer_heatmaps(result, ratings.labels, ratings.columns)


def energy_notice(result: SVD, k: int) -> None:
    rows, columns = result.shape
    stored, energy = numbers_stored(rows, columns, k), percent(result.energy[k - 1])
    if not result.rank:
        notice(t("svd.notice.zero"))
        return
    sentence = t("ratings.notice", k=k, energy=energy, stored=stored, whole=rows * columns)
    notice(
        f"{t('ratings.level_and_contrast')} {sentence}" if level_and_contrast(result) else sentence
    )


def recommendations(ratings: Selection, guesses: Predictions) -> None:
    picks, middle = guesses.recommendations(), sum(guesses.scale) / 2
    viewers = [ratings.labels[viewer] for viewer in picks]
    films = [ratings.columns[film] for film in picks.values()]
    scores = [guesses.shown[place] for place in picks.items()]
    if len(picks) > _MOST_LISTED:
        lines = [t("ratings.for_each", count=f"{len(picks):,}", middle=number(middle))]
    else:
        lines = [
            t(
                "ratings.recommend" if score >= middle else "ratings.least_bad",
                viewer=literal(viewer),
                film=literal(film),
                rating=rounded_rating(score),
            )
            for viewer, film, score in zip(viewers, films, scores, strict=True)
        ]
    notice("  \n".join(lines + _too_little(ratings, guesses)))
    if len(picks) > _MOST_LISTED:
        header = [t(f"ratings.role.{role}") for role in ("viewer", "film", "rating")]
        marked = [rounded_rating(score) + " ✓" * bool(score >= middle) for score in scores]
        columns = dict(zip(header, (viewers, films, marked), strict=True))
        table(columns, t("ratings.for_each_alt"))
    if not guesses.converged:
        st.warning(t("ratings.unconverged"))


def taste_map(kept: Results, ratings: Selection, result: SVD, k: int) -> None:
    chart(kept.shown("map", lambda: _map(ratings, result), k), t("ratings.map_alt"))


def _map(ratings: Selection, result: SVD) -> go.Figure:
    viewers, films = shared_map(result)
    groups = [
        map_figure.Group(t("ratings.viewers"), viewers, ratings.labels, palette.INPUT, "circle"),
        map_figure.Group(
            t("ratings.films"),
            films,
            ratings.columns,
            palette.OUTPUT,
            "diamond-open",
            rays=True,
        ),
    ]
    titles = t("svd.layer", index=1), t("svd.layer", index=2)
    return map_figure.shared_map(groups, titles, (225, 215))


def download(ratings: Selection, result: SVD, guesses: Predictions | None, k: int) -> None:
    header, labels = ["", *ratings.columns], [ratings.labels]
    if guesses is not None:
        save_csv("predictions", header, labels, lambda: guesses.shown)
    save_csv("reconstruction", header, labels, lambda: result.approximation(k))


def _residual(ratings: Selection, fit: Floats) -> go.Figure:
    low, high = rating_scale(ratings.values)
    residual = without_noise(ratings.values - fit, 8 * largest_entry(fit))
    reach = max((high - low) / 2, float(np.nanmax(np.abs(residual))))
    return heatmap(
        residual,
        t("svd.residual"),
        limits=(-reach, reach),
        height=min(max(260, 90 + 30 * len(residual)), 480),
        rows=ratings.labels,
        columns=ratings.columns,
    )


def _blank_is_not_zero(ratings: Selection, guesses: Predictions, k: int) -> str:
    picks = guesses.recommendations()
    if not picks:
        return ""
    viewer, film = next(iter(picks.items()))
    as_zero = without_noise(svd(np.nan_to_num(ratings.values)).approximation(k))[viewer, film]
    low, high = map(number, guesses.scale)
    names = {"viewer": literal(ratings.labels[viewer]), "film": literal(ratings.columns[film])}
    return t("ratings.not_zero", rating=rounded_rating(as_zero), low=low, high=high, **names)


def _about_the_fit(guesses: Predictions, k: int) -> str:
    sentences = []
    if guesses.penalty:
        sentences.append(t("ratings.penalty", penalty=number(float(f"{guesses.penalty:.2g}"), 4)))
    if (rank := int(np.linalg.matrix_rank(guesses.fit))) < k:
        sentences.append(t("ratings.fewer_layers", rank=rank, k=k))
    if np.isnan(guesses.shown).any():
        sentences.append(t("ratings.placeholders"))
    return " ".join(sentences)


def _listed(items: list[str], separator: str) -> str:
    return separator.join(items[:_MOST_LISTED]) + " …" * (len(items) > _MOST_LISTED)


def _too_little(ratings: Selection, guesses: Predictions) -> list[str]:
    known, left_blank, needed = ~np.isnan(ratings.values), np.isnan(guesses.shown), RATINGS_NEEDED
    few_rows, few_columns = ((known.sum(axis) < needed) & left_blank.any(axis) for axis in (1, 0))
    names = [
        n
        for n, few in zip(
            [*ratings.labels, *ratings.columns], [*few_rows, *few_columns], strict=True
        )
        if few
    ]
    listed = _listed([literal(name) for name in names], ", ")
    lines = [t("ratings.too_few", names=listed, needed=needed)] if names else []
    if others := int(left_blank[~few_rows][:, ~few_columns].sum()):
        lines.append(t("ratings.unsettled", count=others))
    return lines
