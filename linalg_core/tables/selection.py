"""The columns of a table that an analysis uses, and the rows that go with them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linalg_core.arrays import Floats
from linalg_core.errors import InputError
from linalg_core.tables.reader import MOST_REPORTED, Remark, Table

_COUNTER_NAME = re.compile(
    r"(?i)(.*[ _])?(id|no\.?|#|index|idx|row|rownames|번호|순번|연번|학번)|unnamed: 0"
)


@dataclass(frozen=True, eq=False)
class Selection:
    values: Floats
    columns: tuple[str, ...]
    labels: tuple[str, ...]
    """One for each row, or none."""
    lines: NDArray[np.int64]
    dropped: tuple[Remark, ...]
    """The first rows with a blank in a chosen column."""


def usual_columns(table: Table) -> list[str]:
    """The number columns, without those that only count or name the rows."""
    filled = [name for name in table.number_columns if table.frame[name].notna().any()]
    features = [name for name in filled if not _is_counter(table, name, len(filled))]
    return features or filled


def usual_label(table: Table) -> str:
    """The first text column that sorts the rows into a few groups, or else the first."""
    texts = table.text_columns
    groups = [
        name for name in texts if 1 < table.frame[name].nunique() <= min(12, len(table.frame) / 2)
    ]
    return next(iter(groups + texts), "")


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
    labels = tuple(table.frame[label].fillna("").str.slice(0, 80)[kept]) if label else ()
    return Selection(
        values if kept.all() else values[kept], tuple(columns), labels, table.lines[kept], dropped
    )


def _is_counter(table: Table, name: str, number_columns: int) -> bool:
    values = table.frame[name].to_numpy()
    if (values % 1 != 0).any():
        return False
    if _COUNTER_NAME.fullmatch(name):
        return len(np.unique(values)) == len(values)
    # With only two number columns, 1, 2, 3 is more likely the x of an experiment.
    counts_up = len(values) > 2 and values[0] in (0, 1) and (np.diff(values) == 1).all()
    return bool(counts_up) and name == table.number_columns[0] and number_columns > 2
