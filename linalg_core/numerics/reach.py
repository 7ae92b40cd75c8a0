"""The span of x, Ax, A²x, ..., which repeated multiplication can never leave."""

import numpy as np

from linalg_core.exact import elimination
from linalg_core.matrix import Matrix, as_matrix
from linalg_core.numerics.arrays import Array, Floats, largest_entry, length, unit
from linalg_core.numerics.tolerances import LAST_DIGITS_OF_LONG_WORK


def reachable_space(matrix: Matrix, start: Matrix) -> Floats:
    """An orthonormal basis of it, in columns."""
    together = as_matrix(np.vstack([matrix.numbers, start.numbers]))
    if matrix.exact is not None and start.exact is not None and together.exact is not None:
        return _by_row_reduction(matrix.exact, start.exact[0])
    return _by_gram_schmidt(matrix.floats / largest_entry(matrix.floats), start.floats[0])


def kept_within(reach: Floats, vector: Floats) -> Floats:
    """Projecting keeps rounding from adding a component that the start does not have."""
    return reach @ (reach.T @ vector)


def _by_row_reduction(A: Array, x: Array) -> Floats:
    chain = [x]
    for _ in range(len(A) - 1):
        chain.append(A @ chain[-1])
    reduced, pivots = elimination.reduce_rows(np.array(chain))
    rows = [elimination.to_direction(row) for row in reduced[: len(pivots)]]
    return np.asarray(np.linalg.qr(np.array(rows).T)[0])


def _by_gram_schmidt(A: Floats, x: Floats) -> Floats:
    basis = unit(x)[:, None]
    while basis.shape[1] < len(A):
        new = A @ basis[:, -1]
        for _ in range(2):  # the second pass removes what rounding left
            new = new - kept_within(basis, new)
        if length(new) <= LAST_DIGITS_OF_LONG_WORK * length(np.abs(A) @ np.abs(basis[:, -1])):
            break
        basis = np.column_stack([basis, unit(new)])
    return basis
