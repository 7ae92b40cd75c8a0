"""Symmetric matrices. Its words are in text/*/symmetric.toml."""
