"""A scene that has words and no picture."""
