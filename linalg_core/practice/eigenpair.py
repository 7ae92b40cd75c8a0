"""Is this eigenpair the same answer as ours, and if not, where does it fail?"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from linalg_core.eigen.result import Eigen, Eigenspace, real_if_possible
from linalg_core.numerics.arrays import Array, largest_entry, length, without_noise
from linalg_core.numerics.tolerances import NOISE
from linalg_core.practice.answers.boxes import Boxes, columns, one_number
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.unclear import Unclear

VALUE_BOX = one_number("λ")


class Finding(StrEnum):
    SAME_LINE = "same_line"
    SAME_SPACE = "same_space"
    ZERO_VECTOR = "zero_vector"
    WRONG_VALUE = "wrong_value"
    WRONG_VECTOR = "wrong_vector"
    LEFT_VECTOR = "left_vector"
    NUMPY_ROW = "numpy_row"
    BOTH_WRONG = "both_wrong"


@dataclass(frozen=True, eq=False)
class EigenpairCheck:
    value: Typed
    vector: Typed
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


def vector_boxes(result: Eigen) -> Boxes:
    return columns(result.matrix.shape[0], "v")


def check_eigenpair(result: Eigen, value_text: str, vector_text: str) -> EigenpairCheck:
    """Any sign, scale or basis is right, and so is a sensibly rounded decimal."""
    if not value_text.strip():
        raise Unclear("empty_box", label="λ")
    if not vector_text.strip():
        raise Unclear("empty_entry", entry=1)
    (value,), (vector,) = VALUE_BOX.read(value_text), vector_boxes(result).read(vector_text)
    a = result.matrix.floats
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
        finding = _slip(a, by_value[0], vector)
    else:
        finding = Finding.BOTH_WRONG
    space = next(iter(both or by_vector or by_value), None)
    image = without_noise(a @ v, scale * length(v))
    return EigenpairCheck(value, vector, finding, space, image, typed * v)


def _noise(space: Eigenspace) -> float:
    """How far off NumPy's own answer may be: rounding splits a Jordan chain of m by ε^(1/m)."""
    return float(NOISE ** (1 / (space.multiplicity - space.dimension + 1)))


def _slip(a: Array, space: Eigenspace, vector: Typed) -> Finding:
    """Why a vector does not go with a true eigenvalue, where that can be told."""
    left_vectors = np.linalg.svd(a - space.value * np.eye(len(a)))[0][:, -space.dimension :].conj()
    if vector.lies_in(left_vectors, _noise(space)):
        return Finding.LEFT_VECTOR
    # A row such as (1, 0) is far more often a guess than a copy from NumPy.
    if vector.is_rounded:
        for row in np.linalg.eig(a).eigenvectors:
            if all(vector.is_near(index, entry, _noise(space)) for index, entry in enumerate(row)):
                return Finding.NUMPY_ROW
    return Finding.WRONG_VECTOR
