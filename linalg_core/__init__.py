"""The mathematics of Linalg Explorer, usable on its own in a notebook."""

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
from linalg_core.least_squares import LeastSquares, least_squares
from linalg_core.matrix import Matrix, parse_matrix
from linalg_core.pca import PCA, pca
from linalg_core.power_method import Outcome, PowerRun, power_method
from linalg_core.svd import SVD, svd

__all__ = [
    "PCA",
    "SVD",
    "Eigen",
    "Eigenspace",
    "InputError",
    "LeastSquares",
    "Matrix",
    "Outcome",
    "PowerRun",
    "Verdict",
    "check_diagonalization",
    "check_least_squares",
    "check_not_diagonalizable",
    "check_pca",
    "check_svd",
    "complete_ratings",
    "eigen",
    "least_squares",
    "parse_matrix",
    "pca",
    "power_method",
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
