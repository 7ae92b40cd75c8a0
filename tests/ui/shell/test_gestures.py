"""When a gesture may leave the page as it is."""

import pytest
import streamlit as st

from linalg_ui.shell import gestures
from linalg_ui.shell.address import LANGUAGE, visit
from pages.eigen import A, X
from tests.ui.shell.test_internals import running


@pytest.mark.parametrize(
    ("earlier_callback", "is_alone"),
    [
        (lambda state: None, True),
        (lambda state: state.__setitem__(X, X.read("3,3")), True),
        (lambda state: state.__setitem__(A, A.read("5,0;0,1")), False),
        (lambda state: state.apply({}), False),
        (lambda state: visit().site.__setitem__(LANGUAGE, "ko"), False),
    ],
    ids=["nothing", "another drag", "matrix", "example", "language"],
)
def test_a_change_whose_run_a_gesture_cut_off_is_still_drawn(
    earlier_callback, is_alone, monkeypatch
):
    reruns = []
    monkeypatch.setattr(st, "rerun", reruns.append)

    def page():
        state = visit().enter("eigen")
        st.text(state[A].text)
        gestures.note_page_drawn(state)
        earlier_callback(state)
        state[X] = X.read("1,1")
        gestures.rerun_no_more_than_needed(state)

    running(page)
    assert reruns == ([gestures.ADDRESS_ALONE] if is_alone else [])
