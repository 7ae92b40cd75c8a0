"""Pictures made by a rule. Their source is shown to students, so it needs only NumPy."""

import numpy as np


def tartan(height: int = 320, width: int = 480) -> np.ndarray:
    """Each pixel is its row's thread plus its column's, so each channel has rank 2."""
    navy, green, red, gold = (10, 20, 55), (10, 65, 35), (100, 15, 20), (120, 105, 30)
    half = [navy] * 22 + [gold] * 3 + [green] * 24 + [navy] * 6 + [red] * 25
    threads = np.array(half + half[::-1], dtype=np.uint8)
    rows, columns = (threads[np.arange(size) % len(threads)] for size in (height, width))
    return np.asarray(rows[:, None] + columns[None, :])


def flag(degrees: float = 0, height: int = 320, width: int = 480) -> np.ndarray:
    """A Nordic cross. Upright, it has only two kinds of row."""
    y, x = np.mgrid[:height, :width] - np.array([height - 1, width - 1])[:, None, None] / 2
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    on_cross = (np.abs(cos * x + sin * y + 60) < 32) | (np.abs(cos * y - sin * x) < 32)
    return np.where(on_cross[..., None], (254, 204, 2), (0, 106, 167)).astype(np.uint8)


def turned_flag() -> np.ndarray:
    return flag(degrees=30)


def ring() -> np.ndarray:
    """A thin ring holds little energy, and it is spread over many small singular values."""
    picture = flag()
    y, x = np.indices(picture.shape[:2])
    picture[np.abs(np.hypot(x - 345, y - 68) - 48) < 0.8] = (120, 190, 230)
    return picture


def noise(height: int = 320, width: int = 480) -> np.ndarray:
    return np.random.default_rng(0).integers(0, 256, (height, width, 3), dtype=np.uint8)


DRAWINGS = (tartan, flag, turned_flag, ring, noise)
