"""The shifted inverse power method: the power method on (A − sI)⁻¹."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import Eigen, Eigenspace, eigen
from linalg_core.errors import InputError
from linalg_core.exact import elimination
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix, as_vector
from linalg_core.numerics.arrays import Array, Floats, largest_entry
from linalg_core.numerics.tolerances import LAST_DIGITS
from linalg_core.power_method import Forecast, PowerRun
from linalg_core.reading.cells import Number


def inverse_power_method(
    A: ArrayLike, start: ArrayLike, shift: ArrayLike = 0, steps: int = limits.POWER_STEPS
) -> PowerRun:
    """Find the eigenvalue nearest to a shift s, by the power method on (A − sI)⁻¹.

    Parameters
    ----------
    A : array-like of shape (n, n), or text
        The matrix.
    start : array-like of shape (n,), or text
        A non-zero vector.
    shift : float or text, default=0
        The real number s. If it is an eigenvalue, there is no inverse, and InputError is raised.
    steps : int, default=200
        The most steps to take.

    Returns
    -------
    PowerRun
        Its estimates and eigenvalues are those of A, and its rate is |λ₁ − s| / |λ₂ − s|, where
        λ₁ is the nearest eigenvalue and λ₂ the next.

    Examples
    --------
    >>> run = inverse_power_method([[2, 1], [1, 2]], [1, 0], shift=0.5)
    >>> round(float(run.estimates[-1]), 6), round(run.rate, 6)
    (1.0, 0.2)
    """
    s = as_vector(shift, 1).entries[0][0]
    if (run := shifted_run(eigen(A), start, s, steps)) is None:
        raise InputError("shift_is_eigenvalue")
    return run


def shifted_run(
    spectrum: Eigen, start: ArrayLike, shift: Number, steps: int = limits.POWER_STEPS
) -> PowerRun | None:
    """None if the shift is an eigenvalue, or so near one that floats cannot invert A − sI."""
    if (inverse := _scaled_inverse(spectrum, shift)) is None:
        return None
    return _ShiftedForecast(spectrum, start, shift).run(inverse, steps)


def shifted_matrix(matrix: Matrix, shift: Number) -> Array:
    """A − sI, exact if both are."""
    if matrix.exact is not None and isinstance(shift, Surd):
        return elimination.shifted(matrix.exact, shift)
    return matrix.floats - float(shift) * np.eye(matrix.shape[0])


def offset(space: Eigenspace, shift: Number) -> Surd | complex:
    """λ − s, exact if both are."""
    if space.exact_value is not None and isinstance(shift, Surd):
        return space.exact_value - shift
    return space.value - float(shift)


def distance(space: Eigenspace, shift: Number) -> float:
    """|λ − s|."""
    return abs(complex(offset(space, shift)))


def nearest(spaces: Iterable[Eigenspace], shift: Number) -> tuple[Eigenspace, ...]:
    """The eigenvalue nearest to the shift, and any that are just as near."""
    spaces = list(spaces)
    best = spaces[0]
    for space in spaces:
        best = space if _compare(space, best, shift) < 0 else best
    return tuple(space for space in spaces if not _compare(space, best, shift))


def borders(spaces: Iterable[Eigenspace]) -> list[Number]:
    """The shifts at which the nearest eigenvalue changes, from left to right."""
    ahead = sorted(spaces, key=lambda space: (space.value.real, abs(space.value.imag)))
    here, found = ahead[0], []
    while ahead := [space for space in ahead if space.value.real > here.value.real]:
        crossings = [_equidistant(here, space) for space in ahead]
        first = int(np.argmin([float(crossing) for crossing in crossings]))
        here = ahead[first]
        found.append(crossings[first])
    return found


class _ShiftedForecast(Forecast):
    """(A − sI)⁻¹ has the eigenvectors of A, and the eigenvalues 1/(λ − s)."""

    def __init__(self, spectrum: Eigen, start: ArrayLike, shift: Number) -> None:
        self.shift = shift
        super().__init__(spectrum, start)

    def gain(self, space: Eigenspace) -> float:
        return 1 / distance(space, self.shift)

    def strongest(self, spaces: Iterable[Eigenspace]) -> tuple[Eigenspace, ...]:
        return nearest(spaces, self.shift)

    def estimate_scale(self, goal: Eigenspace) -> float:
        """The eigenvalue that is found may well be 0."""
        return max(abs(goal.value), largest_entry(self.A))


def _scaled_inverse(spectrum: Eigen, shift: Number) -> Floats | None:
    """A positive multiple of (A − sI)⁻¹, which has the same iterates and cannot overflow."""
    if any(distance(space, shift) <= _doubt(space, shift) for space in spectrum.spaces):
        return None
    shifted = shifted_matrix(spectrum.matrix, shift).astype(float)
    try:
        inverse = np.linalg.inv(shifted / largest_entry(shifted))
    except np.linalg.LinAlgError:
        return None
    return inverse / largest_entry(inverse) if np.isfinite(inverse).all() else None


def _doubt(space: Eigenspace, shift: Number) -> float:
    """How far rounding may have moved λ − s."""
    is_exact = isinstance(offset(space, shift), Surd)
    return 0.0 if is_exact else LAST_DIGITS * (abs(space.value) + abs(float(shift)))


def _compare(one: Eigenspace, other: Eigenspace, shift: Number) -> int:
    """The sign of |λ − s| − |μ − s|."""
    a, b = offset(one, shift), offset(other, shift)
    if isinstance(a, Surd) and isinstance(b, Surd):
        return (a * a.conjugate() - b * b.conjugate()).sign()
    if one.is_real and other.is_real and (complex(a).real > 0) == (complex(b).real > 0):
        # On one side of s, however far away it is, the order is that of λ and μ.
        return int(np.sign(one.value.real - other.value.real) * np.sign(complex(a).real))
    gap = abs(complex(a)) - abs(complex(b))
    return int(np.sign(gap)) if abs(gap) > _doubt(one, shift) + _doubt(other, shift) else 0


def _equidistant(one: Eigenspace, other: Eigenspace) -> Any:
    """The real s with |λ − s| = |μ − s|: a surd if both are, and else a float."""
    a: Any = one.exact_value
    b: Any = other.exact_value
    if a is None or b is None:
        a, b = one.value, other.value
    return (a.real + b.real) / 2 + (b.imag - a.imag) * (b.imag + a.imag) / (2 * (b.real - a.real))
