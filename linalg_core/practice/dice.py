"""Random choices that depend on a seed alone, whatever the version of Python or NumPy."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import TypeVar

import numpy as np

from linalg_core.numerics.arrays import Array, is_triangular

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._state = seed.encode()

    def whole(self, low: int, high: int) -> int:
        self._state = hashlib.sha256(self._state).digest()
        return low + int.from_bytes(self._state[:8]) % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.whole(0, len(left) - 1)) for _ in range(len(left))]

    def distinct(self, many: int, low: int, high: int) -> list[int]:
        """In descending order."""
        left = list(range(low, high + 1))
        return sorted((left.pop(self.whole(0, len(left) - 1)) for _ in range(many)), reverse=True)

    def matrix(self, rows: int, columns: int, low: int, high: int) -> Array:
        return np.array([[self.whole(low, high) for _ in range(columns)] for _ in range(rows)])

    def symmetric(self, size: int, low: int, high: int) -> Array:
        upper = np.triu(self.matrix(size, size, low, high))
        return np.asarray(upper + np.triu(upper, 1).T)

    def with_eigenvalues(self, values: Sequence[int], largest: int) -> Array:
        return self.similar_to(np.diag(values), largest)

    def similar_to(self, start: Array, largest: int) -> Array:
        """A full matrix of small whole numbers, made from `start` by shears."""
        one = np.eye(len(start), dtype=int)

        def sheared() -> Array:
            matrix = start
            for _ in range(2 * len(start)):
                row, column = self.distinct(2, 0, len(start) - 1)[:: self.pick((1, -1))]
                shear = np.outer(one[row], one[column]) * self.pick((1, -1))
                matrix = (one + shear) @ matrix @ (one - shear)
            return matrix

        # Some spectra have no such matrix with entries this small, so the bound gives way slowly.
        tries = count()
        return until(sheared, lambda m: abs(m).max() <= largest + next(tries) // 60 and is_full(m))


def until(make: Callable[[], T], is_tidy: Callable[[T], object]) -> T:
    """`is_tidy` must use whole numbers only, so that every machine makes the same choice."""
    while not is_tidy(made := make()):
        pass
    return made


def is_full(matrix: Array) -> bool:
    """Not triangular, where the eigenvalues could be read off."""
    return not is_triangular(matrix)
