"""Is this eigenpair the same answer as ours, and if not, where does it fail?"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from linalg_core.answers import Typed, read_numbers
from linalg_core.arrays import EPSILON, Array, largest_entry, length, unit, without_noise
from linalg_core.eigen.result import Eigen, Eigenspace, real_if_possible
from linalg_core.errors import InputError


class Finding(StrEnum):
    SAME_LINE = "same_line"
    SAME_SPACE = "same_space"
    ZERO_VECTOR = "zero_vector"
    WRONG_VALUE = "wrong_value"
    WRONG_VECTOR = "wrong_vector"
    LEFT_VECTOR = "left_vector"
    BOTH_WRONG = "both_wrong"


@dataclass(frozen=True, eq=False)
class EigenpairCheck:
    finding: Finding
    space: Eigenspace | None
    """The eigenspace that the answer, or its right half, belongs to."""
    image: Array
    """Av."""
    multiple: Array
    """λv."""

    @property
    def is_right(self) -> bool:
        return self.finding in (Finding.SAME_LINE, Finding.SAME_SPACE)

    @property
    def worst_row(self) -> int:
        """Where Av and λv differ most, counting from 1."""
        return int(np.abs(self.image - self.multiple).argmax()) + 1


def check_eigenpair(result: Eigen, value_text: str, vector_text: str) -> EigenpairCheck:
    """Any sign, scale or basis is right, and so is a sensibly rounded decimal."""
    value, vector, a = read_numbers(value_text), read_numbers(vector_text), result.matrix.floats
    if len(value.values) != 1:
        raise InputError("one_number", found=len(value.values))
    if len(vector.values) != len(a):
        raise InputError("vector_length", expected=len(a), found=len(vector.values))
    typed, v = real_if_possible(value.values[0]), vector.values
    scale = largest_entry(a)
    by_value = [s for s in result.spaces if value.is_near(0, s.value, scale * _noise(s))]
    by_vector = [s for s in result.spaces if vector.lies_in(s.basis, _noise(s))]
    both = [space for space in by_value if space in by_vector]
    if not v.any():
        finding = Finding.ZERO_VECTOR
    elif both:
        finding = Finding.SAME_LINE if both[0].dimension == 1 else Finding.SAME_SPACE
    elif by_vector:
        finding = Finding.WRONG_VALUE
    elif by_value:
        is_left = _is_eigenvector(a.T, by_value[0].value, vector)
        finding = Finding.LEFT_VECTOR if is_left else Finding.WRONG_VECTOR
    else:
        finding = Finding.BOTH_WRONG
    space = next(iter(both or by_vector or by_value), None)
    return EigenpairCheck(finding, space, without_noise(a @ v, scale * length(v)), typed * v)


def _noise(space: Eigenspace) -> float:
    """How far off NumPy's own answer may be: rounding splits a Jordan chain of m by ε^(1/m)."""
    return float((64 * EPSILON) ** (1 / (space.multiplicity - space.dimension + 1)))


def _is_eigenvector(a: Array, value: complex, vector: Typed) -> bool:
    direction = unit(vector.values)
    return length(a @ direction - value * direction) <= 2e-3 * largest_entry(a)
