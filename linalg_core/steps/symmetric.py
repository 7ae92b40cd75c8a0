"""QΛQᵀ as worked by hand, ending with a Q that is a rotation."""

from dataclasses import replace

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Array
from linalg_core.steps.characteristic import eigenvalues_with_repeats
from linalg_core.steps.eigen import eigen_steps, shown_vectors
from linalg_core.steps.terms import (
    Named,
    Solution,
    diagonal,
    equal,
    grid,
    in_floats,
    normalised,
    step,
    times,
    transposed,
)
from linalg_core.turns import can_be_watched


def symmetric_steps(spectrum: Eigen) -> Solution:
    solution = eigen_steps(spectrum.matrix, orthogonally=True)
    if not can_be_watched(spectrum.matrix.shape) or not _reflects(_unit_vectors(spectrum)):
        return solution
    q, values = written_factors(spectrum)
    product = equal(
        Named("A", spectrum.matrix.numbers),
        times(Named("Q", q), Named(r"\Lambda", values), transposed(Named("Q", q))),
        times(q, values, q.T),
    )
    return replace(solution, steps=(*solution.steps, step("spectral_turns", product)))


def written_factors(spectrum: Eigen) -> tuple[Array, Array]:
    """The rotation Q, and Λ, exact where they can be."""
    units = _unit_vectors(spectrum)
    if _reflects(units):
        units[-1] = -units[-1]
    return grid(units).T, diagonal(eigenvalues_with_repeats(spectrum), spectrum.matrix.shape)


def _unit_vectors(spectrum: Eigen) -> list[Array]:
    return [normalised(vector)[1] for space in spectrum.spaces for vector in shown_vectors(space)]


def _reflects(units: list[Array]) -> bool:
    return bool(np.linalg.det(in_floats(grid(units))) < 0)
