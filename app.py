"""Linalg Explorer. Start it with `streamlit run app.py`."""

from linalg_ui import shell

shell.run()
