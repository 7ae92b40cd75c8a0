"""What is assumed of Streamlit's internals. tests/browser has the part that needs a server."""

import inspect
import json
import runpy

import plotly.graph_objects as go
import pytest
import streamlit as st
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import StopException, get_script_run_ctx
from streamlit.testing.v1 import AppTest

from linalg_ui.figures.base import figure
from linalg_ui.shell import internals
from tests.harness import ROOT
from tests.ui.headless import run_page


def running(page, **query):
    def script(page):
        page()

    app = AppTest.from_function(script, args=(page,), default_timeout=60)
    app.query_params.update(query)
    assert not app.run().exception
    return app


def test_a_value_is_read_even_when_the_run_has_been_told_to_stop():
    seen = []

    def page():
        st.session_state["kept"] = 7
        get_script_run_ctx().script_requests.request_stop()
        seen.extend([internals.session_value("kept"), internals.session_value("other", "none")])
        try:
            st.session_state.get("kept")
        except StopException:
            seen.append("the public way stops")

    running(page)
    assert seen == [7, "none", "the public way stops"]


def test_the_keys_that_were_sent_are_known_before_any_widget_is_drawn():
    seen = []

    def page():
        seen.append(internals.keys_sent_by_browser())
        st.session_state["no widget"] = 1
        st.toggle("Named", key="a-key")
        st.toggle("Unnamed")

    running(page).run()
    assert seen == [set(), {"a-key"}]


def test_the_text_that_was_sent_is_known_by_its_key():
    seen = []

    def page():
        seen.append([internals.text_sent_by_browser(key) for key in ("box", "python")])
        st.session_state["python"] = "not sent"
        st.text_input("Box", key="box")

    running(page).text_input("box").input("typed").run()
    assert seen == [["", ""], ["typed", ""]]


def test_the_query_is_not_decoded():
    app = running(lambda: st.text(internals.raw_query()), A="1+2 3")
    assert app.text[0].value == "A=1%2B2+3"


def test_served_bytes_have_one_relative_address_for_every_visitor():
    addresses = []
    for body in (b"layers", b"layers", b"others"):
        running(lambda body=body: addresses.append(internals.served(body)))
    assert addresses[0] == addresses[1] != addresses[2] and addresses[0].startswith("./")


def test_the_theme_that_is_kept_is_the_one_that_streamlit_would_send(monkeypatch):
    def theme():
        whole = CustomThemeConfig()
        app_session._populate_theme_msg(whole)
        app_session._populate_theme_msg(whole.dark, "theme.dark")
        app_session._populate_theme_msg(whole.dark.sidebar, "theme.dark.sidebar")
        return whole

    # Another test's run may have replaced Streamlit's own function already.
    source = runpy.run_path(app_session.__file__)
    monkeypatch.setattr(app_session, "_populate_theme_msg", source["_populate_theme_msg"])
    expected = theme()
    internals.work_out_the_theme_once()
    assert theme() == theme() == expected and expected.dark.background_color == "#10151c"


def test_the_cache_watch_hears_of_each_large_message():
    heard = []

    def page():
        asked = internals.trust_cache_only_for(set())
        for text in ("small", "a" * 20_000, "b" * 20_000):
            st.text(text)
            heard.append(len(asked))

    running(page)
    assert heard == [0, 1, 2]


def test_each_headless_run_has_a_runtime_of_its_own():
    seen = []
    for _ in range(2):
        running(lambda: seen.extend([internals.runtime_identity(), internals.runtime_identity()]))
    assert seen[0] is seen[1] is not seen[2]
    assert run_page("eigen").get("bidi_component")


def test_a_figure_reaches_the_browser_unchecked():
    trace = {"type": "scatter", "x": [1], "mode": "unheard_of"}
    with pytest.raises(ValueError, match="unheard_of"):
        go.Figure([dict(trace)])
    (chart,) = running(lambda: st.plotly_chart(figure([dict(trace)]))).get("plotly_chart")
    assert json.loads(chart.proto.spec)["data"] == [trace]


def test_no_internal_goes_untested():
    files = (
        "ui/shell/test_internals.py",
        "ui/shell/test_uploads_on_a_server.py",
        "browser/probe.py",
    )
    tests = "".join((ROOT / "tests" / name).read_text("utf-8") for name in files)
    names = [
        name
        for name, function in inspect.getmembers(internals, inspect.isfunction)
        if function.__module__ == internals.__name__ and not name.startswith("_")
    ]
    assert names
    assert [name for name in names if name not in tests] == []
