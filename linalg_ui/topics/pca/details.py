"""Below the stage of the PCA page: scores, loadings, downloads and scikit-learn's answer."""

import numpy as np
import streamlit as st

from linalg_core import limits
from linalg_core.numerics.arrays import Floats, without_noise
from linalg_core.pca import PCA, scikit_learn_pca
from linalg_core.tables.selection import Selection
from linalg_ui.figures.digits import digit_rows
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.figures.spectrum import running_total, spectrum_bars
from linalg_ui.shell.heavy_work import heavy_work
from linalg_ui.shell.links import choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.pca import figures
from linalg_ui.widgets.controls import tab
from linalg_ui.widgets.layout import chart
from linalg_ui.widgets.readouts import table
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.downloads import save_csv, save_rows
from linalg_ui.writing.notation import (
    number,
    point,
    short_point,
)

TAB = choice_field("tab", ("", "centring", "scores", "rebuilt", "loadings", "total", "sklearn"))

_MOST_COMPONENTS_SHOWN = 8
_COMPONENTS_THAT_FIT_A_PHONE = 6


def cloud_details(state: PageState, result: PCA, points: Floats) -> None:
    if tab(state, TAB, ("scores", "sklearn")) == "scores":
        plot, numbers = st.columns(2)
        with plot:
            scree(result, 2)
        with numbers:
            scores = without_noise(result.scores)
            columns = {
                t("pca.stage.drawn"): list(map(point, points)),
                t("pca.stage.centred"): list(map(point, without_noise(result.centred))),
                **{f"PC{i + 1}": [number(score, 2) for score in scores[:, i]] for i in range(2)},
            }
            table(columns, t("pca.scores_alt"))
            st.caption(
                t(
                    "pca.singular_values",
                    values=", ".join(number(s, 4) for s in result.singular_values),
                )
            )
    else:
        _beside_scikit_learn(state, result, points, points.tobytes())


def data_details(state: PageState, result: PCA, data: Selection, k: int, *, digits: bool) -> None:
    downloads(result, data, k)
    if not result.rank:
        return
    tabs = ["loadings", "total", "sklearn"]
    shown = tab(state, TAB, ["rebuilt", *tabs] if digits else tabs)
    if shown == "rebuilt":
        rebuilt = result.reconstruction(k, slice(10))
        chart(digit_rows(data.values[:10], rebuilt, f"k = {k}"), t("pca.rebuilt_alt"))
    elif shown == "loadings" and digits:
        components = result.components[:_MOST_COMPONENTS_SHOWN]
        chart(figures.digit_components(components), t("pca.loadings_alt"))
        st.caption(t("pca.tiles_note"))
    elif shown == "loadings":
        count = min(max(k, _COMPONENTS_THAT_FIT_A_PHONE), result.rank, _MOST_COMPONENTS_SHOWN)
        loadings = result.components[:count].T
        names = [f"PC{index + 1}" for index in range(loadings.shape[1])]
        height = min(110 + 28 * len(loadings), 620)
        figure = heatmap(
            loadings,
            t("pca.tab.loadings"),
            rows=data.columns,
            columns=names,
            limits=(-1, 1),
            height=height,
        )
        chart(figure, t("pca.loadings_alt"))
    elif shown == "total":
        kept, lost = st.columns(2)
        with kept:
            chart(
                running_total(
                    np.cumsum(result.ratios), k, t("pca.components_kept"), t("pca.explained")
                ),
                t("pca.total_alt"),
            )
        with lost:
            chart(figures.error_by_components(result, k), t("pca.error_alt"))
    else:
        _beside_scikit_learn(state, result, data.values, data)


def downloads(result: PCA, data: Selection, k: int) -> None:
    names = [f"PC{index + 1}" for index in range(len(result.variances))]
    with st.container(horizontal=True, gap="xsmall"):
        save_rows("scores", data, names, lambda: result.scores)
        save_csv("loadings", ["", *names], [data.columns], lambda: result.components.T)
        save_rows("reconstruction", data, data.columns, lambda: result.reconstruction(k))


def scree(result: PCA, k: int) -> None:
    if not result.rank:
        return
    bars = spectrum_bars(result.ratios, k, t("pca.component"), t("pca.explained"), shares=True)
    chart(bars, t("pca.scree_alt"))


def _beside_scikit_learn(state: PageState, result: PCA, data: Floats, source: object) -> None:
    theirs = Results(state, source, of="comparison").get(
        "scikit-learn",
        lambda: scikit_learn_pca(data, result.standardized),
        result.standardized,
        turn=heavy_work(t("shell.working"), data.size * limits.WORK_BYTES_PER_CELL),
    )
    ours = (result.variances, result.ratios, result.components)
    count = min(result.rank, _MOST_COMPONENTS_SHOWN)
    for column, name, (variances, ratios, components) in zip(
        st.columns(2), ("Linalg Explorer", "scikit-learn"), (ours, theirs), strict=True
    ):
        with column:
            st.markdown(f"**{name}**")
            columns = {
                "PC": list(range(1, count + 1)),
                t("pca.variance"): [number(value, 5) for value in variances[:count]],
                t("pca.ratio"): [number(value, 5) for value in ratios[:count]],
                t("pca.direction"): [short_point(without_noise(row)) for row in components[:count]],
            }
            table(columns, name)
    st.caption(t("pca.sklearn_note"))
