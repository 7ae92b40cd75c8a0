"""The factors of a student's own answer: their place in the link, and their editors."""

from collections.abc import Collection
from dataclasses import dataclass

import streamlit as st

from linalg_core.checking.written import Cells, read_cells, tidy_cells
from linalg_core.matrix import BLANK
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.editors import brackets, is_large
from linalg_ui.widgets.grid import grid

Shape = tuple[int, int]

_MARK = "rgb(230 120 0 / 28%)"


def factor_field(name: str) -> Field[Cells]:
    """It may be half filled in. An example resets it, and a shared link leaves it out."""

    def write(cells: Cells) -> str:
        return ";".join(",".join(text or BLANK for text in row) for row in cells)

    return Field(
        name, "", lambda text: read_cells(text) if text else (), write, passing=True, numbers=True
    )


@dataclass(frozen=True)
class Factor:
    field: Field[Cells]
    symbol: str
    """In LaTeX."""
    is_diagonal: bool = False
    """Its other entries start as zeros."""

    def fitted(self, cells: Cells, shape: Shape) -> Cells:
        """Cut, or extended with cells to fill in."""

        def cell(row: int, column: int) -> str:
            if row < len(cells) and column < len(cells[0]):
                return cells[row][column]
            return "0" if self.is_diagonal and row != column else ""

        return tuple(tuple(cell(i, j) for j in range(shape[1])) for i in range(shape[0]))


def factor_editor(state: PageState, factor: Factor, shape: Shape) -> bool:
    """`shape` holds until something is entered. Returns whether every cell could be read."""

    def current() -> Cells:
        return state[factor.field] or factor.fitted((), shape)

    name, (rows, columns) = factor.field.name, (len(current()), len(current()[0]))
    with brackets(name, rows, columns):
        size = f"${factor.symbol}$ ({rows}×{columns})"
        st.markdown(size if is_large(rows, columns) else f"${factor.symbol} =$", width="content")
        return grid(
            state,
            name,
            current,
            lambda cells: state.__setitem__(factor.field, tidy_cells(cells)),
            headers=[str(column + 1) for column in range(columns)],
            alt=t("editor.matrix_alt", name=name),
            read_paste=read_cells,
            is_answer=True,
        )


def mark_columns(state: PageState, factor: Factor, marked: Collection[int]) -> None:
    """Counted from 1. check_work.css lays the stripes over the grid, whose columns are even."""
    name, count = factor.field.name, len(state[factor.field][0])
    stripes = ", ".join(
        f"{_MARK if column in marked or count == 1 else 'transparent'} 0 {column / count:.2%}"
        for column in range(1, count + 1)
    )
    grids = f'[class*="st-key-grid-{state.page}-{name}-"]'
    st.html(f"<style>{grids} {{ --marks: linear-gradient(to right, {stripes}); }}</style>")
