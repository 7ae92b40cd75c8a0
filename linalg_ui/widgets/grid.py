"""A grid of text cells. A bad edit stays in the grid as a draft while the last good value holds.

The browser shows the cells that it was last sent, under its own edits, and drops an edit that
equals the cell beneath it. So that cell is sent unchanged, and a dropped edit can only mean that
its text was typed again. The grid keeps its key, and with it the focus and whatever is being typed,
unless an edit would hide a value that came from elsewhere.
"""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st

from linalg_core import InputError, parse_matrix
from linalg_core.matrix import matrix_from_cells
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.picture_first import after_the_picture
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.readouts import rows_high

Cells = Sequence[Sequence[str]]

MOST_ROWS_SHOWN = 6
# The first row of a table holds its names, and scrolls away with the rest.
_MOST_NAMED_ROWS_SHOWN = 11
# A change of height remounts the grid under the typist's hands, so rows are added many at a time.
_SPARE_ROWS = 30
# In pixels: a column's least and greatest width, and what a phone has for all of an answer's.
_NARROWEST, _WIDEST, _ANSWER_WIDTH = 50, 140, 260


class WholeMatrix(tuple[Sequence[str], ...]):
    """Pasted cells that replace the grid's, even if they are fewer."""


def pasted_cells(text: str) -> Cells:
    """A matrix in any notation, or else a spreadsheet's cells as they are."""
    try:
        return parse_matrix(text).cells
    except InputError:
        if "\t" not in text and len(text.split()) > len(text.splitlines()):
            raise
        return spreadsheet_cells(text)


def spreadsheet_cells(text: str) -> Cells:
    return list(csv.reader(text.strip("\r\n").splitlines(), "excel-tab"))


@dataclass(frozen=True)
class _Binding:
    current: Callable[[], Cells]
    accept: Callable[[Cells], None]
    read_paste: Callable[[str], Cells]
    grows: bool
    has_names: bool
    is_answer: bool


@dataclass
class _Draft:
    name: str
    state: PageState
    binding: _Binding
    is_projected: bool
    version: int = 0
    generation: int = -1
    source: list[list[str]] = field(default_factory=list)
    """The state's cells when they were last in step with `cells`."""
    cells: list[list[str]] = field(default_factory=list)
    edits: dict[tuple[int, int], str] = field(default_factory=dict)
    """What the browser last said it lays over the cells."""
    beneath: dict[tuple[int, int], str] = field(default_factory=dict)
    """The cells under those edits."""
    drawn_in: int = 0
    error: InputError | None = None
    refused_paste: InputError | None = None

    @property
    def key(self) -> str:
        return f"{self.name}-{self.version}"

    def follow_state(self) -> None:
        cells = _copy(self.binding.current())
        if (cells, self.state.generation) != (self.source, self.generation):
            self.source, self.generation = cells, self.state.generation
            self._show(cells)

    def take_edits(self, key: str, known: dict[tuple[int, int], str]) -> bool:
        """Only edits that are new count, so an old one cannot undo a drag or an example."""
        held = session_value(key)
        if held is None:  # the browser repeats a grid that has since been resized and left
            return False
        sent = {
            (int(row), int(column)): text or ""
            for row, edits in held["edited_rows"].items()
            for column, text in edits.items()
        }
        new = {place: text for place, text in sent.items() if known.get(place) != text}
        if key == self.key:
            new |= {place: self.beneath.pop(place) for place in self.beneath.keys() - sent.keys()}
        known.clear()
        known.update(sent)
        self.follow_state()
        for (row, column), text in new.items():
            if row < len(self.cells) and column < len(self.cells[0]):
                if key == self.key and (row, column) in sent:
                    self.beneath.setdefault((row, column), self.cells[row][column])
                self.cells[row][column] = text
        if new:
            self.error, self.refused_paste = self._store(self.cells), None
            if self.binding.grows and any(self.cells[-1]):
                self.cells += self._blank_rows(_SPARE_ROWS)
        return bool(new)

    def paste(self, row: int, column: int, text: str) -> None:
        """Over the cells from here on, adding rows and columns if it needs them."""
        self.follow_state()
        try:
            block = self.binding.read_paste(text)
        except InputError as unreadable:
            self.refused_paste = unreadable.without_frames()
            return
        if self.binding.has_names and (row, column) == (0, 0) and _is_bare_matrix(block):
            row = column = 1  # or its first row and column would become names
        cells = _laid_over(self.cells, block, row, column)
        fits = _shape(cells) == _shape(self.cells)
        covers = all(
            new >= old for new, old in zip(_shape(block), _shape(self.source), strict=True)
        )
        outgrows = covers and not (fits or self.binding.grows or self.binding.has_names)
        if outgrows or isinstance(block, WholeMatrix):
            cells = _laid_over([], block, 0, 0)  # a whole matrix, pasted with any cell selected
        error = self._store(cells)
        if error and covers and not fits:  # or a whole table
            error = self._store(_laid_over([], block, 0, 0))
        if error is None:
            self._show(_copy(self.source))
        elif fits:
            self._show(cells)
            self.error = error
        else:
            self.refused_paste = error

    def _store(self, cells: Cells) -> InputError | None:
        try:
            self.binding.accept(cells)
        except InputError as error:
            return error.without_frames()
        self.source = _copy(self.binding.current())
        return None

    def _show(self, cells: list[list[str]]) -> None:
        coming = {(i, j): text for i, row in enumerate(cells) for j, text in enumerate(row)}
        if not self.edits.items() <= coming.items():
            self.version, self.edits = self.version + 1, {}
        self.beneath.clear()
        height = len(self.cells)
        self.cells, self.error, self.refused_paste = _copy(cells), None, None
        if self.binding.grows:
            spare = height - len(cells)
            self.cells += self._blank_rows(spare if 0 < spare <= _SPARE_ROWS else _SPARE_ROWS)

    def _blank_rows(self, count: int) -> list[list[str]]:
        return [["", ""] for _ in range(count)]


