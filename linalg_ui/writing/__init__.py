"""Results as text: notation, LaTeX, code and notebooks."""
