"""Results in LaTeX, to copy into notes or slides."""

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.steps.characteristic import eigenvalue_names
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import Named, defined
from linalg_core.svd import SVD
from linalg_ui.writing.notation import eigenvalue_places
from linalg_ui.writing.typeset import Typesetter

_LARGEST_COPIED = 50
NEXT = ", \\quad\n"


def eigen_latex(result: Eigen) -> str:
    items = [Named("A", result.matrix.numbers)]
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        items += [value, *(Named("v", vector) for vector in shown_vectors(space))]
    return latex_of(items, Typesetter(result.matrix.in_decimals, eigenvalue_places(result)))


def svd_latex(result: SVD, k: int) -> str:
    factors = {"U": result.u, r"\Sigma": np.diag(result.s), r"V^{\top}": result.vt}
    factors[f"A_{{{k}}}"] = result.approximation(k, slice(_LARGEST_COPIED + 1))
    return latex_of(
        [
            Named(symbol, matrix)
            for symbol, matrix in factors.items()
            if max(matrix.shape) <= _LARGEST_COPIED
        ]
        or [Named(r"\sigma", result.s[None, :])]
    )


def latex_of(items: list[Named], typesetter: Typesetter | None = None) -> str:
    return NEXT.join((typesetter or Typesetter()).equation(defined(item)) for item in items)
