"""What was read from a file, and what was left out."""

import streamlit as st

from linalg_core.tables.reader import Table
from linalg_core.tables.selection import Selection
from linalg_ui.text import t
from linalg_ui.widgets.readouts import rows_high
from linalg_ui.widgets.readouts import table as show_table
from linalg_ui.widgets.tables.upload import TableFile, reading_options

_PREVIEW_ROWS = 50


_PREVIEW_COLUMNS = 40


def what_was_read(file: TableFile, selection: Selection) -> None:
    table = file.table
    assert table is not None
    with st.expander(t("table.read"), expanded=True, icon=":material/table:"):
        reading_options(file)
        preview, remarks = st.columns((3, 2))
        with preview:
            st.caption(t("table.preview"))
            head = table.frame.iloc[:_PREVIEW_ROWS, :_PREVIEW_COLUMNS].set_axis(
                table.lines[:_PREVIEW_ROWS]
            )
            st.dataframe(
                head, height=rows_high(len(head), 7), placeholder="", alt=t("table.preview")
            )
        with remarks:
            rows = _left_out(table, selection)
            st.caption(t("table.left_out" if rows else "table.nothing_left_out"))
            if rows:
                headers = (t("table.where"), t("table.why"))
                show_table(
                    dict(zip(headers, zip(*rows, strict=True), strict=True)),
                    t("table.left_out"),
                    rows_shown=7,
                )


def _left_out(table: Table, selection: Selection) -> list[tuple[str, str]]:
    strays = {(stray.row, stray.column) for stray in table.strays}
    dropped = [row for row in selection.dropped if (row.row, row.column) not in strays]
    rows = [
        (t("table.in_row", row=r.row), t(f"table.reason.{r.reason}", text=r.text, column=r.column))
        for r in sorted([*table.left_out, *table.strays, *dropped], key=lambda remark: remark.row)
    ]
    if (unlisted := len(table.frame) - len(selection.values) - len(selection.dropped)) > 0:
        rows.append(("…", t("table.reason.more", count=f"{unlisted:,}")))
    unused = [name for name in table.frame.columns if name not in selection.columns]
    reasons = dict.fromkeys([*table.empty_columns, *unused], "empty")
    for reason, names in (
        ("text", table.text_columns),
        ("identifier", table.identifiers),
        ("unchosen", table.features),
    ):
        reasons |= {name: reason for name in names if name in reasons}
    return rows + [(name, t(f"table.reason.{reason}")) for name, reason in reasons.items()]
