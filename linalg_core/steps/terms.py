"""The formulas of a worked solution: trees that keep their values, so that each can be checked."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import isqrt
from typing import Any, Literal

import numpy as np

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.exact.elimination import RowOperation, content
from linalg_core.exact.polynomial import Polynomial
from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array, length

Operator = Literal["+", "-", "*", "/", "^", "sqrt", "det", "norm", "frobenius", "transpose"]


@dataclass(frozen=True, eq=False)
class Named:
    """A symbol, in LaTeX, and what it stands for."""

    symbol: str
    meaning: Term


@dataclass(frozen=True, eq=False)
class InLambda:
    """A polynomial in λ. On a diagonal it is written from the constant up, as in 2 − λ."""

    coefficients: Polynomial
    ascending: bool = False


@dataclass(frozen=True, eq=False)
class Operation:
    operator: Operator
    operands: tuple[Term, ...]


# An array is a column or a matrix whose entries are terms.
Term = Surd | complex | float | int | Array | Named | InLambda | Operation


@dataclass(frozen=True, eq=False)
class Equation:
    sides: tuple[Term, ...]
    places: int = 0
    """The fewest decimals that keep it true, where rounding errors grow."""


@dataclass(frozen=True, eq=False)
class Reduction:
    """A matrix, and each stage of its row reduction. No operations means "by row reduction"."""

    start: Equation
    stages: tuple[tuple[list[RowOperation], Array], ...]
    augmented: bool = False


@dataclass(frozen=True, eq=False)
class Step:
    reason: str
    """The code of its one line of explanation, which may quote `values`.

    A code with a dot in it names its own catalogue; the others are in steps.toml.
    """
    formulas: tuple[Equation | Reduction, ...]
    values: Mapping[str, Term] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Solution:
    steps: tuple[Step, ...]
    in_decimals: bool
    """Whether to write 2.5 rather than 5/2, as the problem did."""


def step(reason: str, *formulas: Equation | Reduction, **values: Term) -> Step:
    return Step(reason, formulas, values)


def equal(*sides: Term) -> Equation:
    return Equation(sides)


def defined(name: Named) -> Equation:
    return equal(name, name.meaning)


def apply(operator: Operator, *operands: Term) -> Term:
    """A sum or product of one term is that term."""
    if len(operands) == 1 and operator in ("+", "*"):
        return operands[0]
    return Operation(operator, operands)


def times(*factors: Term) -> Term:
    return apply("*", *factors)


def transposed(matrix: Term) -> Term:
    return apply("transpose", matrix)


def identity(size: int) -> Named:
    return Named("I", np.eye(size, dtype=int).astype(object))


def grid(rows: Iterable[Iterable[Any]]) -> Array:
    return np.array([list(row) for row in rows], dtype=object)


def diagonal(entries: Iterable[Any], shape: tuple[int, int]) -> Array:
    matrix = np.zeros(shape, dtype=object)
    for index, entry in zip(range(min(shape)), entries, strict=False):
        matrix[index, index] = entry
    return matrix


def root(square: Surd | float) -> Surd | float:
    exact = square.sqrt() if isinstance(square, Surd) else None
    return max(float(square), 0.0) ** 0.5 if exact is None else exact


def in_floats(array: Array) -> Array:
    values = array.astype(complex)
    return values if values.imag.any() else values.real


def product(left: Array, right: Array) -> Array:
    """Exact if both are."""
    exact = all(isinstance(entry, Surd) for entry in (*left.flat, *right.flat))
    return np.asarray(left @ right if exact else in_floats(left) @ in_floats(right))


def normalised(vector: Array) -> tuple[Term, Array]:
    """The unit vector as it is written, such as (1/√2)(1, 1), and its entries one by one."""
    if vector.dtype != object:
        return vector / length(vector), vector / length(vector)
    vector = vector * Surd(1 / content(vector))
    square = sum((entry * entry.conjugate() for entry in vector), Surd())
    if square.approximation() > sys.float_info.max:  # no float holds the square, so scale first
        return normalised(in_floats(vector / Surd(isqrt(int(square.approximation())))))
    size = root(square)
    entries = vector * size.inverse() if isinstance(size, Surd) else in_floats(vector) / size
    if square == 1:
        return vector, entries
    simple = isinstance(size, Surd) and len(size.terms) == 1
    return times(apply("/", 1, size if simple else apply("sqrt", square)), vector), entries


def check_size(*sides: int) -> None:
    if max(sides) > limits.STEPS_SIDE:
        raise InputError("too_large_for_steps", limit=limits.STEPS_SIDE)
