"""The power method. The code that says how a run ended, and why, is in `power_diagnosis`."""

from collections.abc import Iterator

from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.eigen import eigen
from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats, as_floats, flat_floats, length
from linalg_core.power_diagnosis import TOLERANCE, Diagnosis, Outcome, PowerRun

__all__ = ["TOLERANCE", "Forecast", "Outcome", "PowerRun", "power_iterates", "power_method"]


def power_iterates(A: ArrayLike, x: ArrayLike) -> Iterator[Floats]:
    """Run the power method as a textbook writes it: rescale, multiply, repeat.

    Parameters
    ----------
    A : array-like of shape (n, n)
        The matrix. With the inverse of A − sI, this is the shifted inverse power method.
    x : array-like of shape (n,)
        The start, which must not be zero.

    Returns
    -------
    iterator of ndarray of shape (n,)
        The unit vectors x₀, x₁, x₂, ... It ends only if Ax becomes zero, so take as many as you
        need with `next` or `itertools.islice`.

    Examples
    --------
    >>> from itertools import islice
    >>> from linalg_core import power_iterates
    >>> for x in islice(power_iterates([[2, 1], [1, 2]], [1, 0]), 4):
    ...     print(x.round(3))
    [1. 0.]
    [0.894 0.447]
    [0.781 0.625]
    [0.733 0.68 ]
    """
    A, x = _checked(A, x)
    while x.any():
        x = x / length(x)
        yield x
        x = A @ x


def power_method(A: ArrayLike, start: ArrayLike, steps: int = limits.POWER_STEPS) -> PowerRun:
    """Repeat x ← Ax/‖Ax‖ until x and its eigenvalue estimate settle, and say how the run ended.

    This is the loop of `power_iterates`, judged against the true eigenvalues. Rounding is kept
    from adding a component that the start does not have, so the run goes as it would on paper.

    Parameters
    ----------
    A : array-like of shape (n, n), or str
        A real matrix, or text that `parse_matrix` reads.
    start : array-like of shape (n,), or str
        The first vector, which must not be zero.
    steps : int, default=200
        The most steps to take.

    Returns
    -------
    PowerRun
        Every iterate, its eigenvalue estimate, the rate of convergence and the outcome.

    Examples
    --------
    >>> from linalg_core import power_method
    >>> run = power_method([[2, 1], [1, 2]], start=[1, 0])
    >>> print(run.outcome, run.estimates[-1].round(6), run.iterates[-1].round(3))
    converged 3.0 [0.707 0.707]
    """
    spectrum = eigen(A)
    return Forecast(spectrum, start).run(spectrum.matrix.floats, steps)


class Forecast(Diagnosis):
    """A diagnosis that runs the plain loop on A, or on a matrix with the same eigenvectors."""

    def run(self, matrix: Floats, steps: int) -> PowerRun:
        return self.follow(power_iterates(self.confined(matrix), self.start), matrix, steps)


def _checked(A: ArrayLike, x: ArrayLike) -> tuple[Floats, Floats]:
    matrix, vector = as_floats(A), flat_floats(x)
    rows, columns = matrix.shape
    if rows != columns:
        raise InputError("not_square", rows=rows, columns=columns)
    if len(vector) != rows:
        raise InputError("vector_length", expected=rows, found=len(vector))
    if not vector.any():
        raise InputError("zero_vector")
    return matrix, vector
