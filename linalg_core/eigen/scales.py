"""Parting a matrix whose rows differ hugely in size, so that small eigenvalues are not lost.

Beside an entry of 10⁴⁰, rounding hides every eigenvalue below 10²⁴. A change of basis that is
close to the identity moves the large and the small eigenvalues into blocks of their own.
"""

from dataclasses import dataclass

import numpy as np

from linalg_core.numerics.arrays import Array, Floats, length
from linalg_core.numerics.tolerances import EPSILON, TINY

# Eigenvalues can spread as the square of the rows' sizes, so this leaves the least eight digits.
_WIDE = 1e4
_MOST_PASSES = 60
# LAPACK finds the eigenvalues of a matrix about this near to the one given, for each row it has.
_NOISE_PER_ROW = 4 * EPSILON


@dataclass(frozen=True, eq=False)
class Block:
    entries: Floats
    sizes: Floats
    """Of the terms that each entry was added up from: its rounding error is relative to these."""

    @property
    def noise(self) -> float:
        return len(self.entries) * _NOISE_PER_ROW * length(self.sizes)

    @property
    def is_uneven(self) -> bool:
        lines = np.concatenate([self.sizes.max(axis=0), self.sizes.max(axis=1)])
        return bool(np.any((lines > 0) & (lines < lines.max() / _WIDE)))


@dataclass(frozen=True, eq=False)
class Parting:
    """With its large rows first, A = [[B, C], [D, E]] is similar to [[large, 0], [D, small]].

    The change of basis is [[I, G], [0, I]], so that large = B − GD and small = E + DG.
    """

    large: Block
    small: Block
    d: Floats
    g: Floats
    order: Array

    def from_small(self, vectors: Array) -> Array:
        """The eigenvectors of A that those of the small block stand for."""
        return self._in_place(self.g @ vectors, vectors)

    def from_large(self, value: complex, vectors: Array) -> Array:
        shifted = value * np.eye(len(self.d)) - self.small.entries
        below = np.linalg.solve(shifted, self.d @ vectors)
        return self._in_place(vectors + self.g @ below, below)

    def _in_place(self, above: Array, below: Array) -> Array:
        return np.vstack([above, below])[np.argsort(self.order)]


def balanced(block: Block) -> tuple[Block, Floats]:
    """S⁻¹AS with each row about as long as its column, and the powers of two on S's diagonal."""
    sizes, units = block.sizes.copy(), np.ones(len(block.sizes))
    for _ in range(_MOST_PASSES):
        before = units.copy()
        for i in range(len(sizes)):
            if (row := sizes[i].max()) and (column := sizes[:, i].max()):
                factor = 2.0 ** np.trunc((np.log2(row) - np.log2(column)) / 2)
                sizes[i] /= factor
                sizes[:, i] *= factor
                units[i] *= factor
        if (units == before).all():
            break
    return Block(block.entries / units[:, None] * units, sizes), units


def parted(block: Block) -> Parting | None:
    """Cut at the widest gap between the sizes of rows at which that works, if any does."""
    # A row or a column of zeros holds the eigenvalue 0, however large the other is.
    heights = np.sqrt(block.sizes.max(axis=0)) * np.sqrt(block.sizes.max(axis=1))
    order = np.argsort(-heights, kind="stable")
    falls = heights[order][1:] / np.maximum(heights[order][:-1], TINY)
    for cut in np.argsort(falls, kind="stable"):
        if falls[cut] < 0.5 and (parting := _cut(block, np.sort(order[: cut + 1]))):
            return parting
    return None


def _cut(block: Block, large_rows: Array) -> Parting | None:
    order = np.concatenate([large_rows, np.setdiff1d(np.arange(len(block.sizes)), large_rows)])

    def quarters(matrix: Floats) -> list[Floats]:
        halves = np.vsplit(matrix[np.ix_(order, order)], [len(large_rows)])
        return [quarter for half in halves for quarter in np.hsplit(half, [len(large_rows)])]

    (b, c, d, e), (b_sizes, _, d_sizes, e_sizes) = quarters(block.entries), quarters(block.sizes)
    least = np.linalg.svd(b, compute_uv=False)[-1]
    # The gap that makes the passes below converge, and keeps the two sets of eigenvalues apart.
    coupling = np.sqrt(length(c)) * np.sqrt(length(d))
    if least <= max(4 * (length(e) + coupling), Block(b, b_sizes).noise):
        return None
    g: Array = np.zeros_like(c)
    for _ in range(_MOST_PASSES):  # solves BG + C = G(E + DG), which clears the upper right
        g = np.linalg.solve(b, g @ (e + d @ g) - c)
    large = Block(b - g @ d, b_sizes + np.abs(g) @ d_sizes)
    return Parting(large, Block(e + d @ g, e_sizes + d_sizes @ np.abs(g)), d, g, order)
