"""Editors for a matrix, a vector and a cloud, with resizing and pasting."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from linalg_core import InputError, limits, parse_matrix
from linalg_core.cloud import Cloud, cloud_from_cells, parse_pasted_cloud
from linalg_core.matrix import Matrix, as_square, as_vector, matrix_from_cells, resized
from linalg_core.reading.polynomials import is_polynomial
from linalg_core.symmetric import parse_form
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.grid import MOST_ROWS_SHOWN, Cells, WholeMatrix, grid, pasted_cells
from linalg_ui.widgets.layout import Slot, lazy_tool, tool
from linalg_ui.widgets.press import press
from linalg_ui.writing.notation import tex, tex_grid

_LARGEST_TYPESET = 4
_WIDEST_BESIDE_ITS_NAME = 4
# For each grid that is open on a projector, the state's generation when it was opened.
_BEING_EDITED = ScratchKey[dict[str, int]](dict)
_PASTE_ERROR = ScratchKey[InputError | None](lambda: None)


def matrix_editor(
    state: PageState, field: Field[Matrix], tools: Slot, *, square: bool = False, form: bool = False
) -> Matrix:
    """The matrix of a quadratic `form` may be pasted as its polynomial."""

    def store(matrix: Matrix) -> None:
        state[field] = as_square(matrix) if square else matrix

    def resize(height: int, width: int) -> None:
        store(resized(state[field], height, width))

    _bracketed(
        state,
        field.name,
        lambda: state[field].cells,
        lambda cells: store(matrix_from_cells(cells)),
        symbol=field.name,
        value=state[field],
        alt=t("editor.matrix_alt", name=field.name),
        read_paste=_pasted_form if form else pasted_cells,
    )
    _size_tool(state, tools, field, resize, square=square)
    read = parse_form if form else parse_matrix
    paste_box(state, tools, lambda text: store(read(text)), form=form)
    return state[field]


def system_editor(state: PageState, left: Field[Matrix], right: Field[Matrix], tools: Slot) -> None:
    """A and b in one grid, with b as its last column."""
    _fit_length(state, right, state[left].shape[0])

    def together() -> list[list[str]]:
        return [
            [*row, entry]
            for row, entry in zip(state[left].cells, state[right].cells[0], strict=True)
        ]

    def store(cells: Cells) -> None:
        if matrix_from_cells(cells).shape[1] < 2:
            raise InputError("no_right_side")
        state[left] = matrix_from_cells([row[:-1] for row in cells])
        state[right] = matrix_from_cells([[row[-1] for row in cells]])

    def resize(height: int, width: int) -> None:
        state[left] = resized(state[left], height, width)
        state[right] = resized(state[right], 1, height)

    _bracketed(
        state,
        left.name,
        together,
        store,
        symbol=r"A\,|\,b",
        value=matrix_from_cells(together()),
        alt=t("editor.system_alt"),
    )
    _size_tool(state, tools, left, resize, most_columns=limits.MATRIX_SIDE - 1)
    paste_box(state, tools, lambda text: store(parse_matrix(text).cells))


def vector_editor(
    state: PageState, field: Field[Matrix], size: int, symbol: str, *, nonzero: bool = False
) -> Matrix:
    """A row of `size` cells; a stored vector of another length is cut or filled with zeros."""

    def accept(cells: Cells) -> None:
        vector = as_vector(matrix_from_cells(cells), size)
        if nonzero and not vector.floats.any():
            raise InputError("zero_vector")
        state[field] = vector

    _fit_length(state, field, size)
    if nonzero and not state[field].floats.any():
        state.correct(field, as_vector([1] * size), InputError("zero_vector"))
    _bracketed(
        state,
        field.name,
        lambda: state[field].cells,
        accept,
        symbol=symbol,
        value=state[field],
        alt=t("editor.vector_alt", name=field.name),
        read_paste=lambda text: as_vector(text).cells,
    )
    return state[field]


def cloud_editor(state: PageState, field: Field[Cloud], tools: Slot) -> Cloud:
    """A blank row adds a point, and emptying a row removes one."""
    with st.container(key="points"):
        if is_editing(state, field.name, t("editor.points")):
            grid(
                state,
                field.name,
                lambda: state[field].cells,
                lambda cells: state.__setitem__(field, cloud_from_cells(cells)),
                headers=("x", "y"),
                alt=t("editor.cloud_alt"),
                read_paste=_pasted_points,
                points=True,
            )
    paste_box(state, tools, lambda text: state.__setitem__(field, parse_pasted_cloud(text)))
    return state[field]


def is_editing(state: PageState, name: str, label: str) -> bool:
    """A projector shows `label` in the grid's place, in large type, until it is clicked."""
    if state.sight.is_embedded:
        return False
    if not visit().site[PROJECTOR]:
        return True
    editing = state.scratch[_BEING_EDITED]
    if editing.get(name) == state.generation:
        press(t("editor.done"), f"done-{name}", partial(editing.__setitem__, name, -1))
        return True
    start = partial(editing.__setitem__, name, state.generation)
    icon = ":material/edit:"
    press(label, f"typeset-{name}", start, type="tertiary", icon=icon, icon_position="right")
    return False


