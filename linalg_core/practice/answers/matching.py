"""Whether typed numbers are the truth, exactly or sensibly rounded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from linalg_core.numerics.arrays import Array, Floats, largest_entry
from linalg_core.practice.answers.numbers import EXACT_SLACK, JUST_UNDER, TypedNumber

# However few its digits, a decimal that is further out than this is not "rounded sensibly".
_MOST_RELATIVE_SLACK = 0.06
# Room for the floats in which exact directions are compared.
_DIRECTION_SLACK = 1e-10
# An axis this far below the longest comes from dependent columns, and is only rounding.
_SHORTEST_AXIS = 1e-15
_MOST_ROUNDS = 200


@dataclass(frozen=True, eq=False)
class Typed:
    """A list or a vector. `noise` is how far off a computer's own decimals may be."""

    numbers: tuple[TypedNumber, ...]

    @property
    def values(self) -> Array:
        values = np.array([complex(number.value) for number in self.numbers])
        return values if values.imag.any() else values.real

    @property
    def is_rounded(self) -> bool:
        return any(number.last_place for number in self.numbers)

    def taken_exactly(self) -> "Typed":
        return Typed(tuple(replace(number, last_place=0) for number in self.numbers))

    def is_near(self, index: int, truth: complex, noise: float = 0.0) -> bool:
        one = Typed((self.numbers[index],))
        spare = EXACT_SLACK * abs(truth) + (noise if one.is_rounded else 0)
        if abs(one.values[0] - truth) > _MOST_RELATIVE_SLACK * abs(truth) + spare:
            return False
        parts = _parts(np.array([truth]))
        return any((abs(parts - middle) <= reach + spare).all() for middle, reach in one._ranges())

    def lies_in(self, basis: Array, noise: float = 0.0) -> bool:
        """Whether some vector in the span of the columns would be written as this one."""
        scale = largest_entry(self.values)
        spare = _DIRECTION_SLACK + (noise if self.is_rounded else 0)
        directions = np.hstack([_parts(basis), _parts(1j * basis)])
        for middle, reach in self._ranges():
            allowed = np.minimum(JUST_UNDER * reach / scale, _MOST_RELATIVE_SLACK) + spare
            if _comes_within_one(directions / allowed[:, None], middle / scale / allowed):
                return True
        return False

    def _ranges(self) -> Iterator[tuple[Floats, Floats]]:
        """Middles and half-widths of what was meant: if all was rounded, and if all was cut."""
        written = _parts(self.values)
        half = _parts(np.array([number.last_place for number in self.numbers])) / 2
        cut = np.tile([number.may_be_cut for number in self.numbers], 2)
        if cut.any() and half.any():  # among such decimals, 0 is short for 0.00
            half[(written == 0) & (half == 0)] = half[half > 0].min()
        yield written, half
        if cut.any():
            yield written + cut * np.sign(written) * half * JUST_UNDER, half * JUST_UNDER


def _parts(values: Array) -> Floats:
    """The real parts above the imaginary ones, since each is rounded by itself."""
    return np.concatenate([values.real, values.imag]).astype(float)


def _comes_within_one(directions: Floats, target: Floats) -> bool:
    """Whether a combination of the columns misses no entry of the target by more than 1.

    Lawson's method: least squares again and again, with more weight on the entries missed most.
    """
    axes, sizes, _ = np.linalg.svd(directions, full_matrices=False)
    axes = axes[:, sizes > _SHORTEST_AXIS * sizes[0]]
    target = target - axes @ (axes.T @ target)
    weights = np.full(len(target), 1 / len(target))
    for _ in range(_MOST_ROUNDS):
        root = np.sqrt(weights)
        gaps = abs(target - axes @ np.linalg.lstsq(axes * root[:, None], target * root)[0])
        if gaps.max() <= 1:
            return True
        if weights @ gaps**2 > 1:  # even the best mean square is too large
            return False
        weights = weights * gaps / (weights @ gaps)
    return False
