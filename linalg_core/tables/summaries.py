"""Rows of totals and means, which would pass for data points and swamp the rest.

A row is one only if its name and its numbers both say so: a student may be called Max, and one
viewer's ratings may add up to the others' by chance. Where only one says so, it is doubtful.
"""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.numerics.arrays import Floats
from linalg_core.tables.features import names_an_identifier
from linalg_core.tables.grid import Grid
from linalg_core.tables.kinds import CellKinds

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
    "full": "fullmarks|outof|(points|marks)(possible|available)|max(imum)?(points|marks)|만점|배점",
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


def find_summaries(grid: Grid, kinds: CellKinds, header: tuple[int, ...], body: Rows) -> Summaries:
    named, columns = _named_rows(grid, kinds, body), kinds.columns
    plain = np.setdiff1d(body, list(named))
    found = Summaries([], [])
    if len(plain) == 0:
        return found
    # The decimal mark is not settled yet, and a match under either is no accident.
    marks = ["point", "comma"] if any(len(c.ambiguous(body)) for c in columns) else ["point"]
    readings = [[column.values(mark) for column in columns] for mark in marks]
    categories = _categories(grid.columns[kinds.last_label or 0], named)
    named = _without_data(named, plain, readings, categories)
    plain, repeats = np.setdiff1d(body, list(named)), Counter(named.values())

    stops = np.array(sorted(named), dtype=np.intp)
    for row, (kind, name) in sorted(named.items()):
        alike, alike_stops = (rows[categories[rows] == categories[row]] for rows in (plain, stops))
        groups = [plain, alike] if len(alike) else [plain]
        if kind in _OF_PARTS:
            groups += [*_runs(plain, stops, row), *_runs(alike, alike_stops, row)]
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
            is_total = any(_is_exact_total(numbers, row, rest) for numbers in readings)
            lacks_name = kinds.label is not None and not kinds.filled[row, kinds.label]
            is_full_marks = _lacks_id(grid, kinds, header, row, rest) and _sums_up(
                "full", readings[0], row, rest, loosely=False
            )
            if is_full_marks or (is_total and lacks_name):
                found.certain.append(row)
            elif is_total:
                found.doubtful.append(row)
    return found


def _categories(labels: pa.ChunkedArray, named: Named) -> Rows:
    """A number for each row, shared by those whose last label is that of the same named row.

    Where men and women take turns down the table, the men's total adds up the men's rows.
    """
    wanted = pa.array([labels[row].as_py() for row in named], pa.string())
    return np.asarray(pc.index_in(labels, wanted).fill_null(-1))


def _lacks_id(grid: Grid, kinds: CellKinds, header: tuple[int, ...], row: int, rest: Rows) -> bool:
    """Whether this row alone is blank in a column of IDs."""
    blanks = np.flatnonzero(~kinds.filled[row] & kinds.filled[rest].all(axis=0))
    return any(names_an_identifier(grid.columns[i][at].as_py()) for i in blanks for at in header)


def _ties_easily(columns: list[Floats], row: int) -> bool:
    """Max may well have full marks throughout, or like each film as much as anyone does."""
    numbers = {float(column[row]) for column in columns if np.isfinite(column[row])}
    return len(numbers) < 2 or numbers <= _STARS


def _without_data(
    named: Named, plain: Rows, readings: list[list[Floats]], categories: Rows
) -> Named:
    """Less the rows that only share a name with a summary, and so count towards the true ones."""
    repeats = Counter(named.values())
    in_category = Counter((name, categories[row]) for row, (_, name) in named.items())

    def is_data(row: int, kind: str, name: str) -> bool:
        count = in_category[name, categories[row]] if kind == "whole" else repeats[kind, name]
        if repeats[kind, name] > _MOST_SUBTOTALS or (count > 1 and kind != "total"):
            return True  # a category, such as the grade "average"
        if plain[0] < row < plain[-1] and kind not in (*_OF_PARTS, "whole"):
            return True
        return name in _GIVEN_NAMES and not any(
            _sums_up(kind, numbers, row, plain, loosely=False) for numbers in readings
        )

    return {row: word for row, word in named.items() if not is_data(row, *word)}


def _named_rows(grid: Grid, kinds: CellKinds, body: Rows) -> Named:
    any_name = "|".join(f"^{pattern}$" for pattern in _NAMES.values())
    first = next(i for i, column in enumerate(grid.columns) if pc.max(column).as_py())
    label, last = kinds.label or first, kinds.last_label or first
    named = {}
    for index in [*(i for i in range(last, first, -1) if not kinds.numeric[i]), first]:
        cells = grid.columns[index].take(body)
        if index < last:  # a merged cell is saved in its first row only
            filled = kinds.filled[body]
            goes_on = ~filled[:, : index + 1].any(axis=1) & filled[:, last]
            cells = pc.fill_null_forward(pc.if_else(goes_on, None, cells))
        texts = pc.utf8_lower(pc.replace_substring(cells, " ", ""))
        # Beside the row's own name, Max is a given name and SD a state.
        pattern = any_name if index in (first, label) else f"^{_NAMES['total']}$"
        hits = np.flatnonzero(np.asarray(pc.match_substring_regex(texts, pattern)))
        for row, name in zip(body[hits].tolist(), texts.take(hits).to_pylist(), strict=True):
            named[row] = next(kind for kind in _NAMES if re.fullmatch(_NAMES[kind], name)), name
    return named


def _runs(plain: Rows, stops: Rows, row: int) -> list[Rows]:
    """The rows that a subtotal may cover: up to the stop above it, or down to the one below."""
    above, below = stops[stops < row].max(initial=-1), stops[stops > row].min(initial=2**31)
    start, middle, end = np.searchsorted(plain, [above, row, below])
    return [run for run in (plain[start:middle], plain[middle:end]) if len(run)]


def _sums_up(kind: str, columns: list[Floats], row: int, group: Rows, *, loosely: bool) -> bool:
    """Most of the row's numbers must fit its name, and a bound must fit in all."""
    pairs = [(float(column[row]), column[group]) for column in columns if not np.isnan(column[row])]
    pairs = [(shown, values[~np.isnan(values)]) for shown, values in pairs]
    fits = [_fits(kind, shown, values, loosely) for shown, values in pairs if len(values)]
    if kind in ("min", "max", "full"):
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
    if kind == "full":
        return bool(shown >= values.max())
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