def is_large(rows: int, columns: int) -> bool:
    """Brackets round the part of a matrix that fits would pass for a smaller matrix."""
    return columns > _WIDEST_BESIDE_ITS_NAME or rows > MOST_ROWS_SHOWN


def brackets(name: str, rows: int, columns: int) -> Slot:
    """The place for a matrix's symbol and its grid."""
    key = f"matrix-large-{name}" if is_large(rows, columns) else f"matrix-{name}"
    return st.container(key=key, horizontal=True, gap="xsmall", vertical_alignment="center")


def _bracketed(
    state: PageState,
    name: str,
    current: Callable[[], Cells],
    accept: Callable[[Cells], None],
    *,
    symbol: str,
    value: Matrix,
    alt: str,
    read_paste: Callable[[str], Cells] = pasted_cells,
) -> None:
    """A grid that looks like a matrix: `symbol` = […]."""
    rows, columns = value.shape
    if rows <= MOST_ROWS_SHOWN and columns <= _LARGEST_TYPESET and visit().site[PROJECTOR]:
        label = f"${symbol} = {_as_typed(value)}$"
        st.html(f"<style>.st-key-typeset-{name} {{ --ems: {_width_in_ems(value)}; }}</style>")
    else:
        label = f"${symbol}$ ({rows}×{columns})"
    with brackets(name, rows, columns):
        if is_editing(state, name, label):
            st.markdown(label if is_large(rows, columns) else f"${symbol} =$", width="content")
            headers = [str(column + 1) for column in range(columns)]
            grid(state, name, current, accept, headers=headers, alt=alt, read_paste=read_paste)


def _as_typed(matrix: Matrix) -> str:
    """0.5 stays a decimal even beside 1/3."""
    return tex_grid(
        [
            [tex(entry, decimals="." in cell) for entry, cell in zip(entries, cells, strict=True)]
            for entries, cells in zip(matrix.numbers, matrix.cells, strict=True)
        ]
    )


def _width_in_ems(matrix: Matrix) -> float:
    """Roughly, with its name and brackets. A matrix that is cut off passes for a smaller one."""
    widths = [0.6 * max(map(len, column)) + 1 for column in zip(*matrix.cells, strict=True)]
    return round(3 + sum(widths), 1)


def paste_box(
    state: PageState, tools: Slot, accept: Callable[[str], None], *, form: bool = False
) -> None:
    key = f"{state.page}-paste"
    label = t("editor.paste_form_label" if form else "editor.paste_label")
    sample = "3x^2 + 4xy + 3y^2" if form else "[[2, 1], [1, 2]]"

    def on_submit() -> None:
        try:
            accept(session_value(f"{key}-text"))
        except InputError as error:
            state.scratch[_PASTE_ERROR] = error
        else:
            state.apply({})  # another input, as if it were an example
            st.session_state[key] = False

    if box := lazy_tool(tools, t("editor.paste"), "content_paste", key):
        with box, st.form(f"{key}-form", border=False):
            st.text_area(label, key=f"{key}-text", placeholder=sample)
            press(t("editor.paste_use"), f"{key}-use", on_submit, submits=True, type="primary")
            if error := state.scratch.take(_PASTE_ERROR):
                st.error(explain(error))


def _pasted_form(text: str) -> Cells:
    return WholeMatrix(parse_form(text).cells) if is_polynomial(text) else pasted_cells(text)


def _pasted_points(text: str) -> Cells:
    try:
        return parse_pasted_cloud(text).cells
    except InputError:
        return pasted_cells(text)  # one cell, or one column


def _fit_length(state: PageState, field: Field[Matrix], size: int) -> None:
    found = state[field].shape[1]
    if found != size:
        reason = InputError("vector_length", expected=size, found=found)
        state.correct(field, resized(state[field], 1, size), reason)


def _size_tool(
    state: PageState,
    tools: Slot,
    field: Field[Matrix],
    resize: Callable[[int, int], None],
    *,
    square: bool = False,
    most_columns: int = limits.MATRIX_SIDE,
) -> None:
    def box(name: str, value: int, most: int, store: Callable[[int], None]) -> None:
        arguments = synced(f"{state.page}-{name}", value, store)
        st.number_input(t(f"editor.{name}"), 1, max(most, value), width=128, **arguments)

    rows, columns = state[field].shape
    with tool(tools, t("editor.size"), "grid_on", f"{state.page}-resize"):
        if square:
            box("size", rows, limits.MATRIX_SIDE, lambda n: resize(n, n))
        else:
            box("rows", rows, limits.MATRIX_SIDE, lambda n: resize(n, state[field].shape[1]))
            box("columns", columns, most_columns, lambda n: resize(state[field].shape[0], n))
