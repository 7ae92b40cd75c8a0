"""Which rows of a file are titles, header, data and notes."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from linalg_core.errors import InputError
from linalg_core.tables.grid import SPARE_ROWS, Grid
from linalg_core.tables.header import find_header
from linalg_core.tables.kinds import CellKinds
from linalg_core.tables.numbers import Mask, Readings
from linalg_core.tables.options import ReadOptions
from linalg_core.tables.summaries import find_summaries


@dataclass(frozen=True, eq=False)
class Layout:
    header: tuple[int, ...]
    body: NDArray[np.intp]
    left_out: dict[int, str]
    """The reason for each other row: title, note, summary, header or chosen."""
    doubtful: list[int]
    """Rows of the body that may be summaries."""


def find_layout(grid: Grid, readings: list[Readings], options: ReadOptions) -> Layout:
    kinds, after_gap = CellKinds(readings), np.diff(grid.lines, prepend=0) > 1
    header, first = find_header(grid, kinds, options.header)
    end = _end_of_data(grid, kinds, first, after_gap) if first < len(grid.lines) else first
    left_out = dict.fromkeys((row for row in range(first) if row not in header), "title")
    left_out |= dict.fromkeys(range(end, len(grid.lines)), "note")
    is_comment = np.asarray(pc.starts_with(grid.columns[0], "# ")) & (kinds.counts == 1)
    left_out |= dict.fromkeys((first + np.flatnonzero(is_comment[first:])).tolist(), "note")
    for row in header:
        repeats = np.min([np.asarray(pc.equal(c, c[row])) for c in grid.columns], axis=0)
        left_out |= dict.fromkeys((first + np.flatnonzero(repeats[first:end])).tolist(), "header")
    body = np.setdiff1d(np.arange(first, end), list(left_out))
    summaries = find_summaries(grid, kinds, header, body)
    left_out |= dict.fromkeys(summaries.certain, "summary")

    # The user's word comes last, so that leaving one row out changes no verdict on another.
    kept, dropped = ({*map(grid.index_of, lines)} for lines in (options.keep, options.drop))
    left_out = {row: reason for row, reason in left_out.items() if row not in kept}
    left_out = dict.fromkeys(dropped.difference(header), "chosen") | left_out
    body = np.setdiff1d(np.arange(len(grid.lines)), [*header, *left_out])
    if not kinds.has_number[body].any():
        raise InputError("no_numbers")
    _check_for_second_table(grid, kinds, header, np.setdiff1d(body[1:], list(kept)), after_gap)
    return Layout(header, body, left_out, sorted({*summaries.doubtful} - kept - dropped))


def _end_of_data(grid: Grid, kinds: CellKinds, first: int, after_gap: Mask) -> int:
    # Set apart and shorter than the rest, a line such as "Date, 2024" is a note.
    is_whole = (kinds.counts >= kinds.usual_count) | kinds.starts_with_number
    is_data = (kinds.numbers > 0) & (is_whole | ~after_gap | (after_gap[first:].mean() > 0.8))
    end = first + 1 + int(np.flatnonzero(np.append(True, is_data[first + 1 :]))[-1])
    labels = grid.columns[int(kinds.filled[first].argmax())]
    longest = pc.max(pc.utf8_length(labels[first:end])).as_py()
    # A row whose numbers are all missing is still a row, if it looks like those above it.
    while end < len(grid.lines) and not after_gap[end] and not kinds.words[end]:
        label = labels[end].as_py()
        is_prose = len(label) > longest + 2 or not label[:1].isalnum() or ":" in label
        if is_prose and not kinds.wide[end]:
            break
        end += 1
    return end


def _check_for_second_table(
    grid: Grid, kinds: CellKinds, header: tuple[int, ...], rows: NDArray[np.intp], after_gap: Mask
) -> None:
    """Other names over the number columns would merge two tables.

    They are known by a gap above them, or by being the header's own names in other places.
    """
    is_wordy = kinds.numbers == 0
    set_apart = after_gap | np.roll(after_gap & is_wordy, 1)
    known = {name for row in header for name in grid.row(row) if name}
    for row in rows[(is_wordy & kinds.wide & (kinds.words > 0))[rows]][:SPARE_ROWS].tolist():
        is_whole = set_apart[row] and kinds.words[row] == kinds.numeric.sum()
        if is_whole or len(known.intersection(grid.row(row))) > 1:
            raise InputError("two_tables", row=int(grid.lines[row]))
