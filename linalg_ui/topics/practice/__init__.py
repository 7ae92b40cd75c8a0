"""Practice problems. Its words are in text/*/practice.toml."""
