"""An ordinary Streamlit page: one data editor, and two figures built with add_trace."""

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import streamlit as st

rows = [[float(cell) for cell in row.split(",")] for row in st.query_params["A"].split(";")]
a = st.data_editor(pd.DataFrame(rows)).to_numpy()
values = np.linalg.eigvals(a)
angles = np.linspace(0, 2 * np.pi, 100)
circle = np.array([np.cos(angles), np.sin(angles)])

plane = go.Figure()
for x, y in (circle, a @ circle):
    plane.add_trace(go.Scatter(x=x, y=y))
st.plotly_chart(plane)

spectrum = go.Figure()
spectrum.add_trace(go.Scatter(x=values.real, y=values.imag, mode="markers"))
st.plotly_chart(spectrum)
