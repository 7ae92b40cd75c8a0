"""Built-in pictures and data sets: generated, or from scikit-learn's package."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from linalg_core.applications.drawings import DRAWINGS
from linalg_core.numerics.arrays import Pixels
from linalg_core.reading.pictures import read_image
from linalg_core.tables.selection import Selection

PHOTO_FILES = {"temple": "china.jpg", "flower": "flower.jpg"}


def _packaged(name: str) -> Path:
    # Found by path, because importing scikit-learn costs 0.9 s and 73 MB.
    return Path(str(distribution("scikit-learn").locate_file(f"sklearn/datasets/{name}")))


def _photo(name: str) -> Pixels:
    return read_image(_packaged(f"images/{PHOTO_FILES[name]}").read_bytes())


PICTURES: dict[str, Callable[[], Pixels]] = {
    "temple": lambda: _photo("temple"),
    "flower": lambda: _photo("flower"),
    **{draw.__name__: draw for draw in DRAWINGS},
}
DATA_SETS = ("iris3", "iris", "wine", "digits")
_IRIS = tuple(f"{part} {side} (cm)" for part in ("sepal", "petal") for side in ("length", "width"))
_WINE = (
    "alcohol",
    "malic_acid",
    "ash",
    "alcalinity_of_ash",
    "magnesium",
    "total_phenols",
    "flavanoids",
    "nonflavanoid_phenols",
    "proanthocyanins",
    "color_intensity",
    "hue",
    "od280/od315_of_diluted_wines",
    "proline",
)
_PIXELS = tuple(f"pixel_{row}_{column}" for row in range(8) for column in range(8))
# The file, its lines above the data, its columns, and the names of the classes in its last column.
_FILES = {
    "iris": ("iris.csv", 1, _IRIS, ("setosa", "versicolor", "virginica")),
    "wine": ("wine_data.csv", 1, _WINE, tuple("012")),
    "digits": ("digits.csv.gz", 0, _PIXELS, tuple("0123456789")),
}


@cache
def data_set(name: str) -> Selection:
    if name == "iris3":
        iris = data_set("iris")
        return replace(iris, values=iris.values[:, :3], columns=iris.columns[:3])
    file, skipped, columns, classes = _FILES[name]
    rows = np.loadtxt(_packaged(f"data/{file}"), delimiter=",", skiprows=skipped)
    labels = tuple(classes[int(target)] for target in rows[:, -1])
    return Selection(rows[:, :-1].copy(), columns, labels, np.arange(len(labels)) + 1, ())
