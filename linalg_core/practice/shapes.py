"""The boxes of each kind of problem. They follow from its wording alone, so they tell nothing."""

from collections.abc import Mapping

import numpy as np

from linalg_core.numerics.arrays import Array
from linalg_core.practice.answers.boxes import (
    Boxes,
    Form,
    columns,
    in_any_order,
    numbered,
    one_number,
    slope_and_intercept,
)

_LAMBDA = ("λ", "lambda", "l")


def boxes_for(kind: str, given: Mapping[str, Array | int]) -> Boxes:
    size = len(np.asarray(given["A"])) if "A" in given else 2
    match kind:
        case "eigenvalues":
            return in_any_order(size, *_LAMBDA, "x")
        case "singular_values":
            return in_any_order(2, "σ", "sigma", "s")
        case "pca_variances":
            return in_any_order(2, *_LAMBDA, "pc", "var", "v")
        case "eigenvector" | "pca_direction":
            return columns(size, "v")
        case "eigenspace" | "eigenbasis":  # a column for each dimension that it could have
            return columns(size, *numbered("v", size))
        case "power_vector":
            return columns(size, "x₁")
        case "system":
            return columns(2, "x", form=Form.VECTOR)
        case "line":
            return slope_and_intercept()
        case "rank_energy" | "explained" | "explained_covariance" | "explained_sigma":
            return one_number("share", Form.SHARE)
        case "rank_error":
            return one_number("error")
        case "power_estimate":
            return one_number("quotient")
    raise ValueError(f"A problem of kind {kind} has no boxes")
