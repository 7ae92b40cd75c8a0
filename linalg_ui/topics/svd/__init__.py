"""The SVD. Its words are in text/*/svd.toml."""
