"""A matrix as a student wrote it: each entry, and how far rounding may have moved it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.exact.surd import Surd
from linalg_core.matrix import BLANK, Matrix
from linalg_core.numerics.arrays import Array, Floats
from linalg_core.reading.cells import Number, parse_cell
from linalg_core.reading.layouts import split_matrix
from linalg_core.reading.typography import plain

Cells = tuple[tuple[str, ...], ...]

# Of a column's largest entry. With more, (0.1, 0.1) would pass for nearly any direction.
_MOST_SLACK = 0.06
_SLACK_OF_TWO_PLACES = 0.02
# What a computer's answer may be off by, beside its largest entry, whatever digits it prints.
_COMPUTER_NOISE = 1e-10
_COMPUTER_DIGITS = 11
# Keeps 2.99 from passing for 3 cut short, and 1.0 and 1.1 from both standing for 1.05.
JUST_UNDER = 0.999
_MOST_EXACT_CELLS = limits.EXACT_RATIONAL_SIDE**2

_DECIMAL = re.compile(r"(\d*)\.(\d+)(?:e([-+]?\d+))?")
# NumPy prints one complex number as "0.  -0.71j".
_PADDED_COMPLEX = re.compile(r"(\d\.\d{0,20}) +(?=[-+]\d+\.\d*j)")
_ONLY_NUMERALS = re.compile(r"\(?[-+\d.eij ]*\)?")


@dataclass(frozen=True, eq=False)
class Written:
    """A matrix, a vector or one entry. Indexing it gives a part."""

    entries: Array
    """As objects: surds where they have an exact form."""
    values: Array
    slack: Floats
    """How far each true value may be from its `middle`."""
    lean: Floats
    """A decimal may have been cut short, so its range reaches further from zero than towards it."""

    def __getitem__(self, index: Any) -> "Written":
        parts = (self.entries, self.values, self.slack, self.lean)
        return Written(*(np.asarray(part[index], dtype=part.dtype) for part in parts))

    def __neg__(self) -> "Written":
        return Written(-self.entries, -self.values, self.slack, -self.lean)

    def __len__(self) -> int:
        return len(self.values)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.values.shape

    @property
    def middle(self) -> Array:
        return np.asarray(self.values + self.lean)

    @property
    def is_rounded(self) -> bool:
        return bool(self.slack.any())

    @property
    def is_exact(self) -> bool:
        return not self.is_rounded and all(isinstance(entry, Surd) for entry in self.entries.flat)

    @property
    def numbers(self) -> Array:
        """Exact entries where all are, else floats."""
        return self.entries if self.is_exact else self.values

    def transposed(self) -> "Written":
        return Written(self.entries.T, self.values.T, self.slack.T, self.lean.T)

    def flattened(self) -> "Written":
        return self[np.ones(self.shape, dtype=bool)]

    def followed_by(self, other: "Written") -> "Written":
        return Written(
            np.concatenate([self.entries, other.entries]),
            np.concatenate([self.values, other.values]),
            np.concatenate([self.slack, other.slack]),
            np.concatenate([self.lean, other.lean]),
        )

    def with_slack(self, times: float) -> "Written":
        return replace(self, slack=self.slack * times, lean=self.lean * min(times, 1))

    def as_fine_as(self, problem: Matrix) -> "Written":
        """Beside a problem with two decimals or more, one decimal is taken at its word.

        Otherwise 1.0 would pass for the eigenvalue 0.97 of a Markov matrix.
        """
        is_finer = any(_places(text) > 1 for row in problem.cells for text in row)
        is_coarse = is_finer & (self.slack > _SLACK_OF_TWO_PLACES)
        return replace(self, slack=self.slack * ~is_coarse, lean=self.lean * ~is_coarse)

    def blurred(self, noise: float) -> "Written":
        """With this much more slack, unless it is written exactly."""
        return replace(self, slack=self.slack + noise * self.is_rounded)

    def sensible(self, share: float = 1.0) -> "Written":
        """With no slack beyond this share of the largest entry, so that zeros alone are zeros."""
        most = share * np.abs(self.values).max()
        too_loose = self.slack > most
        return replace(
            self, slack=np.minimum(self.slack, most), lean=np.where(too_loose, 0.0, self.lean)
        )

    def column(self, index: int) -> "Written":
        return self[:, index].sensible(_MOST_SLACK)


def as_written(matrix: ArrayLike | Written) -> Written:
    """Text, cells of text or numbers, which may be complex. A flat list is one row."""
    if isinstance(matrix, Written):
        return matrix
    cells = _cells_of(matrix)
    numbers = _numbers(cells)
    texts = [[plain(text).lower().strip() for text in row] for row in cells]
    units = [
        [_last_place(text, number) for text, number in zip(*row, strict=True)]
        for row in zip(texts, numbers, strict=True)
    ]
    places = np.array([[_places(text) for text in row] for row in texts])
    written = from_digits(numbers, np.array(units), places)
    is_printed = np.array([[_is_a_computers(text) for text in row] for row in texts])
    noise = _COMPUTER_NOISE * np.abs(written.values).max()
    is_noisy = is_printed | (is_printed.any() & (written.slack > 0))
    return replace(written, slack=written.slack + noise * is_noisy)


def from_digits(numbers: Sequence[Sequence[Number]], units: Floats, places: Array) -> Written:
    """`units` are what 1 in each entry's last decimal place is worth: 0 if it has none."""
    entries = np.array(numbers, dtype=object)
    values = entries.astype(complex)
    may_be_cut = places >= 2
    inward = units / 2
    outward = np.where(may_be_cut, units, inward) * JUST_UNDER
    is_real = values.imag == 0
    slack = np.where(is_real, (inward + outward) / 2, outward)
    lean = is_real * np.sign(values.real) * (outward - inward) / 2
    slack = np.where(values == 0, inward, slack)
    if (finer := units[may_be_cut & (units > 0)]).size:  # among such decimals, 1 is short for 1.00
        slack[(units == 0) & (values == values.round())] = finer.min() / 2
    return Written(entries, values if values.imag.any() else values.real, slack, lean)


