"""A grid of text cells. A bad edit stays in the grid as a draft while the last good value holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from uuid import uuid4

import pandas as pd
import streamlit as st

from linalg_core import InputError
from linalg_ui.state import PageState
from linalg_ui.text import explain
from linalg_ui.widgets.tables import rows_high

Cells = Sequence[Sequence[str]]

_MOST_ROWS_SHOWN = 8


@dataclass
class _Draft:
    source: list[list[str]]
    generation: int
    cells: list[list[str]]
    key: str
    error: InputError | None = None


def grid(
    state: PageState,
    name: str,
    current: Callable[[], Cells],
    accept: Callable[[Cells], None],
    *,
    headers: Sequence[str],
    alt: str,
) -> None:
    """`current` reads the cells from the state; `accept` stores new ones or raises InputError."""
    draft = _draft(state, f"{state.page}-{name}", current())

    def on_change() -> None:
        for row, edits in st.session_state[draft.key]["edited_rows"].items():
            for column, text in edits.items():
                draft.cells[int(row)][int(column)] = text or ""
        try:
            accept(draft.cells)
        except InputError as error:
            draft.error = error
        else:
            draft.error, draft.source = None, _copy(current())
            if len(draft.source) != len(draft.cells):
                draft.generation = -1

    columns = [str(index) for index in range(len(headers))]
    widths = [max(len(row[index]) for row in draft.cells) for index in range(len(headers))]
    st.data_editor(
        pd.DataFrame(draft.cells, columns=columns, dtype=object),
        key=draft.key,
        on_change=on_change,
        hide_index=True,
        height=rows_high(len(draft.cells), _MOST_ROWS_SHOWN),
        placeholder="",
        column_config={
            column: st.column_config.TextColumn(
                header, width=min(max(50, 18 + 7 * width), 140), alignment="center"
            )
            for column, header, width in zip(columns, headers, widths, strict=True)
        },
        alt=alt,
    )
    if draft.error:
        st.error(explain(draft.error))


def has_bad_draft(state: PageState) -> bool:
    drafts = [value for value in state.scratch.values() if isinstance(value, _Draft)]
    return any(draft.error and draft.generation == state.generation for draft in drafts)


def _draft(state: PageState, name: str, cells: Cells) -> _Draft:
    draft: _Draft | None = state.scratch.get(name)
    if draft is None or draft.source != _copy(cells) or draft.generation != state.generation:
        # The value came from elsewhere. Under a new key, old edits cannot overwrite it.
        draft = _Draft(_copy(cells), state.generation, _copy(cells), f"{name}-{uuid4().hex[:8]}")
        state.scratch[name] = draft
    return draft


def _copy(cells: Cells) -> list[list[str]]:
    return [list(row) for row in cells]
