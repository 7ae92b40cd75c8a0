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

from linalg_core.numerics.arrays import Floats
from linalg_core.tables.grid import Grid
from linalg_core.tables.numbers import Readings

Rows = NDArray[np.intp]
# For each row that is named as a summary: of which kind, and that name.
Named = dict[int, tuple[str, str]]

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
# What adding up a long column in another order can change.
_SUM_NOISE = 1e-9
# A total counts as exact if it is right to about the seven digits of single precision.
_EXACT_TOTAL_SLACK = 1e-6
_OF_PARTS = ("total", "mean")
_GIVEN_NAMES = ("min", "max")
_STARS = {halves / 2 for halves in range(21)}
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
    found = Summaries([], [])
    if len(plain) == 0:
        return found
    # The decimal mark is not settled yet, and a match under either is no accident.
    marks = ["point", "comma"] if any(len(c.ambiguous(body)) for c in columns) else ["point"]
    readings = [[column.values(mark) for column in columns] for mark in marks]
    named = _without_data(named, plain, readings)
    plain, repeats = np.setdiff1d(body, list(named)), Counter(named.values())

    edges = [-1, *sorted(named), len(grid.lines)]
    for above, row, below in zip(edges, edges[1:], edges[2:], strict=False):
        kind, name = named[row]
        groups = [plain, *_runs(plain, above, row, below)] if kind in _OF_PARTS else [plain]
        # In the midst of the data, Total may be a company and All a brand.
        is_at_edge = not plain[0] < row < plain[-1]
        loosely = repeats[kind, name] == 1 and (is_at_edge or (kind == "whole" and name != "all"))
        fits = any(
            _sums_up(kind, numbers, row, group, loosely=loosely and group is plain)
            for numbers in readings
            for group in groups
            if len(group) > 1 or kind != "mean"
        )
        could_be_chance = (
            name in _GIVEN_NAMES and len(named) == 1 and _ties_easily(readings[0], row)
        )
        (found.certain if fits and not could_be_chance else found.doubtful).append(row)

    if len(plain) > 3 and len(columns) > 1:
        for row, rest in ((int(plain[0]), plain[1:]), (int(plain[-1]), plain[:-1])):
            if any(_is_exact_total(numbers, row, rest) for numbers in readings):
                lacks_name = label is not None and not grid.columns[label][row].as_py()
                (found.certain if lacks_name else found.doubtful).append(row)
    return found


def _ties_easily(columns: list[Floats], row: int) -> bool:
    """Max may well have full marks throughout, or like each film as much as anyone does."""
    numbers = {float(column[row]) for column in columns if np.isfinite(column[row])}
    return len(numbers) < 2 or numbers <= _STARS


def _without_data(named: Named, plain: Rows, readings: list[list[Floats]]) -> Named:
    """Less the rows that only share a name with a summary, and so count towards the true ones."""
    repeats = Counter(named.values())

    def is_data(row: int, kind: str, name: str) -> bool:
        if repeats[kind, name] > (_MOST_SUBTOTALS if kind == "total" else 1):
            return True  # a category, such as the grade "average"
        if plain[0] < row < plain[-1] and kind not in (*_OF_PARTS, "whole"):
            return True
        return name in _GIVEN_NAMES and not any(
            _sums_up(kind, numbers, row, plain, loosely=False) for numbers in readings
        )

    return {row: word for row, word in named.items() if not is_data(row, *word)}


def _named_rows(grid: Grid, body: Rows, label: int | None) -> Named:
    any_name = "|".join(f"^{pattern}$" for pattern in _NAMES.values())
    first = next(i for i, column in enumerate(grid.columns) if pc.max(column).as_py())
    named = {}
    for index in {first, first if label is None else label}:
        texts = pc.utf8_lower(pc.replace_substring(grid.columns[index].take(body), " ", ""))
        hits = np.flatnonzero(np.asarray(pc.match_substring_regex(texts, any_name)))
        for row, name in zip(body[hits].tolist(), texts.take(hits).to_pylist(), strict=True):
            named[row] = next(kind for kind in _NAMES if re.fullmatch(_NAMES[kind], name)), name
    return named


def _runs(plain: Rows, above: int, row: int, below: int) -> list[Rows]:
    """The rows that a subtotal may cover: up to the named row above it, or down to that below."""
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
    slack = 0.5 * 10.0**-decimals + _SUM_NOISE * abs(shown)
    if loosely and kind == "mean":  # weighted, or with blanks counted as zero
        slack += values.std() / 4
    return bool((np.abs(np.subtract(expected, shown)) <= slack).any())


def _is_exact_total(columns: list[Floats], row: int, rest: Rows) -> bool:
    given = [column for column in columns if not np.isnan(column[row])]
    return len(given) > 1 and all(
        column[row] and np.isclose(column[row], np.nansum(column[rest]), rtol=_EXACT_TOTAL_SLACK)
        for column in given
    )
