"""Eigenvectors. Its words are in text/*/eigen.toml."""
