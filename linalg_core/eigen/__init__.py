"""Eigenvalues and eigenvectors: exact where that is quick, numeric beyond."""

from numpy.typing import ArrayLike

from linalg_core.eigen.exact import exact_eigen
from linalg_core.eigen.numeric import numeric_eigen
from linalg_core.eigen.result import Eigen, Eigenspace
from linalg_core.matrix import as_square

__all__ = ["Eigen", "Eigenspace", "eigen"]


def eigen(A: ArrayLike) -> Eigen:
    """Find the eigenvalues of a square matrix, each with its eigenspace.

    A rational matrix of up to 8×8 with short entries is worked exactly, so a repeated eigenvalue
    is recognised as one. `Eigen.exact` says whether that was done.

    Parameters
    ----------
    A : array-like of shape (n, n), or str
        A real matrix, or text that `parse_matrix` reads.

    Returns
    -------
    Eigen
        Its `spaces` hold one `Eigenspace` for each distinct eigenvalue, by falling real part.

    Examples
    --------
    >>> from linalg_core import eigen
    >>> for space in eigen([[4, 1], [2, 3]]).spaces:
    ...     print(space.value, space.basis[:, 0].round(3))
    5.0 [0.707 0.707]
    2.0 [ 0.447 -0.894]
    """
    matrix = as_square(A)
    return exact_eigen(matrix) or numeric_eigen(matrix)
