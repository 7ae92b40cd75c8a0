"""Each page's result in LaTeX, to copy into notes or slides."""

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.pca import PCA
from linalg_core.power_method import PowerRun
from linalg_core.steps.characteristic import eigenvalue_names
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import Named, defined
from linalg_core.svd import SVD
from linalg_ui.notation import places_to_tell_apart
from linalg_ui.typeset import Typesetter

_LARGEST_COPIED = 50


def eigen_latex(result: Eigen) -> str:
    items = [Named("A", result.matrix.numbers)]
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        items += [value, *(Named("v", vector) for vector in shown_vectors(space))]
    places = places_to_tell_apart([space.value for space in result.spaces])
    return latex_of(items, Typesetter(result.matrix.in_decimals, places))


def power_latex(run: PowerRun) -> str:
    x = f"x_{{{run.steps}}}"
    estimate = Named(rf"{x}^{{\top}} A {x}", float(run.estimates[-1]))
    return latex_of([Named("A", run.spectrum.matrix.numbers), Named(x, run.iterates[-1]), estimate])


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


def pca_latex(result: PCA) -> str:
    items = [Named(r"\bar x", result.mean)]
    if len(result.mean) <= 8:
        items.append(Named("R" if result.standardized else "C", result.covariance))
    for index in range(min(result.rank, 4)):
        items.append(Named(rf"\lambda_{index + 1}", float(result.variances[index])))
        items.append(Named(f"v_{index + 1}", result.components[index]))
    return latex_of(items)


def latex_of(items: list[Named], typesetter: Typesetter | None = None) -> str:
    return ", \\quad\n".join((typesetter or Typesetter()).equation(defined(item)) for item in items)
