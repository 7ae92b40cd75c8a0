"""The SVD. Its words are in text/*/svd.toml.

Its pictures are shared with other pages: components/pad/factors.js and figures/sphere_maps.py.
"""
