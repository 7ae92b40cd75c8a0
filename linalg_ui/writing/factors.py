"""What the parts of UΣVᵀ and QΛQᵀ are called, and the letter that rides through them."""

import numpy as np

# The outline of an F, inside the unit circle. No turn makes it look like its mirror image.
LETTER = (
    np.column_stack([(-4, -4, 4, 4, -2, -2, 2, 2, -2, -2), (-6, 6, 6, 4, 4, 1, 1, -1, -1, -6)]) / 8
)
LETTER_TRIANGLES = ((0, 1, 4), (0, 4, 9), (1, 2, 4), (2, 3, 4), (5, 6, 7), (5, 7, 8))


def factor_names(symmetric: bool) -> tuple[tuple[str, str, str], str, str, str]:
    """The factors in the order they act, and the letters of a stretch, an input and an output."""
    return (("Qᵀ", "Λ", "Q"), "λ", "q", "q") if symmetric else (("Vᵀ", "Σ", "U"), "σ", "v", "u")
