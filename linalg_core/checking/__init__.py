"""Checks a student's own answer, in whatever order, scale, signs and basis they chose.

`written` reads a factor with the precision of its digits, `columns` tests its columns, and each
other module goes through one kind of answer in the order in which it is worked by hand.
"""

from linalg_core.checking.diagonalization import check_diagonalization, check_not_diagonalizable
from linalg_core.checking.least_squares import check_least_squares
from linalg_core.checking.pca import check_pca
from linalg_core.checking.svd import check_svd
from linalg_core.checking.verdict import Finding, Remark, Verdict

__all__ = [
    "Finding",
    "Remark",
    "Verdict",
    "check_diagonalization",
    "check_least_squares",
    "check_not_diagonalizable",
    "check_pca",
    "check_svd",
]
