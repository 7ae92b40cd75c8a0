"""The mathematics of Linalg Explorer, usable on its own in a notebook."""

from linalg_core.applications.completion import complete_ratings
from linalg_core.eigen import eigen
from linalg_core.errors import InputError
from linalg_core.least_squares import least_squares
from linalg_core.matrix import parse_matrix
from linalg_core.pca import pca
from linalg_core.power_method import power_method
from linalg_core.reading.pictures import read_image
from linalg_core.svd import svd
from linalg_core.tables.reader import read_table

__all__ = [
    "InputError",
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
