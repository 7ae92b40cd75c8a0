"""Results are worked out once, and shown only to those who asked for the same."""

import json
import weakref
from contextlib import contextmanager, suppress

import numpy as np
import plotly.graph_objects as go
import pytest

from linalg_ui.figures.base import figure
from linalg_ui.shell.state import PageState
from linalg_ui.widgets.results import Results
from tests.ui.headless import run_link, run_page, words_of


def visitor():
    return PageState("test", ())


def test_a_result_lasts_until_its_input_or_settings_change():
    state, long = visitor(), "1," * 1000
    first = Results(state, long).get("a", object, 1)
    assert Results(state, long).get("a", object, 1) is first
    second = Results(state, long).get("a", object, 2)
    assert second is not first
    assert Results(state, long + "2").get("a", object, 2) is not second


@pytest.mark.parametrize(
    ("given", "is_shared"), [("2,1;1,2", True), ("1," * 1000, False), (object(), False)]
)
def test_only_short_typed_inputs_are_shared(given, is_shared):
    first, second = (Results(visitor(), given).get("a", object) for _ in range(2))
    assert (first is second) == is_shared


@pytest.mark.parametrize(("table", "setting"), [(1, "other"), (2, "same")])
def test_a_result_is_freed_before_its_successor_is_made(table, setting):
    state = visitor()
    first = weakref.ref(Results(state, 1).get("a", lambda: np.ones(3), "same"))
    assert first() is not None
    assert Results(state, table).get("a", lambda: first() is None, setting) is True


def test_a_file_and_its_columns_do_not_displace_each_other():
    state = visitor()
    of_file = Results(state, 1, of="file").get("a", object)
    assert Results(state, 2).get("a", object) is not of_file
    assert Results(state, 1, of="file").get("a", object) is of_file


def test_a_run_that_is_stopped_as_its_turn_ends_keeps_the_result_and_takes_no_other_turn():
    @contextmanager
    def stopped():
        yield
        raise InterruptedError

    state = visitor()
    with suppress(InterruptedError):
        Results(state, 1).get("a", lambda: "first", turn=stopped())
    assert Results(state, 1).get("a", lambda: "second", turn=stopped()) == "first"


def test_shared_results_are_bounded():
    first = Results(visitor(), "first").get("a", object)
    for other in range(200):
        Results(visitor(), str(other)).get("a", object)
    assert Results(visitor(), "first").get("a", object) is not first


def shown(app):
    return words_of(app), [chart.proto.spec for chart in app.get("plotly_chart")]


@pytest.mark.parametrize(
    ("link", "change"),
    [
        ("ratings?code=1", "k=1"),
        ("ratings?code=1", "lang=ko"),
        ("ratings?code=1", "projector=1"),
        ("ratings?names=family", "viewers=Ann,Bo"),
        ("applications?tab=lsa", "q=zzz"),
        ("symmetric?A=2,1;1,2", "g=3,4"),
        ("eigen?view=powers&steps=1&code=1", "power=7"),
        ("power_method?code=1", "view=growth"),
    ],
)
def test_a_visitor_sees_nothing_of_an_earlier_one(link, change, monkeypatch):
    before = shown(run_link(link))
    after = shown(run_link(f"{link}&{change}"))
    monkeypatch.setattr("linalg_ui.widgets.results._LONGEST_SHARED", -1)
    assert before != after == shown(run_link(f"{link}&{change}"))


def test_a_figure_is_sent_as_plotly_would_send_it():
    heights = np.array([[1, np.nan, 3], [4, 5, 6]]).T
    ours = figure([{"type": "heatmap", "z": heights, "x": np.array([-300, 2]), "name": None}])
    theirs = go.Figure([{"type": "heatmap", "z": heights, "x": np.array([-300, 2])}])
    assert json.loads(ours.to_json())["data"] == json.loads(theirs.to_json())["data"]


def test_the_table_of_iterates_follows_the_step():
    rows = [
        line for line in words_of(run_page("power_method", step="5")).split("\n") if "|" in line
    ]
    assert [row.split("|")[1].strip() for row in rows[2:6]] == ["2", "3", "4", "**5**"]
