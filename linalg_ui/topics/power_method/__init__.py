"""The power method. Its words are in text/*/power_method.toml."""
