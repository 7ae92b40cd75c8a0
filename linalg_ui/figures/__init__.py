"""Plotly figures and their parts that several topics use."""
