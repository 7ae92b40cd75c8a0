"""The first steps of the power method and of its shifted inverse, as worked by hand."""

import numpy as np
from numpy.typing import ArrayLike

from linalg_core.eigen import Eigen
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.inverse_power import nearest, shifted_matrix, shifted_run
from linalg_core.matrix import Matrix, as_square, as_vector
from linalg_core.numerics.arrays import Array, largest_entry, length, unit
from linalg_core.steps.eigen import shown_vectors
from linalg_core.steps.terms import (
    Named,
    Solution,
    Step,
    apply,
    check_size,
    defined,
    equal,
    identity,
    in_floats,
    normalised,
    product,
    step,
    times,
    transposed,
)

_STEPS_WRITTEN = 4
# Longer exact entries say less than decimals, and their products can overflow a float.
_MOST_DIGITS = 14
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
        top, bottom, x = y @ image, y @ y, normalised(y)[1]
        lines = [
            equal(
                Named(f"x_{k}", x),
                apply("/", name, apply("norm", name)),
                in_floats(x),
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


def inverse_power_steps(spectrum: Eigen, start: Matrix, cell: Matrix) -> Solution:
    """Invert A − sI once, then multiply by it and drop common factors. `cell` holds s."""
    matrix, shift = spectrum.matrix, cell.entries[0][0]
    check_size(*matrix.shape)
    a, entries = Named("A", matrix.numbers), shifted_matrix(matrix, shift)
    shifted = apply("-", a, times(Named("s", shift), identity(len(entries))))
    steps = [step("power_method.steps.shift", equal(shifted, entries), s=Named("s", shift))]
    if shifted_run(spectrum, start, shift, 0):
        if np.isfinite(inverse := _inverse(entries)).all():
            b = Named("B", elimination.inverse(entries) if _is_short(entries) else inverse)
            found = equal(b, apply("^", shifted, -1), b.meaning)
            steps.append(step("power_method.steps.invert", found))
            steps += _inverse_iterations(a, b, start.numbers[0])
    else:
        v = Named("v", shown_vectors(nearest(spectrum.spaces, shift)[0])[0])
        steps.append(step("power_method.steps.singular", defined(v)))
    return Solution(tuple(steps), matrix.in_decimals or cell.in_decimals)


def _is_short(entries: Array) -> bool:
    return entries.dtype == object and all(entry.digits <= _MOST_DIGITS for entry in entries.flat)


def _inverse(entries: Array) -> Array:
    """In floats. Near an eigenvalue, only exact elimination gets all the printed digits right."""
    rough = np.linalg.inv(in_floats(entries))
    is_rational = entries.dtype == object and all(entry.is_rational for entry in entries.flat)
    if is_rational and largest_entry(rough) < _LONGEST:
        return in_floats(elimination.inverse(entries))
    return rough


def _inverse_iterations(a: Named, b: Named, y: Array) -> list[Step]:
    steps, y = [], y if _is_short(y) else unit(in_floats(y))
    for k in range(1, _STEPS_WRITTEN):
        before, image = Named(f"y_{k - 1}", y), product(np.asarray(b.meaning), y)
        image = image if _is_short(image) else in_floats(image)
        factor = Surd(elimination.content(image)) if image.dtype == object else length(image)
        y = image / factor
        name = Named(f"y_{k}", y)
        quotient = apply("/", times(transposed(name), a, name), times(transposed(name), name))
        top, bottom = product(y, product(np.asarray(a.meaning), y)).item(), y @ y
        lines = [
            equal(times(b, before), times(b.meaning, before.meaning), times(factor, y)),
            defined(name),
            equal(quotient, apply("/", top, bottom), float(top / bottom)),
        ]
        steps.append(step(f"power_method.steps.{'first' if k == 1 else 'next'}", *lines))
    return steps
