"""Plotly figures. Each takes a result and returns a figure, without calling Streamlit."""
