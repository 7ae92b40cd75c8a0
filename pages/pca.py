"""Principal components of a drawn cloud or a data set."""

import streamlit as st

from linalg_core import pca
from linalg_core.samples import DATA_SETS, data_set
from linalg_ui import presets, shell
from linalg_ui.components.pad import cloud_pad
from linalg_ui.links import choice_field, cloud_field, flag_field, whole_field
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import pca_views
from linalg_ui.widgets.controls import rank_slider, switch, toggle
from linalg_ui.widgets.editors import cloud_editor, preset_picker
from linalg_ui.widgets.layout import THEORY, stage, theory

_DRAWN = "drawn"
_PRESETS = {name: {"data": _DRAWN, **cloud} for name, cloud in presets.PCA.items()} | {
    name: {"data": name} for name in DATA_SETS
}

POINTS = cloud_field("points", presets.PCA["five"]["points"])
DATA = choice_field("data", (_DRAWN, *DATA_SETS))
STANDARDIZE = flag_field("standardize")
DDOF = choice_field("ddof", ("1", "0"))
PROJECT = flag_field("project")
K = whole_field("k", 2, 1, 1000)
FIELDS = (POINTS, DATA, STANDARDIZE, DDOF, PROJECT, K, *pca_views.FIELDS, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, _PRESETS)
        source = st.container()
        standardize = toggle(state, STANDARDIZE, t("pca.standardize"))
        ddof = int(
            switch(state, DDOF, t("pca.divisor"), {"1": t("pca.n_minus_1"), "0": t("pca.n")})
        )
    if state[DATA] == _DRAWN:
        with source:
            cloud = cloud_editor(state, POINTS)
        with inputs:
            project = toggle(state, PROJECT, t("pca.project"))
        with picture:
            cloud_pad("pca", state, POINTS, standardize=standardize, ddof=ddof, project=project)
        result = pca(cloud.points, standardize, ddof) if len(cloud) else None
        with answer:
            pca_views.cloud_answer(result)
        if result and result.rank:
            pca_views.cloud_details(state, result, cloud.points)
    else:
        with source:
            st.caption(t(f"pca.about.{state[DATA]}"))
            data = data_set(state[DATA])
        result = pca(data.values, standardize, ddof)
        with inputs:
            k = rank_slider(state, K, t("pca.components_kept"), len(result.variances))
        with picture:
            pca_views.data_picture(state, result, data)
        with answer:
            pca_views.data_answer(result, data, k)
        pca_views.data_details(state, result, data, k, digits=state[DATA] == "digits")
    theory(state)


if __name__ == "__main__":
    shell.run()
