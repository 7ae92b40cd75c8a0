"""The rows that are left out of a table: putting any back, and leaving any other out."""

from collections.abc import Collection
from functools import partial

import pandas as pd
import streamlit as st

from linalg_core import InputError
from linalg_core.tables.reader import Table
from linalg_core.tables.selection import as_labels
from linalg_ui.text import literal, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press
from linalg_ui.widgets.tables.upload import TableFile, latest_reading, read_again, refuse_change

# Any further row is reached by typing its number.
_ROWS_OFFERED = 500
_CELLS_SHOWN = 3


def choose_rows(file: TableFile) -> None:
    table = file.table
    assert table is not None
    left_out = {remark.row: remark.text for remark in table.left_out}
    # Enter takes the first option that starts like the typed text. Behind a #, none does, so a
    # typed 10 is row 10 and never row 102.
    rows = {f"#{row}: {text}": row for row, text in sorted((_first_rows(table) | left_out).items())}

    def store(picked: list[str]) -> None:
        typed = [text.partition(":")[0].strip("# ") for text in picked]
        if words := [text for text in typed if not text.isdecimal() or len(text) > 9]:
            refuse_change(file, InputError("not_a_row_number", text=words[0][:40]))
        else:
            wanted = set(map(int, typed))
            _move(file, out=wanted - left_out.keys(), back=left_out.keys() - wanted)

    st.multiselect(
        t("table.rows_left_out"),
        list(rows),
        placeholder=t("table.pick_row"),
        accept_new_options=True,
        filter_mode="prefix",
        select_all=False,
        wrap=len(left_out) <= 6,
        **synced("table-rows", [text for text, row in rows.items() if row in left_out], store),
    )
    if table.doubtful:
        row, text = table.doubtful[0].row, table.doubtful[0].text
        st.warning(t("table.doubtful", row=row, text=literal(text)))
        with st.container(horizontal=True):
            drop, keep = partial(_move, file, out=[row]), partial(_move, file, back=[row])
            press(t("table.drop_row", row=row), "drop-row", drop, about=latest_reading)
            press(t("table.keep_row"), "keep-row", keep, about=latest_reading)


def _move(file: TableFile, out: Collection[int] = (), back: Collection[int] = ()) -> None:
    keep = {*file.options.keep, *back}.difference(out)
    drop = {*file.options.drop, *out}.difference(back)
    read_again(file, keep=tuple(sorted(keep)), drop=tuple(sorted(drop)))


def _first_rows(table: Table) -> dict[int, str]:
    corner: pd.DataFrame = table.frame.iloc[:_ROWS_OFFERED, :_CELLS_SHOWN]
    cells = zip(*(as_labels(corner[name]) for name in corner.columns), strict=True)
    return dict(zip(table.lines[:_ROWS_OFFERED].tolist(), map(" ".join, cells), strict=True))
