"""Runs a page without a browser."""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

import plotly.graph_objects as go
from streamlit.components.v2 import manifest_scanner
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from linalg_ui.shell.links import link_to
from tests.harness import ROOT

# Every AppTest would search all installed packages for components, which is most of a run.
manifest_scanner.scan_component_manifests = cache(manifest_scanner.scan_component_manifests)


def run_link(link):
    """The page, after checking that it showed no error and that its figures are valid."""
    parts = urlsplit(link)
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    app.query_params.update(parse_qsl(parts.query, keep_blank_values=True))
    app._page_hash = calc_hash(parts.path)  # `switch_page` knows only pages that are files
    app.run()
    assert not app.exception
    assert [error.value for error in app.error] == []
    for chart in app.get("plotly_chart"):
        go.Figure(json.loads(chart.proto.spec))
    return app


def run_page(stem, **parameters):
    return run_link(link_to(stem, parameters))


def words_of(app):
    return "\n".join(
        e.value for kind in ("markdown", "caption", "latex", "code") for e in app.get(kind)
    )
