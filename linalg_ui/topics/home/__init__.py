"""The front door. Its words are in text/*/home.toml."""
