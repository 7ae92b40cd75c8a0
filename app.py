"""Linalg Explorer. Start it with `streamlit run app.py`."""

from linalg_ui.shell.run import run

run()
