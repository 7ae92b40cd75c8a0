"""Built-in pictures and data sets: generated, or from scikit-learn's package."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from linalg_core.arrays import Pixels
from linalg_core.reading.pictures import read_image
from linalg_core.tables.selection import Selection

_HEIGHT, _WIDTH = 320, 480
PHOTO_FILES = {"temple": "china.jpg", "flower": "flower.jpg"}


def _photo(name: str) -> Pixels:
    # Found by path, because importing scikit-learn costs 0.9 s and 73 MB.
    path = distribution("scikit-learn").locate_file(f"sklearn/datasets/images/{PHOTO_FILES[name]}")
    return read_image(Path(str(path)).read_bytes())


def _tartan() -> Pixels:
    """Each pixel is its row's thread plus its column's, so each channel has rank 2."""
    navy, green, red, gold = (10, 20, 55), (10, 65, 35), (100, 15, 20), (120, 105, 30)
    half = [navy] * 22 + [gold] * 3 + [green] * 24 + [navy] * 6 + [red] * 25
    threads = np.array(half + half[::-1], dtype=np.uint8)
    rows, columns = (threads[np.arange(size) % len(threads)] for size in (_HEIGHT, _WIDTH))
    return np.asarray(rows[:, None] + columns[None, :])


def _flag(degrees: float) -> Pixels:
    """A Nordic cross. Upright, it has only two kinds of row."""
    y, x = np.mgrid[:_HEIGHT, :_WIDTH] - np.array([_HEIGHT - 1, _WIDTH - 1])[:, None, None] / 2
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    on_cross = (np.abs(cos * x + sin * y + 60) < 32) | (np.abs(cos * y - sin * x) < 32)
    return np.where(on_cross[..., None], (254, 204, 2), (0, 106, 167)).astype(np.uint8)


def _flag_with_ring() -> Pixels:
    """A thin ring holds little energy, and it is spread over many small singular values."""
    y, x = np.mgrid[:_HEIGHT, :_WIDTH]
    flag = _flag(0)
    flag[np.abs(np.hypot(x - 345, y - 68) - 48) < 0.8] = (120, 190, 230)
    return flag


def _noise() -> Pixels:
    return np.random.default_rng(0).integers(0, 256, (_HEIGHT, _WIDTH, 3), dtype=np.uint8)


PICTURES: dict[str, Callable[[], Pixels]] = {
    "temple": lambda: _photo("temple"),
    "flower": lambda: _photo("flower"),
    "tartan": _tartan,
    "flag": lambda: _flag(0),
    "turned_flag": lambda: _flag(30),
    "ring": _flag_with_ring,
    "noise": _noise,
}
DATA_SETS = ("iris", "wine", "digits")


@cache
def data_set(name: str) -> Selection:
    from sklearn import datasets

    bunch = getattr(datasets, f"load_{name}")()
    labels = tuple(
        str(bunch.target_names[target]).removeprefix("class_") for target in bunch.target
    )
    return Selection(bunch.data, tuple(bunch.feature_names), labels, np.arange(len(labels)) + 1, ())
