"""The first steps of the power method, as worked by hand."""

from numpy.typing import ArrayLike

from linalg_core.matrix import as_square, as_vector
from linalg_core.numerics.arrays import length
from linalg_core.steps.terms import (
    Named,
    Solution,
    apply,
    check_size,
    equal,
    in_floats,
    normalised,
    product,
    step,
    times,
    transposed,
)

_STEPS_WRITTEN = 4
# Nothing rescales y, so the steps end well before its square leaves the range of a float.
_SHORTEST, _LONGEST = 1e-40, 1e40


def power_steps(A: ArrayLike, start: ArrayLike) -> Solution:
    """By hand it is easier not to rescale: the direction and the estimate are the same."""
    matrix = as_square(A)
    check_size(*matrix.shape)
    a, y, steps = Named("A", matrix.numbers), as_vector(start, matrix.shape[0]).numbers[0], []
    if matrix.exact is None or y.dtype != object:
        y = normalised(in_floats(y))[1]
    for k in range(_STEPS_WRITTEN):
        image = product(matrix.numbers, y)
        name, following = Named(f"y_{k}", y), Named(f"y_{k + 1}", image)
        quotient = apply("/", times(transposed(name), following), times(transposed(name), name))
        top, bottom, unit = y @ image, y @ y, normalised(y)[1]
        lines = [
            equal(
                Named(f"x_{k}", unit),
                apply("/", name, apply("norm", name)),
                in_floats(unit),
            ),
            equal(following, times(a, name), times(matrix.numbers, y), image),
            equal(quotient, apply("/", top, bottom), float(top / bottom)),
        ]
        steps.append(step("power_first" if k == 0 else "power_next", *lines))
        if not image.any():
            steps.append(step("power_vanished"))
        if not image.any() or not _SHORTEST < length(in_floats(image)) < _LONGEST:
            break
        y = image
    return Solution(tuple(steps), matrix.in_decimals)