def read_cells(text: str) -> Cells:
    """A link's or a pasted matrix, in which a question mark is a cell that is still empty."""
    if len(text) > limits.TEXT_CHARACTERS:
        raise InputError("text_too_long", limit=limits.TEXT_CHARACTERS)
    try:  # first, or a row such as i,-i would be taken for names
        if re.search(r"\s", text.strip()) is None:
            return tidy_cells([row.split(",") for row in text.strip().rstrip(";").split(";")])
    except InputError:
        pass
    return tidy_cells(split_matrix(_PADDED_COMPLEX.sub(r"\1", text)))


def tidy_cells(rows: Sequence[Sequence[str]]) -> Cells:
    """Without spaces. Raises InputError unless each is a number or empty."""
    cells = tuple(tuple("" if text.strip() == BLANK else text.strip() for text in r) for r in rows)
    _numbers([[text or "0" for text in row] for row in cells])
    return tuple(tuple("".join(text.split()) for text in row) for row in cells)


def _cells_of(matrix: ArrayLike) -> Sequence[Sequence[str]]:
    if isinstance(matrix, Matrix):
        return matrix.cells
    if isinstance(matrix, str):
        return read_cells(matrix)
    array = np.atleast_2d(np.asarray(matrix, dtype=object))
    if array.ndim != 2 or any(np.ndim(entry) for entry in array.flat):
        raise InputError("not_a_matrix")
    return [[_spelt(entry) for entry in row] for row in array]


def _spelt(entry: object) -> str:
    if not isinstance(entry, float | complex | np.inexact):
        return str(entry)
    if abs(complex(entry)) < 10.0**-limits.CELL_EXPONENT:
        return "0"
    # The shortest digits that give the float back, so that a rounded one shows its places.
    return str(entry).removesuffix(".0")


def _numbers(cells: Sequence[Sequence[str]]) -> list[list[Number]]:
    if not any(cells):
        raise InputError("empty")
    height, width = len(cells), len(cells[0])
    if max(height, width) > limits.MATRIX_SIDE:
        raise InputError("matrix_too_large", rows=height, columns=width, limit=limits.MATRIX_SIDE)
    for index, row in enumerate(cells, 1):
        if len(row) != width:
            raise InputError("ragged", row=index, found=len(row), expected=width)
    is_small = height * width <= _MOST_EXACT_CELLS

    def read(text: str, row: int, column: int) -> Number:
        try:
            return parse_cell(text, exact_roots=is_small, imaginary=True)
        except InputError as error:
            raise error.in_cell(row, column) from None

    return [[read(text, r, c) for c, text in enumerate(row, 1)] for r, row in enumerate(cells, 1)]


def _last_place(text: str, number: Number) -> float:
    """In a calculation 2.236 is a rounded root, but the 0.5 of 5^0.5 is just a half."""
    decimals = [(match[0], _unit(match)) for match in _DECIMAL.finditer(text)]
    if _ONLY_NUMERALS.fullmatch(text):
        return float(np.hypot.reduce([0.0, *(unit for _, unit in decimals)]))
    shares = [
        unit / float(numeral) for numeral, unit in decimals if Fraction(numeral).denominator > 16
    ]
    return abs(complex(number)) * sum(shares)


def _unit(decimal: re.Match[str]) -> float:
    return float(f"1e{int(decimal[3] or 0) - len(decimal[2])}")


def _places(text: str) -> int:
    return min((len(match[2]) for match in _DECIMAL.finditer(text)), default=0)


def _is_a_computers(text: str) -> bool:
    digits = [len((match[1] + match[2]).lstrip("0")) for match in _DECIMAL.finditer(text)]
    return "e-" in text or max(digits, default=0) >= _COMPUTER_DIGITS
