"""The four fundamental subspaces of a matrix, read from its SVD."""

from dataclasses import dataclass

from numpy.typing import ArrayLike

from linalg_core.matrix import as_matrix
from linalg_core.numerics.arrays import Floats
from linalg_core.svd import svd
from linalg_core.turns import can_be_watched, turning_svd


@dataclass(frozen=True, eq=False)
class Subspaces:
    """The orthonormal bases that `four_subspaces` returns, for an m×n matrix A of rank r.

    Each basis is in columns, so that of the zero subspace has no columns.

    Attributes
    ----------
    row : ndarray of shape (n, r)
        The row space.
    null : ndarray of shape (n, n − r)
        The null space, where Ax = 0.
    column : ndarray of shape (m, r)
        The column space.
    left_null : ndarray of shape (m, m − r)
        The left null space, where Aᵀy = 0.

    Examples
    --------
    >>> from linalg_core import four_subspaces
    >>> spaces = four_subspaces([[1, 2, 3], [2, 4, 6]])
    >>> spaces.null.shape, spaces.left_null.shape
    ((3, 2), (2, 1))
    """

    row: Floats
    null: Floats
    column: Floats
    left_null: Floats


def four_subspaces(A: ArrayLike) -> Subspaces:
    """Orthonormal bases of the row, null, column and left null spaces.

    Parameters
    ----------
    A : array-like of shape (m, n)
        A real matrix. Its square U is formed, which takes m² numbers.

    Returns
    -------
    Subspaces
        For rank r, `row` holds the first r columns of V and `null` the others, and `column` holds
        the first r columns of U and `left_null` the others. The signs are those of the SVD page.

    Examples
    --------
    >>> spaces = four_subspaces([[3, 4], [6, 8]])
    >>> spaces.row.T.round(3).tolist(), spaces.null.T.round(3).tolist()
    ([[0.6, 0.8]], [[-0.8, 0.6]])
    """
    result = svd(as_matrix(A))
    u, _, vt = turning_svd(result) if can_be_watched(result.shape) else result.full()
    rank = result.rank
    return Subspaces(vt[:rank].T, vt[rank:].T, u[:, :rank], u[:, rank:])
