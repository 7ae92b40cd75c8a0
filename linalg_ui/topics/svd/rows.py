"""Rank 1 in the hand: the rows of an m×2 matrix drop perpendiculars onto a line that turns."""

import math
from dataclasses import replace

import numpy as np
import streamlit as st

from linalg_core.matrix import as_vector
from linalg_core.numerics.arrays import Floats, without_noise
from linalg_core.svd import SVD, feet_on_line
from linalg_ui.classroom.lesson import Lesson
from linalg_ui.components.pad.pad import pad, plain
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.svd.views import kept_at_rank
from linalg_ui.widgets.layout import notice
from linalg_ui.widgets.readouts import named_matrix

_ON_V1 = "v1"
_MOST_DRAWN = 500
_MOST_WRITTEN = 6
# In degrees: as near to v₁ as a typed angle can be asked to come.
_NEAR = 0.005


def _read_angle(text: str) -> str:
    if text in ("", _ON_V1):
        return text
    return f"{round(as_vector(text, 1).floats[0, 0] % 360, 3):g}"


ANGLE = Field("angle", "", _read_angle, str, passing=True, public=True)


def shown_in(lesson: Lesson, state: PageState, a: Floats, result: SVD) -> Lesson:
    return replace(
        lesson,
        picture=lambda: _picture(state, a, result),
        answer=lambda: _answer(state, a, result),
        chart=None,
    )


def _picture(state: PageState, a: Floats, result: SVD) -> None:
    pad(
        "topics/svd/rows.js",
        state,
        {"angle": plain(state, ANGLE)},
        "svd.rows.alt",
        rows=a[:: math.ceil(len(a) / _MOST_DRAWN)].tolist(),
        count=len(a),
        sigmas=_sigmas(result),
        best=_best_angle(result),
        start=_start_angle(result),
        near=_NEAR,
        isTie=_is_tie(result),
    )


def _answer(state: PageState, a: Floats, result: SVD) -> None:
    best = _best_angle(result)
    angle = best if state[ANGLE] == _ON_V1 else float(state[ANGLE] or _start_angle(result))
    is_found = abs(math.remainder(angle - best, 180)) < _NEAR and not _is_tie(result)
    if result.rank == 0:
        notice(t("svd.notice.zero"))
    elif _is_tie(result):
        notice(t("svd.rows.tie"))
    else:
        notice(t("svd.rows.found" if is_found else "svd.rows.seeking"))
    if len(a) <= _MOST_WRITTEN and is_found:
        named_matrix("B = A_1", t("svd.rank_k", k=1), without_noise(result.approximation(1)))
    elif len(a) <= _MOST_WRITTEN:
        named_matrix("B", "B", feet_on_line(a, angle))
    if is_found:
        kept_at_rank(result, 1)
    elif result.rank:
        st.caption(t("svd.rows.hint"))


def _sigmas(result: SVD) -> list[float]:
    """A single row has only one singular value."""
    return [float(sigma) for sigma in np.pad(result.s, (0, 2 - len(result.s)))]


def _is_tie(result: SVD) -> bool:
    return math.isclose(*_sigmas(result), rel_tol=1e-13)


def _best_angle(result: SVD) -> float:
    x, y = result.vt[0]
    return math.degrees(math.atan2(y, x))


def _start_angle(result: SVD) -> int:
    """Well away from the answer."""
    return 110 if abs(math.remainder(110 - _best_angle(result), 180)) > 30 else 20
