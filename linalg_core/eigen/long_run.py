"""Aᵏ as a function of k: one part for each eigenvalue, and what is left of them in the long run."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from linalg_core.eigen.result import Eigen, Eigenspace
from linalg_core.exact import elimination
from linalg_core.numerics.arrays import Array

Fate = Literal["grows", "drifts", "turns", "flips", "settles", "vanishes"]

# How near the unit circle an eigenvalue that is known only in floats counts as on it.
_ON_CIRCLE = 1e-13
_NOISE = 1e-13
# The parts are about as large as the eigenvectors' condition number, and their error is its square
# times the rounding of floats.
_SKEWED = 1e5


@dataclass(frozen=True, eq=False)
class Part:
    """The term C(k, order) · λ^(k − order) · matrix. Only a defective λ has orders above 0."""

    space: Eigenspace
    order: int
    matrix: Array


def parts(result: Eigen) -> list[Part] | None:
    """They add up to Aᵏ. None where floats cannot tell them apart."""
    found = []
    for space in result.spaces:
        if space.exact_value is not None:
            shifted = elimination.shifted(result.matrix.numbers, space.exact_value)
            matrix, order = _projection(result, space), 0
            while matrix.astype(bool).any():
                found.append(Part(space, order, matrix))
                matrix, order = shifted @ matrix, order + 1
        elif space.dimension == space.multiplicity and np.linalg.cond(result.vectors) < _SKEWED:
            found.append(Part(space, 0, _projection(result, space)))
        else:
            return None
    return found


def fate(result: Eigen) -> Fate:
    if any(beyond_circle(space) > 0 for space in result.spaces):
        return "grows"
    lasting = _lasting(result)
    if any(space.dimension < space.multiplicity for space in lasting):
        return "drifts"
    if any(not space.is_real for space in lasting):
        return "turns"
    if any(space.value.real < 0 for space in lasting):
        return "flips"
    return "settles" if lasting else "vanishes"


def limit(result: Eigen) -> Array | None:
    match fate(result):
        case "settles":
            return _projection(result, _lasting(result)[0])
        case "vanishes":
            return np.zeros(result.matrix.shape)
    return None


def _lasting(result: Eigen) -> list[Eigenspace]:
    return [space for space in result.spaces if beyond_circle(space) == 0]


def beyond_circle(space: Eigenspace) -> int:
    """The sign of |λ| − 1."""
    if space.exact_value is not None:
        return (space.exact_value * space.exact_value.conjugate() - 1).sign()
    gap = abs(space.value) - 1
    return 0 if abs(gap) < _ON_CIRCLE else int(np.sign(gap))


def _projection(result: Eigen, space: Eigenspace) -> Array:
    """Onto what belongs to this eigenvalue, along all the others: R(LR)⁻¹L."""
    if space.exact_value is not None:
        shifted = elimination.shifted(result.matrix.numbers, space.exact_value)
        vanishing = np.linalg.matrix_power(shifted, space.multiplicity)
        right = np.array(elimination.null_space(vanishing)).T
        left = np.array(elimination.null_space(vanishing.T))
        return np.asarray(right @ elimination.inverse(left @ right) @ left)
    a, right = result.matrix.floats, space.basis
    left = np.linalg.svd(a - space.value * np.eye(len(a)))[0][:, -space.dimension :].conj().T
    projection = right @ np.linalg.solve(left @ right, left)
    noise = _NOISE * np.abs(projection).max()
    real, imag = (np.where(abs(p) < noise, 0, p) for p in (projection.real, projection.imag))
    return real + 1j * imag if imag.any() else real
