"""Linalg Explorer. Start it with `streamlit run app.py`."""

from linalg_ui.app.run import run

run()
