"""A matrix that remembers its exact entries and how they were written."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.exact.elimination import content
from linalg_core.exact.surd import Exact, Surd, as_surd, field_basis
from linalg_core.numerics.arrays import Array, Floats, as_floats, flat_floats
from linalg_core.reading.cells import Number, parse_cell
from linalg_core.reading.layouts import split_matrix
from linalg_core.reading.typography import plain

BLANK = "?"


@dataclass(frozen=True)
class Matrix:
    """A matrix that remembers its exact entries and their spelling. `parse_matrix` makes one.

    Attributes
    ----------
    cells : tuple of tuple of str
        The entries as they were written, row by row.
    entries : tuple of tuple of Surd or float
        Their values. A Surd is an exact number made of fractions and square roots.

    Examples
    --------
    >>> from linalg_core import parse_matrix
    >>> A = parse_matrix("[[1/3, 2], [0, 1]]")
    >>> A.shape, A.text
    ((2, 2), '1/3,2;0,1')
    >>> print(A.entries[0][0] + A.entries[0][1])
    7/3
    """

    cells: tuple[tuple[str, ...], ...]
    entries: tuple[tuple[Number, ...], ...]

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return len(self.cells), len(self.cells[0])

    @cached_property
    def text(self) -> str:
        """The form used in links, which `parse_matrix` reads back."""
        return ";".join(",".join(row) for row in self.cells)

    @property
    def in_decimals(self) -> bool:
        """Whether its author writes 0.5 rather than 1/2."""
        return "." in self.text and "/" not in self.text

    @cached_property
    def floats(self) -> Floats:
        """The entries as an array of floats."""
        return np.array([[float(entry) for entry in row] for row in self.entries])

    @cached_property
    def exact(self) -> Array | None:
        """The entries as an array of surds, or None if one is inexact or exact work is slow."""
        numbers = [entry for row in self.entries for entry in row if isinstance(entry, Surd)]
        if len(numbers) < math.prod(self.shape) or min(self.shape) > limits.EXACT_RATIONAL_SIDE:
            return None
        side, field = min(self.shape), len(field_basis(numbers))
        if field > 2**limits.EXACT_INDEPENDENT_ROOTS or (
            field > 1 and side > limits.EXACT_ROOTS_SIDE
        ):
            return None
        if side * field * digit_span(numbers) > limits.EXACT_WORK:
            return None
        return np.array(self.entries, dtype=object)

    @property
    def numbers(self) -> Array:
        """The array `exact` if there is one, and otherwise `floats`."""
        return self.floats if self.exact is None else self.exact

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        return np.array(self.floats, dtype=dtype)

    def __repr__(self) -> str:
        return f"parse_matrix({self.text!r})"


def digit_span(numbers: Iterable[Surd]) -> int:
    """Digits of the longest entry once a common factor has made them all whole."""
    numbers = list(numbers)
    scale = 1 / Surd(content(numbers))
    return max(1, *((number * scale).digits for number in numbers))


def parse_matrix(text: str, *, blanks: bool = False) -> Matrix:
    """Read a matrix from text, keeping fractions and square roots exact.

    Parameters
    ----------
    text : str
        Rows such as `2,1;1,2`, or a matrix as Python, NumPy, MATLAB, Wolfram, LaTeX or Excel
        writes it. It may have up to 50 rows and 50 columns.
    blanks : bool, default=False
        Whether an empty cell or a question mark is allowed. It becomes NaN.

    Returns
    -------
    Matrix
        It can be passed wherever a matrix is expected, and to `numpy.asarray`.

    Examples
    --------
    >>> from linalg_core import parse_matrix
    >>> parse_matrix("[1/2 sqrt(2); 0 3]").floats.round(3).tolist()
    [[0.5, 1.414], [0.0, 3.0]]
    """
    return matrix_from_cells(split_matrix(text), blanks=blanks)


def matrix_from_cells(rows: Sequence[Sequence[str]], *, blanks: bool = False) -> Matrix:
    """With `blanks`, an empty cell or a question mark is NaN."""
    if not any(rows):
        raise InputError("empty")
    height, width = len(rows), len(rows[0])
    if max(height, width) > limits.MATRIX_SIDE:
        raise InputError("matrix_too_large", rows=height, columns=width, limit=limits.MATRIX_SIDE)
    for index, row in enumerate(rows, 1):
        if len(row) != width:
            _refuse_words([rows[0], row])
            raise InputError("ragged", row=index, found=len(row), expected=width)
    exact_roots = min(height, width) <= limits.EXACT_RATIONAL_SIDE and height * width <= 200

    def read(text: str, row: int, column: int) -> tuple[str, Number]:
        if blanks and text.strip().lower() in ("", BLANK, "nan"):
            return BLANK, math.nan
        try:
            value = parse_cell(text, exact_roots=exact_roots)
        except InputError as error:
            raise error.in_cell(row, column) from None
        spelling = "".join(plain(text).split())
        return (spelling if len(spelling) <= limits.CELL_CHARACTERS else text.strip()), value

    grid = [[read(text, r, c) for c, text in enumerate(row, 1)] for r, row in enumerate(rows, 1)]
    return Matrix(
        tuple(tuple(cell for cell, _ in row) for row in grid),
        tuple(tuple(value for _, value in row) for row in grid),
    )


def as_matrix(matrix: ArrayLike) -> Matrix:
    """A parsed matrix as it is; text, nested lists or an array as a parsed matrix."""
    if isinstance(matrix, Matrix):
        return matrix
    if isinstance(matrix, str):
        return parse_matrix(matrix)
    as_floats(matrix)
    grid = [[_entry(value) for value in row] for row in np.asarray(matrix).tolist()]
    return Matrix(
        tuple(tuple(cell for cell, _ in row) for row in grid),
        tuple(tuple(value for _, value in row) for row in grid),
    )


def as_square(matrix: ArrayLike) -> Matrix:
    matrix = as_matrix(matrix)
    rows, columns = matrix.shape
    if rows != columns:
        raise InputError("not_square", rows=rows, columns=columns)
    return matrix


def as_vector(vector: ArrayLike, size: int | None = None) -> Matrix:
    """A row, a column or a flat list as a matrix of one row."""
    if not isinstance(vector, Matrix | str):
        flat_floats(vector)
        vector = np.array(vector, dtype=object).reshape(1, -1)
    matrix = as_matrix(vector)
    if min(matrix.shape) > 1:
        raise InputError("not_a_vector")
    row = Matrix((sum(matrix.cells, ()),), (sum(matrix.entries, ()),))
    if size is not None and row.shape[1] != size:
        raise InputError("vector_length", expected=size, found=row.shape[1])
    return row


def resized(matrix: Matrix, rows: int, columns: int) -> Matrix:
    """Cut, or extend with the entries of the identity."""

    def cell(row: int, column: int) -> str:
        if row < matrix.shape[0] and column < matrix.shape[1]:
            return matrix.cells[row][column]
        return str(int(row == column))

    cells = [[cell(row, column) for column in range(columns)] for row in range(rows)]
    return matrix_from_cells(cells)


def _refuse_words(rows: Sequence[Sequence[str]]) -> None:
    """Rows of unequal length with words in them are prose or code, and their lengths no fault."""
    for cell in (cell for row in rows for cell in row if any(map(str.isalpha, cell))):
        try:
            parse_cell(cell)
        except InputError as error:
            raise InputError("unknown_notation", cause=error) from None


def _entry(value: Any) -> tuple[str, Number]:
    if isinstance(value, Exact):
        return str(as_surd(value)), as_surd(value)
    # A float that needs all its digits came from a calculation, and spells no fraction.
    spelling = f"{float(value):.14g}"
    if float(spelling) == float(value):
        return spelling, Surd(Fraction(spelling))
    return repr(float(value)), float(value)
