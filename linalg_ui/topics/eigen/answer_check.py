""" "Is my answer right?" for an eigenvalue and its vector."""

from dataclasses import replace

import numpy as np
import streamlit as st

from linalg_core import InputError
from linalg_core.eigen import Eigen
from linalg_core.practice.answers.lists import LONGEST
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.eigenpair import (
    VALUE_BOX,
    EigenpairCheck,
    Finding,
    check_eigenpair,
    vector_boxes,
)
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import in_floats
from linalg_ui.shell.links import flag_field, text_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.answer_boxes import answer_boxes, ask_about, boxes_in_a_row, show_reading
from linalg_ui.widgets.controls import fold
from linalg_ui.widgets.press import press
from linalg_ui.writing.notation import eigenvalue_places, number, places_to_tell_apart, tex_point

_OPEN = flag_field("check")
_VALUE = replace(text_field("value", LONGEST), passing=True)
_VECTOR = replace(text_field("vector", LONGEST), passing=True)
FIELDS = (_OPEN, _VALUE, _VECTOR)


def answer_check(state: PageState, result: Eigen) -> None:
    with fold(state, _OPEN, t("check.title"), "fact_check") as is_open:
        if not is_open:
            return
        _form(state, result)
        if not (state[_VALUE] or state[_VECTOR]):
            return
        try:
            check = check_eigenpair(result, state[_VALUE], state[_VECTOR])
        except (Unclear, InputError) as doubt:
            ask_about(doubt)
            return
        show_reading((VALUE_BOX, [check.value]), (vector_boxes(result), [check.vector]))
        show, icon = (st.success, "check") if check.is_right else (st.warning, "close")
        show(_sentence(result, check), icon=f":material/{icon}:")


def _form(state: PageState, result: Eigen) -> None:
    def submit() -> None:
        state[_VALUE], state[_VECTOR] = value(), vector()

    with st.form("eigenpair-form", border=False):
        with boxes_in_a_row("eigenpair"):
            value = answer_boxes("eigenpair-value", VALUE_BOX, state[_VALUE])
            vector = answer_boxes("eigenpair-vector", vector_boxes(result), state[_VECTOR])
        st.caption(t("check.invitation"))
        press(t("check.submit"), "check-eigenpair", submit, submits=True, type="primary")


def _sentence(result: Eigen, check: EigenpairCheck) -> str:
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
        factor = np.vdot(direction, check.vector.values) / np.vdot(direction, direction)
        places = eigenvalue_places(result)
        values |= {
            "value": number(space.value, places),
            "ours": tex_point(ours),
            "factor": number(factor),
        }
    about = check.finding is Finding.SAME_LINE and check.vector.is_rounded
    sentence = t("check.about_same_line" if about else f"check.{check.finding}", **values)
    fails_in_a_row = not check.is_right and check.finding is not Finding.ZERO_VECTOR
    return f"{sentence} {t('check.where', **values)}" if fails_in_a_row else sentence
