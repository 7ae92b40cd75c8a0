"""Finding the header of a table, and naming its columns."""

import re
from collections import Counter

import numpy as np

from linalg_core.errors import InputError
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
        for row in top[:preamble]
        if kinds.wide[row] and not is_data[row] and _is_names(grid, kinds, row)
    ]
    if names and (is_data & kinds.wide)[: names[0]].sum() > (5 if kinds.counts.max() > 2 else 1):
        names = []
    after = names[0] + 1 if names else 0
    first = after + int(np.argmax((is_data & (kinds.wide | kinds.starts_with_number))[after:]))
    if names and choice != "no":
        # A labelled row whose numbers are all missing is data too.
        while first > names[0] + 1 and _is_absent(grid, kinds, first - 1):
            first -= 1
        names = [names[0], *(row for row in names[1:] if row < first and not _is_units(grid, row))]
        header = max(reversed(names), key=lambda row: int(kinds.counts[row]))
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
            above = text or above * bool(texts[index])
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


def _were_merged(grid: Grid, kinds: CellKinds, upper: int, lower: int) -> bool:
    """Merged cells leave each of the two rows blank where the other is filled."""
    above, below = kinds.filled[upper], kinds.filled[lower]
    adjacent = grid.lines[lower] == grid.lines[upper] + 1 and kinds.counts[upper] > 1
    return bool(adjacent and (above & ~below).any() and (below & ~above).any())


def _is_numbered_header(grid: Grid, kinds: CellKinds, row: int) -> bool:
    """Years, question numbers or wavelengths. If they could as well be data, we ask."""
    names = np.array([column[row] for column in kinds.columns])
    below = np.array([column[row + 1 : row + 50] for column in kinds.columns])
    if np.isnan(below).all():
        return False
    if kinds.label is not None and not kinds.filled[row, kinds.label]:
        return bool(kinds.filled[row + 1 : row + 3, kinds.label].all())  # a blank corner
    names = names[~np.isnan(names)]
    steps = np.diff(names)
    if len(names) < 2 or (names % 1).any() or not ((steps > 0).all() or (steps < 0).all()):
        return False
    are_years = names.min() >= 1900 and names.max() <= 2100
    if are_years and np.mean((below >= 1800) & (below <= 2200)) < 0.2:
        return True
    is_even = len(names) > 2 and (steps == steps[0]).all()
    if is_even and names[0] == 0 and steps[0] == 1 and np.mean(below % 1 > 0) > 0.7:
        return True  # as pandas numbers its columns
    stands_out = is_even and np.diff(below, 2, axis=0).any(axis=0).all()
    if stands_out and (kinds.label is not None or are_years):
        raise InputError("header_unclear", row=int(grid.lines[row]))
    return False


def _letters(index: int) -> str:
    return (_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
