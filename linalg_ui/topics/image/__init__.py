"""A picture as a sum of layers. Its words are in text/*/image.toml."""
