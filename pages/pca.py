"""Principal components of a drawn cloud or a data set."""

from collections.abc import Callable

import streamlit as st

from linalg_core import limits, pca
from linalg_core.carry import covariance_text
from linalg_core.pca import PCA, uncentred_direction
from linalg_core.samples import DATA_SETS, data_set
from linalg_core.steps.pca import pca_steps
from linalg_core.tables.selection import Selection
from linalg_ui import input_code, presets, questions, results, shell, snippets
from linalg_ui.components.pad import cloud_pad
from linalg_ui.heavy_work import computed
from linalg_ui.links import choice_field, cloud_field, flag_field, whole_field
from linalg_ui.notation import point
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import pca_views, prediction
from linalg_ui.widgets.controls import rank_slider, switch, toggle
from linalg_ui.widgets.editors import cloud_editor
from linalg_ui.widgets.examples import example_or_own_table
from linalg_ui.widgets.layout import Slot, stage
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.table_columns import choose_columns, what_was_read
from linalg_ui.widgets.table_upload import UPLOADED, TableFile
from linalg_ui.widgets.take_away import CODE, carry, take_away
from linalg_ui.widgets.theory import THEORY, theory

_PRESETS = presets.PCA | {name: {"data": name} for name in DATA_SETS}

POINTS = cloud_field("points", presets.PCA["five"]["points"])
DATA = choice_field("data", ("points", *DATA_SETS, UPLOADED))
STANDARDIZE = flag_field("standardize")
DDOF = choice_field("ddof", ("1", "0"))
PROJECT = flag_field("project")
K = whole_field("k", 2, 1, 1000)
UNCENTRED = flag_field("uncentred")
FIELDS = (
    POINTS,
    DATA,
    STANDARDIZE,
    DDOF,
    PROJECT,
    UNCENTRED,
    K,
    *pca_views.FIELDS,
    STEPS,
    CODE,
    THEORY,
    *prediction.FIELDS,
)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        source, file = example_or_own_table(state, _PRESETS, DATA)
    with source:
        toggle(state, STANDARDIZE, t("pca.standardize"))
        switch(state, DDOF, t("pca.divisor"), {"1": t("pca.n_minus_1"), "0": t("pca.n")})
    if file:
        with source:
            data = choose_columns(state, file)
        _table(state, data, source, picture, answer, file)
    elif state[DATA] in DATA_SETS:
        source.caption(t(f"pca.about.{state[DATA]}"))
        _table(state, data_set(state[DATA]), source, picture, answer)
    else:
        _cloud(state, source, picture, answer)
    theory(state)


def _cloud(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    standardize, ddof = state[STANDARDIZE], int(state[DDOF])
    with inputs:
        with st.container(gap="xsmall"):
            project = toggle(state, PROJECT, t("pca.project"))
            uncentred = toggle(state, UNCENTRED, t("pca.uncentred"))
        cloud = cloud_editor(state, POINTS)
    result = pca(cloud.points, standardize, ddof) if len(cloud) else None
    if prediction.hides_answer(
        state, lambda: questions.first_axis(result, cloud.points), picture, answer
    ):
        return
    with picture:
        cloud_pad(
            "pca",
            state,
            POINTS,
            standardize=standardize,
            ddof=ddof,
            project=project,
            uncentred=uncentred,
            alsoShow=[[0, 0]] * uncentred,
        )
    if state.withholds_answer:
        return
    with answer:
        pca_views.cloud_answer(result)
        if uncentred and cloud.points.any():
            st.caption(t("pca.uncentred_note", direction=point(uncentred_direction(cloud.points))))
    if result and result.rank:
        with answer:
            carry(covariance=("eigen", {"A": covariance_text(result, cloud)}))
        pca_views.cloud_details(state, result, cloud.points)
        worked_steps(state, lambda: pca_steps(cloud.matrix, standardize, ddof))
        _take_away(state, result, lambda: input_code.cloud_code("X", cloud))


def _table(
    state: PageState,
    data: Selection,
    inputs: Slot,
    picture: Slot,
    answer: Slot,
    file: TableFile | None = None,
) -> None:
    options = state[STANDARDIZE], int(state[DDOF])
    with picture:
        result = computed(
            state, "pca", (data, options), data.values.size, lambda: pca(data.values, *options)
        )
    if prediction.hides_answer(
        state, lambda: questions.a_share("explained", result.ratios[0]), picture, answer
    ):
        return
    with picture:
        pca_views.data_picture(state, result, data)
    with inputs:
        k = rank_slider(state, K, t("pca.components_kept"), len(result.variances))
    if state.withholds_answer:
        return
    with answer:
        pca_views.data_answer(result, data, k)
        pca_views.downloads(result, data, k)
        if len(data.columns) <= limits.MATRIX_SIDE:
            carry(covariance=("eigen", {"A": covariance_text(result)}))
    if file:
        what_was_read(file, data)
    pca_views.data_details(state, result, data, k, digits=state[DATA] == "digits")
    worked_steps(state, lambda: pca_steps(data.values, *options))
    if file:
        attachment = input_code.table_attachment(data)
        _take_away(state, result, lambda: input_code.table_code("X", data), attachment)
    else:
        _take_away(state, result, lambda: input_code.data_set_code(state[DATA]))


def _take_away(
    state: PageState,
    result: PCA,
    source: Callable[[], str],
    attachment: input_code.Attachment | None = None,
) -> None:
    take_away(
        state,
        lambda: snippets.pca_code(source(), result.standardized, result.ddof),
        lambda: results.pca_latex(result),
        attachment,
    )


if __name__ == "__main__":
    shell.run()
