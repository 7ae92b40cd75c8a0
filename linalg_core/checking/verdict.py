"""What a check finds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, SupportsInt

from linalg_core.checking.written import Written

# Working on with rounded numbers moves the last digit by about this many roundings.
_CARRIED_ROUNDING = 4


class Finding(StrEnum):
    RIGHT = auto()
    WRONG_SHAPE = auto()
    NOT_REAL = auto()
    NOT_DIAGONAL = auto()
    TRANSPOSED = auto()
    ZERO_COLUMN = auto()
    DIFFERENT_ORDERS = auto()
    DEPENDENT = auto()
    NOT_UNIT = auto()
    NOT_ORTHOGONAL = auto()
    NOT_EIGENVALUE = auto()
    NOT_EIGENVECTOR = auto()
    LEFT_EIGENVECTOR = auto()
    OTHER_EIGENVALUE = auto()
    NOT_SYMMETRIC = auto()
    DIAGONALIZABLE = auto()
    SYMMETRIC = auto()
    NEGATIVE = auto()
    SQUARED = auto()
    NOT_SINGULAR_VALUE = auto()
    NOT_SINGULAR_VECTOR = auto()
    NOT_IN_NULL_SPACE = auto()
    MISMATCHED_SIGNS = auto()
    UNPAIRED = auto()
    SWAPPED = auto()
    TOO_FEW = auto()
    NOT_VARIANCE = auto()
    OTHER_DIVISOR = auto()
    UNDIVIDED = auto()
    DEVIATION = auto()
    NOT_DIRECTION = auto()
    NOT_LARGEST = auto()
    WRONG_ENTRY = auto()
    REVERSED = auto()
    NOT_SOLUTION = auto()


class Remark(StrEnum):
    ROUNDED = auto()
    """Right, but only to the digits that were written."""
    CLOSE = auto()
    """Wrong, but only in the last digit."""
    DEFECTIVE = auto()
    COMPLEX = auto()
    ASYMMETRIC = auto()
    UNSORTED = auto()
    UNSCALED = auto()
    ONE_OF_MANY = auto()


@dataclass(frozen=True, eq=False)
class Verdict:
    """What a check such as `check_svd` finds in an answer.

    Attributes
    ----------
    finding : Finding
        `right`, or the first thing that is wrong. It is a string, and
        `linalg_core.checking.Finding` lists them all.
    factor : str
        The name of the argument that is at fault, or "" if none is.
    columns : tuple of int
        Its columns that are at fault, counted from 1.
    details : mapping
        The numbers that show the fault.
    remarks : tuple of Remark
        Further strings, such as `rounded` for an answer that is right to the digits written, or
        `close` for one that is wrong only in its last digit.

    Examples
    --------
    >>> from linalg_core import check_diagonalization
    >>> verdict = check_diagonalization("4,1;2,3", P="1,1;1,2", D=[5, 2])
    >>> print(verdict.finding, verdict.factor, verdict.columns)
    not_eigenvector P (2,)
    """

    finding: Finding
    factor: str = ""
    columns: tuple[int, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    remarks: tuple[Remark, ...] = ()

    @property
    def is_right(self) -> bool:
        """Whether the answer is right."""
        return self.finding is Finding.RIGHT

    def noting(self, remark: Remark, **details: Any) -> "Verdict":
        """Return a copy with one more remark, and the details that go with it."""
        return replace(self, remarks=(*self.remarks, remark), details={**self.details, **details})


RIGHT = Verdict(Finding.RIGHT)


def fault(finding: Finding, factor: str, *indices: SupportsInt, **details: Any) -> Verdict:
    """`indices` count from 0."""
    return Verdict(finding, factor, tuple(int(index) + 1 for index in indices), details)


def wrong_shape(factor: str, found: tuple[int, ...], expected: tuple[int, ...]) -> Verdict:
    sizes = ["×".join(map(str, shape)) for shape in (found, expected)]
    return fault(Finding.WRONG_SHAPE, factor, found=sizes[0], expected=sizes[1])


def allowing_for_rounding(judge: Callable[..., Verdict], *factors: Written) -> Verdict:
    """Decimals are first taken at their word, since 0.5 may be exactly a half."""
    verdict = judge(*(factor.with_slack(0) for factor in factors))
    if verdict.is_right or not any(factor.is_rounded for factor in factors):
        return verdict
    verdict = judge(*factors)
    if verdict.is_right:
        return verdict.noting(Remark.ROUNDED)
    is_close = judge(*(factor.with_slack(_CARRIED_ROUNDING) for factor in factors)).is_right
    return verdict.noting(Remark.CLOSE) if is_close else verdict
