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


def _photo(name: str) -> Pixels:
    # Found by path, because importing scikit-learn costs 0.9 s and 73 MB.
    path = distribution("scikit-learn").locate_file(f"sklearn/datasets/images/{PHOTO_FILES[name]}")
    return read_image(Path(str(path)).read_bytes())


PICTURES: dict[str, Callable[[], Pixels]] = {
    "temple": lambda: _photo("temple"),
    "flower": lambda: _photo("flower"),
    **{draw.__name__: draw for draw in DRAWINGS},
}
DATA_SETS = ("iris3", "iris", "wine", "digits")


@cache
def data_set(name: str) -> Selection:
    from sklearn import datasets

    if name == "iris3":
        iris = data_set("iris")
        return replace(iris, values=iris.values[:, :3], columns=iris.columns[:3])
    bunch = getattr(datasets, f"load_{name}")()
    labels = tuple(
        str(bunch.target_names[target]).removeprefix("class_") for target in bunch.target
    )
    return Selection(bunch.data, tuple(bunch.feature_names), labels, np.arange(len(labels)) + 1, ())
