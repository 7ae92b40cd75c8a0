"""Ratings. Its words are in text/*/ratings.toml."""
