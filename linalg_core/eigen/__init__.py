"""Eigenvalues and eigenvectors: exact where that is quick, numeric beyond."""

from numpy.typing import ArrayLike

from linalg_core.eigen.exact import exact_eigen
from linalg_core.eigen.numeric import numeric_eigen
from linalg_core.eigen.result import Eigen, Eigenspace
from linalg_core.matrix import as_square

__all__ = ["Eigen", "Eigenspace", "eigen"]


def eigen(A: ArrayLike) -> Eigen:
    """One eigenspace for each distinct eigenvalue of a square matrix, largest value first."""
    matrix = as_square(A)
    return exact_eigen(matrix) or numeric_eigen(matrix)
