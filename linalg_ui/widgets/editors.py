"""Editors for a matrix, a vector and a cloud, with resizing and pasting."""

from collections.abc import Callable

import streamlit as st

from linalg_core import InputError, limits, parse_matrix
from linalg_core.cloud import Cloud, cloud_from_cells, parse_cloud
from linalg_core.matrix import Matrix, as_square, as_vector, matrix_from_cells, resized
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.grid import Cells, grid, pasted_cells

_PASTE_ERROR = ScratchKey[InputError | None](lambda: None)


def matrix_editor(state: PageState, field: Field[Matrix], *, square: bool = False) -> Matrix:
    def store(matrix: Matrix) -> None:
        state[field] = as_square(matrix) if square else matrix

    rows, columns = state[field].shape
    st.markdown(t("editor.matrix", name=field.name))
    grid(
        state,
        field.name,
        lambda: state[field].cells,
        lambda cells: store(matrix_from_cells(cells)),
        headers=[str(column + 1) for column in range(columns)],
        alt=t("editor.matrix_alt", name=field.name),
    )
    with st.container(horizontal=True, vertical_alignment="bottom", key="editor-tools"):
        if square:
            _size(state, "size", rows, lambda n: store(resized(state[field], n, n)))
        else:
            _size(
                state,
                "rows",
                rows,
                lambda n: store(resized(state[field], n, state[field].shape[1])),
            )
            _size(
                state,
                "columns",
                columns,
                lambda n: store(resized(state[field], state[field].shape[0], n)),
            )
        paste_box(state, lambda text: store(parse_matrix(text)))
    return state[field]


def system_editor(state: PageState, left: Field[Matrix], right: Field[Matrix]) -> None:
    """A and b in one grid, with b as its last column."""
    rows, columns = state[left].shape
    _fit_length(state, right, rows)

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
        state[left], state[right] = (
            resized(state[left], height, width),
            resized(state[right], 1, height),
        )

    st.markdown(t("editor.system"))
    headers = [*(str(column + 1) for column in range(columns)), right.name]
    grid(state, left.name, together, store, headers=headers, alt=t("editor.system_alt"))
    with st.container(horizontal=True, vertical_alignment="bottom", key="editor-tools"):
        _size(state, "rows", rows, lambda n: resize(n, state[left].shape[1]))
        _size(
            state,
            "columns",
            columns,
            lambda n: resize(state[left].shape[0], n),
            limits.MATRIX_SIDE - 1,
        )
        paste_box(state, lambda text: store(parse_matrix(text).cells))


def vector_editor(
    state: PageState, field: Field[Matrix], size: int, *, nonzero: bool = False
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
    grid(
        state,
        field.name,
        lambda: state[field].cells,
        accept,
        headers=[str(index + 1) for index in range(size)],
        alt=t("editor.vector_alt", name=field.name),
        read_paste=lambda text: as_vector(text).cells,
    )
    return state[field]


def cloud_editor(state: PageState, field: Field[Cloud]) -> Cloud:
    """A blank row adds a point, and emptying a row removes one."""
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
    paste_box(state, lambda text: state.__setitem__(field, parse_cloud(text)))
    return state[field]


def paste_box(state: PageState, accept: Callable[[str], None]) -> None:
    key = f"{state.page}-paste"

    def on_submit() -> None:
        try:
            accept(session_value(f"{key}-text"))
        except InputError as error:
            state.scratch[_PASTE_ERROR] = error
        else:
            state.apply({})  # another input, as if it were an example
            st.session_state[key] = False

    box = st.popover(t("editor.paste"), icon=":material/content_paste:", key=key, on_change="rerun")
    if box.open:
        with box, st.form(f"{key}-form", border=False):
            st.text_area(t("editor.paste_label"), key=f"{key}-text", placeholder="[[2, 1], [1, 2]]")
            st.form_submit_button(t("editor.paste_use"), on_click=on_submit, type="primary")
            if error := state.scratch.take(_PASTE_ERROR):
                st.error(explain(error))


def _pasted_points(text: str) -> Cells:
    try:
        return parse_cloud(text).cells
    except InputError:
        return pasted_cells(text)  # one cell, or one column


def _fit_length(state: PageState, field: Field[Matrix], size: int) -> None:
    found = state[field].shape[1]
    if found != size:
        reason = InputError("vector_length", expected=size, found=found)
        state.correct(field, resized(state[field], 1, size), reason)


def _size(
    state: PageState,
    name: str,
    value: int,
    store: Callable[[int], None],
    most: int = limits.MATRIX_SIDE,
) -> None:
    st.number_input(
        t(f"editor.{name}"),
        min_value=1,
        max_value=max(most, value),
        width=128,
        **synced(f"{state.page}-{name}", value, store),
    )
