"""Finding the header of a table, and naming its columns."""

import re
from collections import Counter

import numpy as np

from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats
from linalg_core.tables.grid import SPARE_ROWS, Grid
from linalg_core.tables.kinds import CellKinds

_UNIT = re.compile(r"[(\[].*|-|%|[kmcµn]?(m|g|s|l|L|Hz|N|J|W|V|A|Pa)|°C|K|h|min|원|명|점|개")


def find_header(grid: Grid, kinds: CellKinds, choice: str) -> tuple[tuple[int, ...], int]:
    """The rows of the header (none, one, or two if its cells were merged) and the first of data."""
    top, is_data = range(min(len(grid.lines), SPARE_ROWS)), kinds.is_data
    # A line such as "Year, 2024" above the header is a title too.
    preamble = next(
        (row for row in top if kinds.starts_with_number[row] and kinds.wide[row]), len(top)
    )
    names = [
        row
        for row in top[: min(preamble, len(grid.lines) - 1)]
        if kinds.wide[row] and not is_data[row] and _is_names(grid, kinds, row)
    ]
    numbers_above = int((is_data & kinds.wide)[: names[0]].sum()) if names else 0
    if numbers_above > (5 if kinds.counts.max() > 2 else 1) or (
        numbers_above and _is_absent(grid, kinds, names[0])
    ):
        names = []
    start = int(np.argmax(is_data & kinds.wide))
    if choice != "no" and (not names or names[0] > start) and _has_units_below(grid, kinds, start):
        return (start,), start + 2
    after = names[0] + 1 if names else 0
    first = after + int(np.argmax((is_data & (kinds.wide | kinds.starts_with_number))[after:]))
    if names and choice != "no":
        # A labelled row whose numbers are all missing is data too.
        while first > names[0] + 1 and _is_absent(grid, kinds, first - 1):
            first -= 1
        names = [names[0], *(row for row in names[1:] if row < first and not _is_units(grid, row))]
        header = max(reversed(names), key=lambda row: int(kinds.counts[row]))
        if grid.separator == "space":  # where a title has a cell for each word
            header = names[-1]
        if _is_lower_header(grid, kinds, header, first):
            return (header, first), first + 1
        pairs = [(row, row + 1) for row in (header - 1, header) if 0 <= row < first - 1]
        return next((pair for pair in pairs if _were_merged(grid, kinds, *pair)), (header,)), first
    if choice == "yes" or (not choice and _is_numbered_header(grid, kinds, first)):
        return (first,), first + 1
    return (), first


def column_names(grid: Grid, header: tuple[int, ...], *, shifted: bool) -> list[str]:
    """All different, and A, B, C where there is none. `shifted` leaves the first column unnamed."""
    texts = grid.row(header[-1]) if header else [""] * len(grid.columns)
    if len(header) == 2:
        above = ""
        for index, text in enumerate(grid.row(header[0])):
            if text or not texts[index]:  # else the merged cell on the left goes on
                above = text
            if above != texts[index]:
                texts[index] = f"{above} {texts[index]}"
    names, seen = list[str](), Counter[str]()
    for index, text in enumerate(["", *texts[:-1]] if shifted else texts):
        name = base = " ".join(re.sub(r"^# +", "", text).split())[:80] or _letters(index)
        while name in seen:
            seen[base] += 1
            name = f"{base} ({seen[base]})"
        seen[name] += 1
        names.append(name)
    return names


def _over_numbers(grid: Grid, kinds: CellKinds, row: int) -> list[str]:
    return [text for text, numeric in zip(grid.row(row), kinds.numeric, strict=True) if numeric]


def _is_names(grid: Grid, kinds: CellKinds, row: int) -> bool:
    """Words above the numbers. A column may well be called x, which can also mark a gap."""
    return bool(kinds.words[row]) or "x" in map(str.lower, _over_numbers(grid, kinds, row))


def _is_absent(grid: Grid, kinds: CellKinds, row: int) -> bool:
    texts = _over_numbers(grid, kinds, row)
    is_one_excuse = len(texts) > 1 and len(set(texts)) == 1 and not _is_units(grid, row)
    return bool(kinds.labelled[row]) and (not kinds.words[row] or is_one_excuse)


def _is_units(grid: Grid, row: int) -> bool:
    return all(_UNIT.fullmatch(text) for text in grid.row(row) if text)


def _has_units_below(grid: Grid, kinds: CellKinds, row: int) -> bool:
    """Units with no row name show that the numbers above them, such as years, are the header."""
    below = row + 1
    if kinds.label is None or below + 1 >= len(grid.lines) or kinds.filled[below, kinds.label]:
        return False
    return _is_units(grid, below) and bool(kinds.is_data[below + 1])


