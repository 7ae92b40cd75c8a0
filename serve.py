"""Linalg Explorer with a quick first visit. `linalg-explorer` and `scripts/run` start this.

It lies beside app.py, where Streamlit looks for the configuration.
"""

import streamlit as st
from starlette.middleware import Middleware

from linalg_ui.app.launcher import opening_browser
from linalg_ui.app.serving.compressed import CompressedFrontend

app = st.App("app.py", lifespan=opening_browser, middleware=[Middleware(CompressedFrontend)])
