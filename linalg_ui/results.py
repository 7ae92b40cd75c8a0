"""Each page's result in LaTeX, to copy into notes or slides."""

import numpy as np

from linalg_core import growth
from linalg_core.eigen import Eigen
from linalg_core.matrix import Matrix
from linalg_core.pca import PCA
from linalg_core.power_method import Outcome, PowerRun
from linalg_core.steps.characteristic import eigenvalue_names
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import Named, defined
from linalg_core.svd import SVD
from linalg_ui.notation import places_to_tell_apart, tex_equals
from linalg_ui.typeset import Typesetter

_LARGEST_COPIED = 50
_NEXT = ", \\quad\n"


def eigen_latex(result: Eigen) -> str:
    items = [Named("A", result.matrix.numbers)]
    for space, value in zip(result.spaces, eigenvalue_names(result), strict=True):
        items += [value, *(Named("v", vector) for vector in shown_vectors(space))]
    places = places_to_tell_apart([space.value for space in result.spaces])
    return latex_of(items, Typesetter(result.matrix.in_decimals, places))


def power_latex(run: PowerRun, step: int) -> str:
    """The step that is shown, and the last one."""
    items = [Named("A", run.spectrum.matrix.numbers)]
    for k in sorted({min(step, run.steps), run.steps}):
        x = f"x_{{{k}}}"
        items += [Named(x, run.iterates[k]), Named(rf"{x}^{{\top}} A {x}", float(run.estimates[k]))]
    return latex_of(items, Typesetter(run.spectrum.matrix.in_decimals, 4))


def growth_places(run: PowerRun) -> int:
    """Enough decimals to show on which side of 1 the rate lies."""
    if growth.fate(run) == "balanced":
        return 3
    return places_to_tell_apart([growth.long_run_rate(run), 1])


def growth_latex(run: PowerRun, start: Matrix) -> str:
    matrix, places = run.spectrum.matrix, growth_places(run)
    given = [Named("A", matrix.numbers), Named("x", start.numbers[0])]
    lines = [
        latex_of(given, Typesetter(matrix.in_decimals)),
        rf"\rho(A) {tex_equals(run.spectrum.spectral_radius, places)}",
    ]
    if run.outcome is Outcome.VANISHED:
        return _NEXT.join([*lines, f"A^{{{run.steps + 1}}} x = 0"])
    if run.outcome is Outcome.MISSED_DOMINANT:
        rate = tex_equals(growth.long_run_rate(run), places)
        lines.append(rf"\lim_{{k \to \infty}} \|A^k x\|^{{1/k}} {rate}")
    path = growth.orbit(run, start)
    if peak := growth.passing_peak(run, path):
        fold = tex_equals(10 ** path.log_growth[peak], 1)
        lines.append(rf"\frac{{\|A^{{{peak}}} x\|}}{{\|x\|}} {fold}")
    return _NEXT.join(lines)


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
    return _NEXT.join((typesetter or Typesetter()).equation(defined(item)) for item in items)