def _were_merged(grid: Grid, kinds: CellKinds, upper: int, lower: int) -> bool:
    """Merged cells leave each of the two rows blank where the other is filled, or are repeated."""
    if grid.lines[lower] != grid.lines[upper] + 1 or kinds.counts[upper] < 2:
        return False
    above, below = kinds.filled[upper], kinds.filled[lower]
    if (above & ~below).any() and (below & ~above).any():
        return True
    corner, names = int(above.argmax()), _over_numbers(grid, kinds, upper)
    is_repeated = grid.row(upper)[corner] == grid.row(lower)[corner] and not kinds.numeric[corner]
    return is_repeated and len(set(names)) < len(names)


def _is_lower_header(grid: Grid, kinds: CellKinds, upper: int, row: int) -> bool:
    """Years under "exports" and "imports": numbers that have no row name of their own."""
    if kinds.label is None or row + 1 == len(grid.lines):
        return False
    corner = grid.row(upper)[kinds.label]
    is_nameless = bool(corner) and grid.row(row)[kinds.label] in ("", corner)
    return is_nameless and _were_merged(grid, kinds, upper, row)


def _is_numbered_header(grid: Grid, kinds: CellKinds, row: int) -> bool:
    """Years, months, doses or wavelengths. Where they merely stand out from the data, we ask."""
    numbers = np.array([column.values("point")[row : row + 50] for column in kinds.columns])
    numbers = numbers[~np.isnan(numbers[:, 0]) & ~np.isnan(numbers[:, 1:]).all(axis=1)]
    if len(numbers) == 0:
        return False
    if kinds.label is not None and not kinds.filled[row, kinds.label]:
        return bool(kinds.filled[row + 1 : row + 3, kinds.label].all())  # a blank corner
    names, below = numbers[:, 0], numbers[:, 1:]
    if _are_years(names) and np.mean((below >= 1800) & (below <= 2200)) < 0.2:
        return True
    # pandas numbers its columns from 0, and writes every float with a point.
    counts_from_zero = len(names) > 1 and (names == np.arange(len(names))).all()
    has_index = _has_index(kinds, row) and (np.diff(names) > 0).all()
    over_floats = all("." in text for text in _over_numbers(grid, kinds, row + 1))
    if counts_from_zero and (has_index or (over_floats and len(names) > 2)):
        return True
    labelled = kinds.label is not None
    is_doubtful = (
        has_index or (counts_from_zero and over_floats) or (labelled and _are_years(names))
    )
    if is_doubtful or _stand_out(names, below, labelled=labelled):
        raise InputError("header_unclear", row=int(grid.lines[row]))
    return False


def _has_index(kinds: CellKinds, row: int) -> bool:
    """Whether the first number column is blank in this row alone, and numbers the rows below."""
    index = kinds.columns[0].values("point")[row : row + 50]
    is_rising = len(index) > 2 and (np.diff(index[1:]) > 0).all() and not (index[1:] % 1).any()
    return bool(is_rising and kinds.columns[0].empty[row] and kinds.label is None)


def _are_years(names: Floats) -> bool:
    steps = np.diff(names)
    in_order = len(names) > 1 and ((steps > 0).all() or (steps < 0).all())
    return bool(in_order and np.isin(names, np.arange(1900, 2101)).all())


def _stand_out(names: Floats, below: Floats, *, labelled: bool) -> bool:
    """Whether a first row is unlike the rest. `below` has a row for each column of the file."""
    low, high = np.nanmin(below, axis=1), np.nanmax(below, axis=1)
    reach = np.maximum(high - low, np.abs(high) / 10)
    are_far = below.shape[1] > 1 and ((names < low - reach) | (names > high + reach)).all()
    are_whole = below.size > 5 and not (names % 1).any() and np.mean(below % 1 > 0) > 0.7
    steps, steps_below = np.diff(names), np.diff(below, axis=0)
    if len(names) < 3:
        return bool(labelled and below.shape[1] > 2 and (are_far or are_whole))
    rise = (steps > 0).all()
    rise_alone = rise and (steps_below > 0).all(axis=0).mean() < 0.5
    is_even = steps[0] != 0 and np.allclose(steps, steps[0])
    even_alone = is_even and not np.isclose(steps_below, steps_below[0]).all(axis=0).any()
    if labelled:
        return bool(are_far or are_whole or rise_alone or even_alone)
    # Without row names, this may well be a plain matrix that starts 1, 2, 3.
    is_long = len(names) > 4 or names.max() > 100
    return bool(is_long and (even_alone or (rise and (are_far or are_whole))))


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
