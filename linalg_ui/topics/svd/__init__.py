"""The SVD. Its words are in text/*/svd.toml.

It shares the pictures of its factors: components/pad/factors.js and figures/sphere_maps.py.
"""
