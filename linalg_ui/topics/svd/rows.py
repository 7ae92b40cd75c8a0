"""Rank 1 in the hand: the rows of an m×2 matrix drop perpendiculars onto a line that turns."""

import math

import numpy as np
import streamlit as st

from linalg_core.numerics.arrays import Floats, without_noise
from linalg_core.svd import SVD, feet_on_line
from linalg_ui.components.pad.pad import pad, plain
from linalg_ui.components.pad.turning_line import TurningLine, angle_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.svd.views import kept_at_rank
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import named_matrix

_ON_V1 = "v1"
_MOST_DRAWN = 500
_MOST_WRITTEN = 6

ANGLE = angle_field(_ON_V1)


def picture(state: PageState, a: Floats, result: SVD) -> None:
    pad(
        "topics/svd/rows.js",
        state,
        {"angle": plain(state, ANGLE)},
        "svd.rows.alt",
        rows=a[:: math.ceil(len(a) / _MOST_DRAWN)].tolist(),
        count=len(a),
        sigmas=_sigmas(result),
        line=_line(state, result).as_json(),
    )


def answer(state: PageState, a: Floats, result: SVD) -> None:
    line = _line(state, result)
    if result.rank == 0:
        notice(t("svd.notice.zero"))
    elif line.is_tie:
        notice(t("svd.rows.tie"))
    else:
        notice(t("svd.rows.found" if line.is_found else "svd.rows.seeking"))
    if len(a) <= _MOST_WRITTEN and line.is_found:
        named_matrix("B = A_1", t("svd.rank_k", k=1), without_noise(result.approximation(1)))
    elif len(a) <= _MOST_WRITTEN:
        named_matrix("B", "B", feet_on_line(a, line.angle))
    if line.is_found:
        kept_at_rank(result, 1)
    elif result.rank:
        st.caption(t("svd.rows.hint"))


def _sigmas(result: SVD) -> list[float]:
    """A single row has only one singular value."""
    return [float(sigma) for sigma in np.pad(result.s, (0, 2 - len(result.s)))]


def _line(state: PageState, result: SVD) -> TurningLine:
    x, y = result.vt[0]
    is_tie = math.isclose(*_sigmas(result), rel_tol=1e-13)
    return TurningLine(state[ANGLE], _ON_V1, math.degrees(math.atan2(y, x)), is_tie, (110, 20))
