"""Least squares. Its words are in text/*/least_squares.toml."""
