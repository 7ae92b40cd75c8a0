"""Rows of totals and means, which would pass for data points and swamp the rest."""

import re

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.arrays import Floats
from linalg_core.tables.grid import Grid

_SUMMARY = re.compile(
    r"(grand|class|overall|반|전체|총)?"
    r"(totals?|sum|summe|gesamt|mean|average|avg|median|sd|std|stdev|standarddeviation|variance"
    r"|min|max|minimum|maximum|count|all|overall"
    r"|합|합계|총계|계|전체|평균|표준편차|분산|중앙|최대|최소|최댓|최솟|최고|최저)"
    r"(값|점)?(\(.*\))?[:.]?"
)
_SUBTOTAL = r"(?i)^(소 ?계|sub-? ?total)"


def summary_rows(
    grid: Grid, body: NDArray[np.intp], label: int | None, columns: list[Floats]
) -> list[int]:
    """Those named so at either end, subtotals anywhere, and an end row that is the sum of the rest.

    `label` is the column of row names, if there is one; `columns` are the numbers.
    """

    def is_named(row: int) -> bool:
        # A name that recurs, such as the grade "average", is a category.
        index, text = next((i, text) for i, text in enumerate(grid.row(row)) if text)
        is_summary = _SUMMARY.fullmatch("".join(text.lower().split()))
        return bool(is_summary) and pc.sum(pc.equal(grid.columns[index], text)).as_py() == 1

    rows = body
    if label is not None:
        rows = rows[~np.asarray(pc.match_substring_regex(grid.columns[label], _SUBTOTAL))[rows]]
    for _ in range(2):  # from the end, and then from the start
        while len(rows) > 1 and is_named(int(rows[-1])):
            rows = rows[:-1]
        if (
            label is not None
            and len(rows) > 3
            and len(columns) > 1
            and _last_is_total(columns, rows)
        ):
            rows = rows[:-1]
        rows = rows[::-1]
    return [int(row) for row in np.setdiff1d(body, rows)]


def _last_is_total(columns: list[Floats], rows: NDArray[np.intp]) -> bool:
    totals = [(column[rows[-1]], np.nansum(column[rows[:-1]])) for column in columns]
    given = [(shown, total) for shown, total in totals if not np.isnan(shown)]
    return len(given) > 1 and all(
        total and np.isclose(shown, total, rtol=1e-6) for shown, total in given
    )
