"""The ratings with their names, in one grid like a spreadsheet's."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import numpy as np
import streamlit as st

from linalg_core import InputError, limits, parse_matrix
from linalg_core.applications.ratings import told_apart
from linalg_core.matrix import BLANK, Matrix, matrix_from_cells
from linalg_core.tables.selection import Selection
from linalg_ui.components.bridge import renderer
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.widgets.editors import is_editing
from linalg_ui.widgets.grid import Cells, grid, spreadsheet_cells
from linalg_ui.widgets.layout import Slot
from linalg_ui.widgets.press import press

_LONGEST_NAME = 80


@dataclass(frozen=True)
class _Defaults:
    """What a viewer or a film is called until it is given a name, in the reader's language."""

    listed: list[str]
    pattern: str

    def at(self, index: int) -> str:
        return self.listed[index] if index < len(self.listed) else self.pattern.format(index + 1)

    def filled(self, given: tuple[str, ...], size: int) -> list[str]:
        """An empty name takes that of its place, or a later number if another has that name."""
        names = [*given, *[""] * size][:size]
        taken = set(names)
        spare = (name for name in map(self.pattern.format, count(size + 1)) if name not in taken)
        for index, name in enumerate(names):
            if not name:
                names[index] = next(spare) if self.at(index) in taken else self.at(index)
        return names

    def left_out(self, names: list[str]) -> tuple[str, ...]:
        """A link holds only the names that were given, so the rest follow its reader's language."""
        if max(map(len, names)) > _LONGEST_NAME:
            raise InputError("cell_too_long", limit=_LONGEST_NAME)
        names = [" ".join(name.split()) for name in names]
        return tuple(
            "" if name == self.at(index) and names.count(name) == 1 else name
            for index, name in enumerate(names)
        )


class RatingsEditor:
    def __init__(
        self,
        state: PageState,
        ratings: Field[Matrix],
        viewers: Field[tuple[str, ...]],
        films: Field[tuple[str, ...]],
        naming: Field[str],
    ) -> None:
        self._state, self._ratings, self._viewers, self._films = state, ratings, viewers, films
        # Worded now, since callbacks run before the language is set.
        self._usual_viewers, self._usual_films = (
            _Defaults(
                t(f"ratings.family.{kind}s").split(", ") if state[naming] == "family" else [],
                t(f"ratings.{kind}", index="{}"),
            )
            for kind in ("viewer", "film")
        )

    def show(self, tools: Slot) -> Selection:
        matrix, cells = self._state[self._ratings], self._cells()
        rows, columns = matrix.shape
        viewers, films = told_apart([row[0] for row in cells[1:]]), told_apart(cells[0][1:])
        with st.container(key="ratings", gap="xsmall"):
            if is_editing(self._state, "ratings", f"{t('ratings.title')} ({rows}×{columns})"):
                grid(
                    self._state,
                    "ratings",
                    self._cells,
                    self._store,
                    headers=["", *(str(index + 1) for index in range(columns))],
                    alt=t("ratings.editor_alt"),
                    read_paste=_pasted_ratings,
                )
            shape = {"rows": rows + 1, "columns": columns + 1, "generation": self._state.generation}
            renderer("topics/ratings/newest.js")(key="ratings-newest", data=shape)
        with tools:
            self._tools(viewers, films)
        return Selection(matrix.floats, films, viewers, np.arange(rows) + 1, ())

    def _tools(self, viewers: tuple[str, ...], films: tuple[str, ...]) -> None:
        for kind, names, add in (
            ("viewer", viewers, self._add_viewer),
            ("film", films, self._add_film),
        ):
            press(
                t(f"ratings.add_{kind}"),
                f"add-{kind}",
                add,
                icon=":material/add:",
                type="tertiary",
                disabled=len(names) >= limits.MATRIX_SIDE,
            )
        # The browser tells options apart by label, and a viewer may share a film's name.
        labels = {
            (axis, index): literal(name) + "\u200b" * axis
            for axis, names in enumerate((viewers, films))
            for index, name in enumerate(names, 1)
            if len(names) > 1
        }
        if labels:
            st.menu_button(
                t("ratings.remove"),
                list(labels),
                format_func=labels.__getitem__,
                icon=":material/remove:",
                type="tertiary",
                key="ratings-remove",
                on_click=self._remove,
            )

    def _add_viewer(self) -> None:
        cells = self._cells()
        self._store([*cells, [""] * len(cells[0])])

    def _add_film(self) -> None:
        self._store([[*row, ""] for row in self._cells()])

    def _remove(self) -> None:
        axis, index = session_value("ratings-remove")
        cells = self._cells()
        with suppress(InputError):  # the only ratings left cannot be removed
            if axis == 0:
                self._store(cells[:index] + cells[index + 1 :])
            else:
                self._store([row[:index] + row[index + 1 :] for row in cells])

    def _cells(self) -> list[list[str]]:
        state, matrix = self._state, self._state[self._ratings]
        viewers = self._usual_viewers.filled(state[self._viewers], matrix.shape[0])
        films = self._usual_films.filled(state[self._films], matrix.shape[1])
        body = [
            [name, *("" if cell == BLANK else cell for cell in row)]
            for name, row in zip(viewers, matrix.cells, strict=True)
        ]
        return [["", *films], *body]

    def _store(self, cells: Cells) -> None:
        body = matrix_from_cells([row[1:] for row in cells[1:]], blanks=True)
        matrix = self._ratings.read(body.text)
        viewers = self._usual_viewers.left_out([row[0] for row in cells[1:]])
        films = self._usual_films.left_out(list(cells[0][1:]))
        state = self._state
        state[self._ratings], state[self._viewers], state[self._films] = matrix, viewers, films


def _pasted_ratings(text: str) -> Cells:
    """From a spreadsheet, names and blanks come too."""
    if "\t" not in text:
        with suppress(InputError):
            return parse_matrix(text, blanks=True).cells
    return spreadsheet_cells(text)
