"""QΛQᵀ as worked by hand, with signs that make Q a rotation."""

from dataclasses import replace

import numpy as np

from linalg_core.eigen import Eigen
from linalg_core.numerics.arrays import Array
from linalg_core.steps.characteristic import eigenvalues_with_repeats
from linalg_core.steps.eigen import diagonalisation_steps, shown_vectors
from linalg_core.steps.terms import Solution, check_size, diagonal, grid, normalised
from linalg_core.turns import can_be_watched


def symmetric_steps(spectrum: Eigen) -> Solution:
    check_size(*spectrum.matrix.shape)
    is_played = can_be_watched(spectrum.matrix.shape)
    return diagonalisation_steps(_rotating(spectrum) if is_played else spectrum, orthogonally=True)


def written_factors(spectrum: Eigen) -> tuple[Array, Array]:
    """The rotation Q, and Λ, exact where they can be."""
    units = [normalised(v)[1] for space in _rotating(spectrum).spaces for v in shown_vectors(space)]
    return grid(units).T, diagonal(eigenvalues_with_repeats(spectrum), spectrum.matrix.shape)


def _rotating(spectrum: Eigen) -> Eigen:
    """With the sign of the last eigenvector changed, if Q would otherwise reflect."""
    if np.linalg.det(spectrum.vectors) > 0:
        return spectrum
    *others, last = spectrum.spaces
    signs = [1] * (last.dimension - 1) + [-1]
    exact = tuple(v * sign for v, sign in zip(last.exact_vectors, signs, strict=False))
    last = replace(last, basis=last.basis * signs + 0.0, exact_vectors=exact)
    return replace(spectrum, spaces=(*others, last))
