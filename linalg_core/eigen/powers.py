"""The value of Aᵏ, by repeated squaring. A negative k raises the inverse."""

from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

import numpy as np

from linalg_core.eigen import eigen
from linalg_core.errors import InputError
from linalg_core.exact.elimination import identity, inverse, rank
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Array
from linalg_core.reading.cells import Number

LARGEST_POWER = 10**12 - 1
# Floats end at 10³⁰⁸, which the Fibonacci matrix passes before k = 1500.
ANY_SIZE = Context(prec=28, Emax=MAX_EMAX, Emin=MIN_EMIN)
_LONGEST_EXACT = 80
_CANCELLED = Decimal("1e-9")


def matrix_power(matrix: Matrix, k: int) -> Array:
    """Surds while they are short, and beyond that Decimals, which are read under `ANY_SIZE`."""
    a = matrix.exact
    if k < 0 and not (eigen(matrix).determinant if a is None else rank(a) == len(a)):
        raise InputError("not_invertible")
    if a is None:
        return _decimal_power(np.array(matrix.entries, dtype=object), k, digits=38)
    a = inverse(a) if k < 0 else a
    exact = _exact_power(a, abs(k))
    # Rounding splits an m-fold eigenvalue by its m-th root, and the power magnifies that k times.
    return _decimal_power(a, abs(k), digits=300) if exact is None else exact


def in_powers_of_ten(power: Array) -> tuple[Array, int]:
    """Floats below 10 in size, and the power of ten that they are to be multiplied by."""
    with localcontext(ANY_SIZE):
        entries = [_decimal(entry, 17) for entry in power.flat]
        largest = max(map(abs, entries))
        exponent = largest.adjusted() if largest else 0
        floats = [float(entry.scaleb(-exponent)) for entry in entries]
    return np.reshape(floats, power.shape), exponent


def _exact_power(a: Array, k: int) -> Array | None:
    power = identity(len(a))
    for bit in f"{k:b}":
        power = power @ power @ a if bit == "1" else power @ power
        if max(entry.digits for entry in power.flat) > _LONGEST_EXACT:
            return None
    return power


def _decimal_power(matrix: Array, k: int, digits: int) -> Array:
    power = _rounded_power(matrix, k, digits, float_digits=17)
    with localcontext(ANY_SIZE):
        sizes = np.abs(power)
        is_small = (sizes > 0) & (sizes < _CANCELLED * sizes.max())
        if is_small.any():  # a true entry survives rougher arithmetic, and rounding error does not
            rough = _rounded_power(matrix, k, digits - 10, float_digits=15)
            power[is_small & (10 * np.abs(power - rough) > sizes)] = Decimal(0)
    return power


def _rounded_power(matrix: Array, k: int, digits: int, float_digits: int) -> Array:
    with localcontext(ANY_SIZE, prec=digits):
        a = np.array([[_decimal(entry, float_digits) for entry in row] for row in matrix])
        a = _decimal_inverse(a) if k < 0 else a
        return np.asarray(np.linalg.matrix_power(a, abs(k)) * Decimal(1))


def _decimal_inverse(a: Array) -> Array:
    """By Gauss–Jordan elimination, with the largest entry of each column as its pivot."""
    rows = np.hstack([a, np.eye(len(a), dtype=int).astype(object)])
    for top in range(len(a)):
        source = top + int(np.abs(rows[top:, top]).argmax())
        rows[[top, source]] = rows[[source, top]]
        if not rows[top, top]:
            raise InputError("not_invertible")
        pivot_row = rows[top] / rows[top, top]
        rows -= np.outer(rows[:, top], pivot_row)
        rows[top] = pivot_row
    return rows[:, len(a) :]


def _decimal(number: Number | Decimal, float_digits: int) -> Decimal:
    if isinstance(number, Surd):
        fraction = number.approximation(1024)
        return Decimal(fraction.numerator) / fraction.denominator
    return Decimal(f"{number:.{float_digits - 1}e}")
