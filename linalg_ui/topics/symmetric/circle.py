"""The unit circle: as x goes round it, xᵀAx runs between the extreme eigenvalues."""

from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from linalg_core.matrix import Matrix
from linalg_core.steps.symmetric import written_factors
from linalg_core.symmetric import QuadraticForm, is_symmetric
from linalg_core.turns import can_be_watched, turning_spectral
from linalg_ui.components.pad.pad import pad, plain
from linalg_ui.components.pad.turning_line import angle_field
from linalg_ui.figures import palette
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.symmetric import views
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import eigenvalue_places, number, subscript

_MAX = angle_field("max")
# Degrees, or `max` or `min` for the eigenvector at which the value is that.
ANGLE = replace(_MAX, read=lambda text: text if text == "min" else _MAX.read(text))


def picture(state: PageState, form: QuadraticForm) -> None:
    spectrum, is_secret = form.spectrum, state.sight.withholds_answer
    is_plane = len(spectrum.values) == 2
    pad(
        "topics/symmetric/circle.js",
        state,
        {"angle": plain(state, ANGLE)},
        "symmetric.circle_alt",
        matrix=(spectrum.matrix.floats if is_plane else np.diag(spectrum.values[[0, -1]])).tolist(),
        extremes=[] if is_secret else _extremes(form),
        isPlane=is_plane,
        places=eigenvalue_places(spectrum),
        secret=is_secret,
    )


def answer(kept: Results, matrix: Matrix, form: QuadraticForm) -> None:
    spectrum, places = form.spectrum, eigenvalue_places(form.spectrum)
    high, low = (number(value, places) for value in spectrum.values[[0, -1]])
    if len(spectrum.spaces) == 1:
        sentence = t("symmetric.circle.constant", value=high)
    else:
        sentence = t("symmetric.circle.between", low=low, high=high)
    notice(sentence if is_symmetric(matrix) else f"{t('symmetric.circle.part')} {sentence}")
    views.written_forms(kept, form)
    if can_be_watched(spectrum.matrix.shape) and not visit().site[PROJECTOR]:
        named_matrix("Q", "Q", kept.get("written factors", lambda: written_factors(spectrum))[0])
    st.markdown(t("symmetric.circle.why"))
    if len(spectrum.values) > 2:
        st.caption(t("symmetric.circle.slice", last=subscript(len(spectrum.values))))


def _extremes(form: QuadraticForm) -> list[dict[str, Any]]:
    """The largest and the smallest eigenvalue with their directions; none if they are equal."""
    spectrum, size = form.spectrum, len(form.gradient)
    q = turning_spectral(spectrum.vectors, spectrum.values)[0] if size == 2 else np.eye(2)
    ends = (("max", 0, 1), ("min", len(spectrum.spaces) - 1, size))
    return [
        {
            "name": name,
            "value": spectrum.spaces[index].value,
            "symbol": f"λ{subscript(index + 1)}",
            "vector": f"q{subscript(column)}",
            "colour": palette.direction(index).name.lower(),
            "direction": direction.tolist(),
        }
        for (name, index, column), direction in zip(ends, q.T, strict=True)
        if len(spectrum.spaces) > 1
    ]
