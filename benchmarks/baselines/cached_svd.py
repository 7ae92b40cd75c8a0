"""The careful way to build the picture page: a slider, and an SVD that is worked out once."""

import numpy as np
import streamlit as st
from sklearn.datasets import load_sample_image


@st.cache_resource
def factors():
    channels = load_sample_image("china.jpg").astype(float).transpose(2, 0, 1)
    return np.linalg.svd(channels, full_matrices=False)


u, s, vt = factors()
k = st.slider("Rank", 1, s.shape[1], 20)
planes = (u[..., :k] * s[:, None, :k]) @ vt[:, :k]
st.image(np.dstack(planes).clip(0, 255).astype(np.uint8))
