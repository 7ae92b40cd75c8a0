"""A choice lasts as long as it was meant to, and no longer."""

import json

import pytest

from linalg_ui.widgets.grid import take_paste
from tests.ui.headless import run_link


def test_a_rank_outlasts_a_passing_small_input():
    app = run_link("svd?A=1,2,3;4,5,6;7,8,10&k=3")
    app.number_input(key="svd-rows-en").set_value(1).run()
    assert not app.slider and not app.warning
    app.number_input(key="svd-rows-en").set_value(3).run()
    assert app.slider[0].value == 3


def test_a_picture_shows_the_largest_rank_that_it_has():
    app = run_link("image?picture=flag&k=1000")
    views = [json.loads(c.proto.json) for c in app.get("bidi_component") if c.proto.json]
    (view,) = [view for view in views if "picture" in view]
    assert view["values"]["k"] == len(view["picture"]["energyGains"]) < 1000


def test_your_own_line_goes_with_its_example():
    app = run_link("least_squares?own=1&line=0,1;1,2")
    state = app.session_state["visit"].pages["least_squares"]
    assert state.shared_parameters()["line"] == "0,1;1,2"
    app.selectbox[0].select("years").run()
    assert "line" not in state.parameters()


def test_a_value_that_the_browser_only_repeats_is_no_change():
    app = run_link("eigen")
    picker, state = app.selectbox[0], app.session_state["visit"].pages["eigen"]
    before_the_edit = app._tree.get_widget_states()
    app.number_input[0].set_value(3).run()
    assert (picker.label, app.selectbox[0].value) == ("Example", None)
    app._run(
        before_the_edit.__class__(widgets=[w for w in before_the_edit.widgets if "example" in w.id])
    )
    assert state.text("A") == "2,1,0;1,2,0;0,0,1"
    app.selectbox[0].select("symmetric").run()
    assert state.text("A") == "2,1;1,2"


@pytest.mark.parametrize(
    ("page", "grid", "column", "text", "expected"),
    [
        ("svd", "A", 1, "[[1, 2], [3, 4]]", {"A": "1,2;3,4"}),
        ("svd", "A", 1, "1\t2\n", {"A": "3,0;4,5"}),
        (
            "ratings",
            "ratings",
            0,
            "[[2, 3], [3, 2]]",
            {"R": "2,3,1;3,2,1;1,1,5;1,2,4", "films": ""},
        ),
        ("ratings", "ratings", 0, "\t1917\t300\n7\t5\t5", {"films": "1917,300,"}),
    ],
)
def test_a_paste_lands_where_it_was_meant(page, grid, column, text, expected):
    state = run_link(page).session_state["visit"].pages[page]
    take_paste(state, {"grid": f"grid-{page}-{grid}-0", "row": 0, "column": column, "text": text})
    assert {name: state.text(name) for name in expected} == expected


def test_a_lecture_ends_on_a_page_that_is_not_its_scene():
    site = (
        run_link("svd?A=4,1;2,3&predict=1&lecture=eigenvalues&scene=2").session_state["visit"].site
    )
    assert site.parameters() == {}
