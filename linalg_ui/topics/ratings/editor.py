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
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.widgets.grid import Cells, grid, spreadsheet_cells

_LONGEST_NAME = 80


@dataclass(frozen=True)
class RatingsEditor:
    state: PageState
    ratings: Field[Matrix]
    viewers: Field[tuple[str, ...]]
    films: Field[tuple[str, ...]]

    def names(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A name left empty is numbered, in the reader's language."""
        cells = self._cells(t("ratings.viewer", index="{}"), t("ratings.film", index="{}"))
        return told_apart([row[0] for row in cells[1:]]), told_apart(cells[0][1:])

    def show(self) -> None:
        viewer, film = t("ratings.viewer", index="{}"), t("ratings.film", index="{}")
        rows, columns = self.state[self.ratings].shape

        def current() -> list[list[str]]:
            return self._cells(viewer, film)

        def accept(cells: Cells) -> None:
            self._store(cells, viewer, film)

        def add_viewer() -> None:
            accept([*current(), ["", *[""] * columns]])

        def add_film() -> None:
            accept([[*row, ""] for row in current()])

        def remove() -> None:
            axis, index = session_value("ratings-remove")
            cells = current()
            with suppress(InputError):  # the only ratings left cannot be removed
                accept(
                    cells[:index] + cells[index + 1 :]
                    if axis == 0
                    else [r[:index] + r[index + 1 :] for r in cells]
                )

        headers = ["", *(str(index + 1) for index in range(columns))]
        grid(
            self.state,
            "ratings",
            current,
            accept,
            headers=headers,
            alt=t("ratings.editor_alt"),
            read_paste=_pasted_ratings,
        )
        removable = {
            (axis, index): literal(name)
            for axis, names in enumerate(self.names())
            for index, name in enumerate(names, 1)
            if len(names) > 1
        }
        with st.container(horizontal=True, gap="xsmall"):
            add = ":material/add:"
            st.button(
                t("ratings.add_viewer"),
                icon=add,
                on_click=add_viewer,
                disabled=rows >= limits.MATRIX_SIDE,
            )
            st.button(
                t("ratings.add_film"),
                icon=add,
                on_click=add_film,
                disabled=columns >= limits.MATRIX_SIDE,
            )
            if removable:
                # The browser tells options apart by label, and a viewer may share a film's name.
                labels = {place: name + "\u200b" * place[0] for place, name in removable.items()}
                st.menu_button(
                    t("ratings.remove"),
                    list(labels),
                    format_func=labels.__getitem__,
                    key="ratings-remove",
                    on_click=remove,
                )

    def _cells(self, viewer: str, film: str) -> list[list[str]]:
        matrix = self.state[self.ratings]
        viewers = _numbered(self.state[self.viewers], viewer, matrix.shape[0])
        header = ["", *_numbered(self.state[self.films], film, matrix.shape[1])]
        body = [
            [name, *("" if cell == BLANK else cell for cell in row)]
            for name, row in zip(viewers, matrix.cells, strict=True)
        ]
        return [header, *body]

    def _store(self, cells: Cells, viewer: str, film: str) -> None:
        def own(names: list[str], pattern: str) -> tuple[str, ...]:
            if max(map(len, names)) > _LONGEST_NAME:
                raise InputError("cell_too_long", limit=_LONGEST_NAME)
            names = [" ".join(name.split()) for name in names]
            return tuple(
                "" if name == pattern.format(n) and names.count(name) == 1 else name
                for n, name in enumerate(names, 1)
            )

        matrix = self.ratings.read(
            matrix_from_cells([row[1:] for row in cells[1:]], blanks=True).text
        )
        viewers, films = own([row[0] for row in cells[1:]], viewer), own(list(cells[0][1:]), film)
        self.state[self.ratings], self.state[self.viewers], self.state[self.films] = (
            matrix,
            viewers,
            films,
        )


def _numbered(given: tuple[str, ...], pattern: str, size: int) -> list[str]:
    """An empty name takes the number of its place, or a later one if another has that name."""
    names = [*given, *[""] * size][:size]
    taken = set(names)
    spare = (name for name in map(pattern.format, count(size + 1)) if name not in taken)
    for index, name in enumerate(names):
        if not name:
            usual = pattern.format(index + 1)
            names[index] = next(spare) if usual in taken else usual
    return names


def _pasted_ratings(text: str) -> Cells:
    """From a spreadsheet, names and blanks come too."""
    if "\t" not in text:
        with suppress(InputError):
            return parse_matrix(text, blanks=True).cells
    return spreadsheet_cells(text)


def typed_ratings(
    state: PageState,
    ratings: Field[Matrix],
    viewers: Field[tuple[str, ...]],
    films: Field[tuple[str, ...]],
) -> Selection:
    editor = RatingsEditor(state, ratings, viewers, films)
    editor.show()
    rows, columns = editor.names()
    return Selection(state[ratings].floats, columns, rows, np.arange(len(rows)) + 1, ())
