"""Rows of totals and means, which would pass for data points and swamp the rest.

A row is one only if its name and its numbers both say so: a student may be called Max, and one
viewer's ratings may add up to the others' by chance. Where only one says so, it is doubtful.
"""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.arrays import Floats
from linalg_core.tables.grid import Grid
from linalg_core.tables.numbers import Readings

Rows = NDArray[np.intp]

_WORDS = {
    "total": "totals?|sub-?total|sum|summe|gesamt|합|합계|총합계|총계|소계|계|총점",
    "whole": "all|overall|world|nationwide|전체|전국|세계",
    "mean": "mean|average|avg|mittelwert|평균",
    "median": "median|중앙|중위",
    "deviation": "sd|std|stdev|stddev|standarddeviation|표준편차",
    "variance": "var|variance|분산",
    "min": "min|minimum|최소|최솟|최저",
    "max": "max|maximum|최대|최댓|최고",
    "count": "count|개수|인원",
}
_NAMES = {
    kind: rf"(grand|class|overall|반|전체|전국|총)?({words})(값|점)?(\(.*\))?[:.]?"
    for kind, words in _WORDS.items()
}
# A name that fills more rows than this is a category.
_MOST_SUBTOTALS = 300


@dataclass(frozen=True)
class Summaries:
    certain: list[int]
    doubtful: list[int]


def find_summaries(grid: Grid, body: Rows, label: int | None, columns: list[Readings]) -> Summaries:
    """`label` is the column of row names, if there is one; `columns` are those of numbers."""
    named = _named_rows(grid, body, label)
    plain = np.setdiff1d(body, list(named))
    found, repeats = Summaries([], []), Counter(named.values())
    if len(plain) == 0:
        return found
    # The decimal mark is not settled yet, and a match under either is no accident.
    readings = [[column.values(mark) for column in columns] for mark in ("point", "comma")]

    for row, (kind, name) in named.items():
        recurs = repeats[kind, name] > 1  # as the grade "average" does
        if recurs and (kind != "total" or repeats[kind, name] > _MOST_SUBTOTALS):
            continue
        is_outside = not recurs and not plain[0] < row < plain[-1]
        groups = [plain] if is_outside else _runs_beside(row, plain, sorted(named))
        if any(
            _sums_up(kind, numbers, row, group, loosely=is_outside)
            for numbers in readings
            for group in groups
        ):
            found.certain.append(row)
        elif not recurs and kind not in ("min", "max"):
            found.doubtful.append(row)

    if label is not None and len(plain) > 3 and len(columns) > 1:
        for row, rest in ((int(plain[0]), plain[1:]), (int(plain[-1]), plain[:-1])):
            if any(_is_exact_total(numbers, row, rest) for numbers in readings):
                has_name = grid.columns[label][row].as_py()
                (found.doubtful if has_name else found.certain).append(row)
    return found


def _named_rows(grid: Grid, body: Rows, label: int | None) -> dict[int, tuple[str, str]]:
    """The kind of summary that a row is named as, and that name."""
    any_name = "|".join(f"^{pattern}$" for pattern in _NAMES.values())
    first = next(i for i, column in enumerate(grid.columns) if pc.max(column).as_py())
    named = {}
    for index in {first, first if label is None else label}:
        texts = pc.utf8_lower(pc.replace_substring(grid.columns[index].take(body), " ", ""))
        hits = np.flatnonzero(np.asarray(pc.match_substring_regex(texts, any_name)))
        for row, name in zip(body[hits].tolist(), texts.take(hits).to_pylist(), strict=True):
            named[row] = next(kind for kind in _NAMES if re.fullmatch(_NAMES[kind], name)), name
    return named


def _runs_beside(row: int, plain: Rows, named: list[int]) -> list[Rows]:
    """The rows that a subtotal may cover: up to the one above it, or down to the one below."""
    at = named.index(row)
    above = named[at - 1] if at else -1
    below = named[at + 1] if at + 1 < len(named) else plain[-1] + 1
    start, middle, end = np.searchsorted(plain, [above, row, below])
    return [run for run in (plain[start:middle], plain[middle:end]) if len(run)]


def _sums_up(kind: str, columns: list[Floats], row: int, group: Rows, *, loosely: bool) -> bool:
    """Most of the row's numbers must fit its name, and a minimum or maximum must fit in all."""
    pairs = [(float(column[row]), column[group]) for column in columns if not np.isnan(column[row])]
    pairs = [(shown, values[~np.isnan(values)]) for shown, values in pairs]
    fits = [_fits(kind, shown, values, loosely) for shown, values in pairs if len(values)]
    if kind in ("min", "max"):
        return bool(fits) and all(fits)
    return 2 * sum(fits) >= len(fits)


def _fits(kind: str, shown: float, values: Floats, loosely: bool) -> bool:
    """`loosely` allows for a table that lists only some of what was added up or averaged."""
    if loosely and kind in ("total", "whole") and shown > values.max() > 0:
        return True
    if loosely and kind == "whole" and values.min() <= shown <= values.max():
        return True  # a rate for the whole country
    if kind in ("min", "max"):
        return bool(shown == (values.min() if kind == "min" else values.max()))
    variances = np.array([1, len(values) / max(len(values) - 1, 1)]) * values.var()
    expected = {
        "total": [values.sum(), values.mean()] if loosely else [values.sum()],
        "whole": [values.sum()],
        "mean": [values.mean()],
        "median": [np.median(values)],
        "deviation": np.sqrt(variances),
        "variance": variances,
        "count": [len(values)],
    }[kind]
    decimals = len(np.format_float_positional(shown).partition(".")[2])
    slack = 0.5 * 10.0**-decimals + 1e-9 * abs(shown)
    if loosely and kind == "mean":  # weighted, or with blanks counted as zero
        slack += values.std() / 4
    return bool((np.abs(np.subtract(expected, shown)) <= slack).any())


def _is_exact_total(columns: list[Floats], row: int, rest: Rows) -> bool:
    given = [column for column in columns if not np.isnan(column[row])]
    return len(given) > 1 and all(
        column[row] and np.isclose(column[row], np.nansum(column[rest]), rtol=1e-6)
        for column in given
    )
