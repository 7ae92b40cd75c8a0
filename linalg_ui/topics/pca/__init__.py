"""PCA. Its words are in text/*/pca.toml."""
