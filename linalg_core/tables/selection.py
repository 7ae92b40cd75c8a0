"""The columns of a table that an analysis uses, and the rows that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats
from linalg_core.tables.reader import MOST_REPORTED, Remark, Table


@dataclass(frozen=True, eq=False)
class Selection:
    values: Floats
    columns: tuple[str, ...]
    labels: tuple[str, ...]
    """One for each row, or none."""
    lines: NDArray[np.int64]
    dropped: tuple[Remark, ...]
    """The first rows with a blank in a chosen column."""


def usual_label(table: Table) -> str:
    """The first text column that sorts the rows into a few groups, or else the first."""
    texts = table.text_columns
    groups = [
        name for name in texts if 1 < table.frame[name].nunique() <= min(12, len(table.frame) / 2)
    ]
    return next(iter(groups + texts), "")


def same_columns(old: Table, new: Table) -> dict[str, str]:
    """What each column is called once its file is read another way, if it is still there."""
    before, after = list(old.frame.columns), list(new.frame.columns)
    if old.found.sheet == new.found.sheet and len(before) == len(after):
        return dict(zip(before, after, strict=True))
    return {name: name for name in before if name in after}


def select(
    table: Table, columns: Sequence[str], label: str = "", *, blanks: bool = False
) -> Selection:
    """Only the chosen columns decide which rows are dropped; with `blanks`, none is."""
    if not columns:
        raise InputError("no_columns")
    values = table.frame[list(columns)].to_numpy(float)
    gaps = np.isnan(values)
    kept = ~gaps.any(axis=1) | blanks
    if gaps[kept].all():
        raise InputError("no_complete_rows")
    dropped = tuple(
        Remark("blank", int(table.lines[row]), "", columns[gaps[row].argmax()])
        for row in np.flatnonzero(~kept)[:MOST_REPORTED]
    )
    labels = tuple(as_labels(table.frame[label])[kept]) if label else ()
    return Selection(
        values if kept.all() else values[kept], tuple(columns), labels, table.lines[kept], dropped
    )


def as_labels(column: pd.Series) -> pd.Series:
    """Any column as text; a student number has no decimals and no exponent."""
    if column.dtype == np.float64:
        column = column.map("{:.15g}".format, na_action="ignore").astype("str")
    return column.fillna("").str.slice(0, 80)
