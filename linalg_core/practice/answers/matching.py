"""Whether typed numbers are the truth, exactly or sensibly rounded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from linalg_core.checking.written import JUST_UNDER, Written, from_digits
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.practice.answers.numbers import EXACT_SLACK, TypedNumber

# However few its digits, a decimal that is further out than this is not "rounded sensibly".
_MOST_RELATIVE_SLACK = 0.06


@dataclass(frozen=True, eq=False)
class Typed:
    """A list or a vector."""

    numbers: tuple[TypedNumber, ...]

    @property
    def values(self) -> Array:
        values = np.array([complex(number.value) for number in self.numbers])
        return values if values.imag.any() else values.real

    def taken_exactly(self) -> "Typed":
        return Typed(tuple(replace(number, last_place=0) for number in self.numbers))

    def is_near(self, index: int, truth: complex) -> bool:
        """Whether the truth, rounded or cut short, would be written as this number."""
        number, spare = self.numbers[index], EXACT_SLACK * abs(truth)
        if abs(complex(number.value) - truth) > _MOST_RELATIVE_SLACK * abs(truth) + spare:
            return False
        parts = _parts(truth)
        return any(
            (abs(parts - middle) <= reach + spare).all() for middle, reach in _ranges(number)
        )


def as_columns(vectors: Sequence[Typed]) -> Written:
    """Side by side, as `linalg_core.checking` takes them."""
    rows = list(zip(*(vector.numbers for vector in vectors), strict=True))
    return from_digits(
        [[number.value for number in row] for row in rows],
        np.array([[abs(number.last_place) for number in row] for row in rows], dtype=float),
        np.array([[number.places for number in row] for row in rows]),
    )


def _ranges(number: TypedNumber) -> Iterator[tuple[Floats, Floats]]:
    """Middles and half-widths of what was meant: if it was rounded, and if it was cut."""
    written, half = _parts(complex(number.value)), _parts(number.last_place) / 2
    if number.may_be_cut and half.any():  # beside such decimals, 0 is short for 0.00
        half[(written == 0) & (half == 0)] = half[half > 0].min()
    yield written, half
    if number.may_be_cut:
        yield written + np.sign(written) * half * JUST_UNDER, half * JUST_UNDER


def _parts(value: complex) -> Floats:
    """The real part and the imaginary one, since each is rounded by itself."""
    return np.array([value.real, value.imag], dtype=float)
