""" "Is my answer right?" for an eigenvalue and its vector."""

import numpy as np
import streamlit as st

from linalg_core import InputError
from linalg_core.answers import read_numbers
from linalg_core.eigen import Eigen
from linalg_core.eigen.checking import EigenpairCheck, Finding, check_eigenpair
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import in_floats
from linalg_ui.links import flag_field, text_field
from linalg_ui.notation import number, places_to_tell_apart, tex_point
from linalg_ui.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import bound, fold

_OPEN = flag_field("check")
_VALUE = text_field("value", 200)
_VECTOR = text_field("vector", 2000)
FIELDS = (_OPEN, _VALUE, _VECTOR)


def answer_check(state: PageState, result: Eigen) -> None:
    with fold(state, _OPEN, t("check.title"), "fact_check") as is_open:
        if not is_open:
            return
        left, right = st.columns((1, 2))
        left.text_input(
            t("check.value"), max_chars=200, placeholder="(1+√5)/2", **bound(state, _VALUE)
        )
        right.text_input(
            t("check.vector"),
            max_chars=2000,
            placeholder="[-0.7071, 0.7071]",
            **bound(state, _VECTOR),
        )
        if not (state[_VALUE].strip() and state[_VECTOR].strip()):
            st.caption(t("check.invitation"))
            return
        try:
            check = check_eigenpair(result, state[_VALUE], state[_VECTOR])
        except InputError as error:
            st.error(explain(error))
            return
        show, icon = (st.success, "check") if check.is_right else (st.warning, "close")
        show(_sentence(result, check, state[_VECTOR]), icon=f":material/{icon}:")


def _sentence(result: Eigen, check: EigenpairCheck, typed: str) -> str:
    row = check.worst_row
    places = places_to_tell_apart([check.image[row - 1], check.multiple[row - 1]])
    values = {
        "row": row,
        "image": tex_point(check.image, places),
        "multiple": tex_point(check.multiple, places),
    }
    if space := check.space:
        ours = shown_vectors(space)[0]
        direction = in_floats(ours)
        factor = np.vdot(direction, read_numbers(typed).values) / np.vdot(direction, direction)
        places = places_to_tell_apart([other.value for other in result.spaces])
        values |= {
            "value": number(space.value, places),
            "ours": tex_point(ours),
            "factor": number(factor),
        }
    sentence = t(f"check.{check.finding}", **values)
    fails_in_a_row = not check.is_right and check.finding is not Finding.ZERO_VECTOR
    return f"{sentence} {t('check.where', **values)}" if fails_in_a_row else sentence
