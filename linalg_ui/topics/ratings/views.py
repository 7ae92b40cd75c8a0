"""The answers of the ratings page."""

from typing import Any

import numpy as np
import streamlit as st

from linalg_core import svd
from linalg_core.applications.completion import RATINGS_NEEDED, Predictions, rating_scale
from linalg_core.applications.ratings import level_and_contrast, shared_map
from linalg_core.numerics.arrays import Floats, largest_entry, without_noise
from linalg_core.svd import SVD, numbers_stored
from linalg_core.tables.selection import Selection
from linalg_ui.figures import palette
from linalg_ui.figures import shared_map as map_figure
from linalg_ui.figures.heatmap import MOST_SHOWN, cell_texts, heatmap
from linalg_ui.text import literal, t
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.tables.downloads import save_csv
from linalg_ui.writing.notation import number, percent

_MOST_LISTED = 6


def heatmaps(ratings: Selection, fit: Floats, guesses: Predictions | None, k: int) -> None:
    low, high = rating_scale(ratings.values)

    cells = []
    if guesses is not None:
        texts = cell_texts(guesses.shown[:MOST_SHOWN, :MOST_SHOWN], max(abs(low), abs(high)))
        cells = np.argwhere(guesses.predicted[:MOST_SHOWN, :MOST_SHOWN]).tolist()
        for row, column in cells:
            texts[row][column] = f"<b>≈ {_rounded(guesses.shown[row, column])}</b>"
        _draw(
            ratings,
            guesses.shown,
            t("ratings.with_predictions"),
            (low, high),
            t("ratings.predictions_alt"),
            texts=texts,
            outlined=cells,
        )
    _draw(
        ratings, fit, t("svd.rank_k", k=k), (low, high), t("svd.approximation_alt"), outlined=cells
    )
    if guesses is not None:
        st.caption(_about_the_fit(guesses, k))
    if max(fit.shape) > MOST_SHOWN:
        st.caption(t("shell.corner", limit=MOST_SHOWN))


def residual_heatmap(ratings: Selection, fit: Floats) -> None:
    low, high = rating_scale(ratings.values)
    residual = without_noise(ratings.values - fit, 8 * largest_entry(fit))
    reach = max((high - low) / 2, float(np.nanmax(np.abs(residual))))
    _draw(ratings, residual, t("svd.residual"), (-reach, reach), t("ratings.residual_alt"))


def energy_notice(result: SVD, k: int) -> None:
    rows, columns = len(result.u), result.vt.shape[1]
    stored, energy = numbers_stored(rows, columns, k), percent(result.energy[k - 1])
    if not result.rank:
        notice(t("svd.notice.zero"))
        return
    sentence = t("ratings.notice", k=k, energy=energy, stored=stored, whole=rows * columns)
    notice(
        f"{t('ratings.level_and_contrast')} {sentence}" if level_and_contrast(result) else sentence
    )


def recommendations(ratings: Selection, guesses: Predictions, k: int) -> None:
    picks, lines = guesses.recommendations(), []
    for viewer, film in list(picks.items())[:_MOST_LISTED]:
        rating = guesses.shown[viewer, film]
        kind = "recommend" if rating >= sum(guesses.scale) / 2 else "least_bad"
        names = {"viewer": literal(ratings.labels[viewer]), "film": literal(ratings.columns[film])}
        lines.append(t(f"ratings.{kind}", rating=_rounded(rating), **names))
    if len(picks) > _MOST_LISTED:
        lines.append(t("ratings.more_viewers", count=len(picks) - _MOST_LISTED))
    notice("  \n".join(lines + _too_little(ratings, guesses)))
    if not guesses.converged:
        st.warning(t("ratings.unconverged"))
    if picks:
        viewer, film = next(iter(picks.items()))
        as_zero = without_noise(svd(np.nan_to_num(ratings.values)).approximation(k))[viewer, film]
        low, high = map(number, guesses.scale)
        st.caption(t("ratings.not_zero", rating=_rounded(as_zero), low=low, high=high))


def taste_map(ratings: Selection, result: SVD) -> None:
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
    chart(map_figure.shared_map(groups, titles, height=400), t("ratings.map_alt"))
    st.caption(t("ratings.map_note", rank=min(result.rank, 2)))


def download(ratings: Selection, result: SVD, guesses: Predictions | None, k: int) -> None:
    header, labels = ["", *ratings.columns], [ratings.labels]
    if guesses is not None:
        save_csv("predictions", header, labels, lambda: guesses.shown)
    save_csv("reconstruction", header, labels, lambda: result.approximation(k))


def _draw(
    ratings: Selection,
    values: Floats,
    title: str,
    limits: tuple[float, float],
    alt: str,
    **marks: Any,
) -> None:
    height = min(max(280, 90 + 30 * len(values)), 480)
    figure = heatmap(
        values,
        title,
        limits=limits,
        height=height,
        rows=ratings.labels,
        columns=ratings.columns,
        **marks,
    )
    chart(figure, alt)


def _about_the_fit(guesses: Predictions, k: int) -> str:
    sentences = []
    if guesses.penalty:
        sentences.append(t("ratings.penalty", penalty=number(float(f"{guesses.penalty:.2g}"), 4)))
    if (rank := int(np.linalg.matrix_rank(guesses.fit))) < k:
        sentences.append(t("ratings.fewer_layers", rank=rank, k=k))
    if np.isnan(guesses.shown).any():
        sentences.append(t("ratings.placeholders"))
    return " ".join(sentences)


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
    listed = ", ".join(map(literal, names[:_MOST_LISTED]))
    if len(names) > _MOST_LISTED:
        listed += " …"
    lines = [t("ratings.too_few", names=listed, needed=needed)] if names else []
    if others := int(left_blank[~few_rows][:, ~few_columns].sum()):
        lines.append(t("ratings.unsettled", count=others))
    return lines


def _rounded(rating: float) -> str:
    return number(round(float(rating), 1) if abs(rating) >= 0.5 else float(f"{rating:.2g}"), 1)


def picture(ratings: Selection, result: SVD, guesses: Predictions | None, k: int) -> None:
    fit = result.approximation(k)
    heatmaps(ratings, fit, guesses, k)
    if guesses is None:  # there is room for two tables
        residual_heatmap(ratings, fit)


def answer(ratings: Selection, result: SVD, guesses: Predictions | None, k: int) -> None:
    if guesses is None:
        energy_notice(result, k)
    else:
        recommendations(ratings, guesses, k)
    taste_map(ratings, result)
    if guesses is not None:
        residual_heatmap(ratings, result.approximation(k))
    download(ratings, result, guesses, k)


def details(ratings: Selection, result: SVD) -> None:
    layer_heatmaps(result, ratings.labels, ratings.columns)