_DRAFTS = ScratchKey[dict[str, _Draft]](dict)


def grid(
    state: PageState,
    name: str,
    current: Callable[[], Cells],
    accept: Callable[[Cells], None],
    *,
    headers: Sequence[str],
    alt: str,
    read_paste: Callable[[str], Cells] = pasted_cells,
    points: bool = False,
    is_answer: bool = False,
) -> bool:
    """`current` reads the cells from the state; `accept` stores new ones or raises InputError.

    A grid of `points` has blank rows at its end to type into. If the first header is empty, the
    first column and the first row hold names. One that `is_answer` is no part of the page's input,
    and has even columns, so that a stylesheet can mark one. Returns whether its cells are stored.
    """
    own_name, name = name, f"grid-{state.page}-{name}"
    binding = _Binding(current, accept, read_paste, points, not headers[0], is_answer)
    is_projected = visit().site[PROJECTOR]
    draft = state.scratch[_DRAFTS].setdefault(name, _Draft(name, state, binding, is_projected))
    draft.binding = binding
    if draft.is_projected != is_projected:  # a grid measures the type only when it is mounted
        draft.is_projected, draft.version, draft.edits = is_projected, draft.version + 1, {}
    if draft.key not in visit().in_browser or draft.drawn_in < visit().last_whole_run:
        draft.beneath.clear()  # a grid that has been off the page has lost its edits
    draft.follow_state()
    if not points:  # whose rows have since closed up
        _resume(draft)
    most = _MOST_NAMED_ROWS_SHOWN if binding.has_names else MOST_ROWS_SHOWN
    boxes = f".st-key-{draft.key}, .st-key-matrix-{own_name}"  # they keep its room while it loads
    st.html(f"<style>{boxes} {{ --rows: {min(len(draft.cells), most)}; }}</style>")
    after_the_picture(lambda: _editor(draft, headers, most, alt))
    if draft.refused_paste:
        st.error(f"{t('editor.not_pasted')} {explain(draft.refused_paste)}")
    elif draft.error:
        st.error(explain(draft.error))
    return draft.error is None


def _editor(draft: _Draft, headers: Sequence[str], most_rows: int, alt: str) -> None:
    columns = [str(index) for index in range(len(headers))]
    cells, draft.drawn_in = _copy(draft.cells), visit().runs
    for (row, column), text in draft.beneath.items():
        cells[row][column] = text
    st.data_editor(
        # As objects, since pandas is slow to make its own strings.
        pd.DataFrame(cells, columns=pd.Index(columns, dtype=object), dtype=object),
        key=draft.key,
        on_change=draft.take_edits,  # type: ignore[arg-type]
        args=(draft.key, draft.edits),
        hide_index=True,
        height=rows_high(len(draft.cells), most_rows),
        placeholder="",
        column_config={
            column: st.column_config.TextColumn(
                header,
                width=width,
                alignment="center",
                pinned=not header,
            )
            for column, header, width in zip(columns, headers, _widths(draft), strict=True)
        },
        alt=alt,
    )


def _widths(draft: _Draft) -> list[int]:
    lengths = [max(map(len, column)) for column in zip(*draft.cells, strict=True)]
    widths = [min(max(_NARROWEST, 18 + 7 * length), _WIDEST) for length in lengths]
    if not draft.binding.is_answer:
        return widths
    share = _ANSWER_WIDTH // len(widths)
    return [min(max(widths), share) if share > _NARROWEST else max(widths)] * len(widths)


def has_bad_draft(state: PageState) -> bool:
    drafts = [draft for draft in state.scratch[_DRAFTS].values() if not draft.binding.is_answer]
    return any(draft.error and draft.generation == state.generation for draft in drafts)


def take_paste(state: PageState, paste: dict[str, Any]) -> None:
    """What grid_keys.js reports of Ctrl+V."""
    draft = state.scratch[_DRAFTS].get(paste["grid"].rpartition("-")[0])
    if draft is not None:
        draft.paste(paste["row"], paste["column"], paste["text"])


def _resume(draft: _Draft) -> None:
    """Take over the grid that the browser still shows from an expired session."""
    current = visit()
    for key in current.left_over:
        name, _, version = key.rpartition("-")
        if name == draft.name and version.isdecimal():
            draft.version = int(version)
            current.catch_ups.append(lambda: draft.take_edits(draft.key, draft.edits))


def _is_bare_matrix(block: Cells) -> bool:
    """Numbers only. A table whose names are numbers has an empty corner."""
    try:
        return min(matrix_from_cells(block, blanks=True).shape) > 1 and bool(block[0][0])
    except InputError:
        return False


def _laid_over(cells: Cells, block: Cells, top: int, left: int) -> list[list[str]]:
    (height, width), (block_height, block_width) = _shape(cells), _shape(block)
    width = max(width, left + block_width)
    result = [[""] * width for _ in range(max(height, top + block_height))]
    for layer, first_row, first_column in ((cells, 0, 0), (block, top, left)):
        for index, row in enumerate(layer, first_row):
            result[index][first_column : first_column + len(row)] = row
    return result


def _shape(cells: Cells) -> tuple[int, int]:
    return len(cells), max(map(len, cells), default=0)


def _copy(cells: Cells) -> list[list[str]]:
    return [list(row) for row in cells]
