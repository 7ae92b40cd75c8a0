"""The ordinary way to build the picture page: a slider, and an SVD on every rerun."""

import numpy as np
import streamlit as st
from sklearn.datasets import load_sample_image

pixels = st.cache_data(load_sample_image)("china.jpg")
k = st.slider("Rank", 1, min(pixels.shape[:2]), 20)
planes = []
for channel in range(3):
    u, s, vt = np.linalg.svd(pixels[..., channel].astype(float), full_matrices=False)
    planes.append((u[:, :k] * s[:k]) @ vt[:k])
st.image(np.dstack(planes).clip(0, 255).astype(np.uint8))
