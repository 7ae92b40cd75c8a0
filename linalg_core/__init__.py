"""The mathematics of Linalg Explorer, usable on its own in a notebook.

Begin with `eigen`, `svd`, `pca` or `least_squares`. Each takes nested lists or an array, and
returns an object with named parts.

>>> from linalg_core import eigen, svd
>>> eigen([[4, 1], [2, 3]]).values
array([5., 2.])
>>> svd([[3, 0], [4, 5]]).s.round(3)
array([6.708, 2.236])

Then `help(svd)` explains a function, and `help(SVD)` explains its result. The other functions are
for these tasks:

- To see the power method as a plain loop, read `power_iterates`. `power_method` also says how the
  run ended, and `inverse_power_method` finds the eigenvalue nearest to a number.
- To find orthonormal bases, use `qr` or `four_subspaces`.
- To predict missing ratings, use `complete_ratings`.
- To check an answer that you worked by hand, use `check_diagonalization`,
  `check_not_diagonalizable`, `check_svd`, `check_pca` or `check_least_squares`.
- To read input, use `parse_matrix` for text, `read_table` for a spreadsheet and `read_image` for a
  picture.

Bad input raises `InputError`, a ValueError whose message names the cause.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from linalg_core.applications.completion import complete_ratings
from linalg_core.checking import (
    Verdict,
    check_diagonalization,
    check_least_squares,
    check_not_diagonalizable,
    check_pca,
    check_svd,
)
from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.errors import InputError
from linalg_core.gram_schmidt import QR, qr
from linalg_core.inverse_power import inverse_power_method
from linalg_core.least_squares import LeastSquares, least_squares
from linalg_core.matrix import Matrix, parse_matrix
from linalg_core.pca import PCA, pca
from linalg_core.power_diagnosis import Outcome, PowerRun
from linalg_core.power_method import power_iterates, power_method
from linalg_core.subspaces import Subspaces, four_subspaces
from linalg_core.svd import SVD, svd

__all__ = [
    "PCA",
    "QR",
    "SVD",
    "Eigen",
    "Eigenspace",
    "InputError",
    "LeastSquares",
    "Matrix",
    "Outcome",
    "PowerRun",
    "Subspaces",
    "Verdict",
    "check_diagonalization",
    "check_least_squares",
    "check_not_diagonalizable",
    "check_pca",
    "check_svd",
    "complete_ratings",
    "eigen",
    "four_subspaces",
    "inverse_power_method",
    "least_squares",
    "parse_matrix",
    "pca",
    "power_iterates",
    "power_method",
    "qr",
    "read_image",
    "read_table",
    "svd",
]

# The file readers bring in Pillow, pandas and Arrow, so each is imported when it is first named.
_READERS = {"read_image": "linalg_core.reading.pictures", "read_table": "linalg_core.tables.reader"}

if TYPE_CHECKING:
    from linalg_core.reading.pictures import read_image
    from linalg_core.tables.reader import read_table
else:

    def __getattr__(name: str) -> object:
        if name not in _READERS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_READERS[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_READERS]
