"""Choosing a table's columns, showing what was read, and saving results."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from linalg_core.tables.reader import Table
from linalg_core.tables.selection import Selection, select, usual_label
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.rows import choose_rows
from linalg_ui.widgets.tables.upload import TableFile

_MOST_NAMED = 5
_MOST_BUTTONS = 16


def choose_columns(
    state: PageState, file: TableFile, *, target: bool = False, blanks: bool = False
) -> Selection:
    """With `target`, one column is chosen to be predicted, and comes last."""
    table = file.table
    assert table is not None
    # Only what the user chose is stored, so the rest follows the table when it is read again.
    chosen = file.choices.setdefault(state.page, {})
    wanted = _usual_choices(table, ratings=blanks) | chosen

    def bound(name: str, value: object) -> dict[str, Any]:
        return synced(f"{state.page}-table-{name}", value, partial(chosen.__setitem__, name))

    last = []
    if target:
        st.selectbox(t("table.target"), table.number_columns, **bound("target", wanted["target"]))
        last = [wanted["target"]]
    offered = [name for name in table.number_columns if name not in last]
    columns = [name for name in offered if name in wanted["columns"]]
    title = t("table.predictors" if target else "table.columns")
    # Either keeps its height whatever is chosen, so that nothing moves under the next click.
    if len(offered) > _MOST_BUTTONS:
        st.multiselect(
            title, offered, placeholder=t("table.none"), wrap=False, **bound("columns", columns)
        )
    elif offered:
        st.pills(
            title,
            offered,
            selection_mode="multi",
            format_func=lambda name: f"**{literal(name)}**",  # as wide off as on
            wrap=True,
            **bound("columns", columns),
        )
    labels = {"": t("table.none")} | {name: name for name in table.frame.columns}
    st.selectbox(
        t("table.label"),
        list(labels),
        format_func=labels.__getitem__,
        **bound("label", wanted["label"]),
    )
    choose_rows(file)
    used, label = columns + last, wanted["label"]
    selection = Results(state, table, of="file").get(
        "selection", lambda: select(table, used, label, blanks=blanks), used, label
    )
    st.caption(f"**{literal(file.name[:40])}**: {_account(table, selection)} {t('upload.private')}")
    if strays := [stray for stray in table.strays if stray.column in selection.columns]:
        first = strays[0]
        words = t(
            "table.stray", row=first.row, column=literal(first.column), text=literal(first.text)
        )
        st.warning(f"{words} {t('table.more_strays')}" if len(strays) > 1 else words)
    return selection


def _usual_choices(table: Table, *, ratings: bool) -> dict[str, Any]:
    """Ratings are labelled by who gave them; points by their group."""
    label = next(iter([*table.text_columns, *table.identifiers]), "")
    return {
        "columns": table.features,
        "target": table.features[-1] if table.features else "",
        "label": label if ratings else usual_label(table),
    }


def _account(table: Table, selection: Selection) -> str:
    """What a reader of the result must know about the rows and columns behind it."""
    sentences = [t("table.used", used=f"{len(selection.values):,}", rows=f"{len(table.frame):,}")]
    if selection.dropped:
        rows = [t("table.in_row", row=remark.row) for remark in selection.dropped]
        sentences.append(t("table.blank_rows", rows=_first(rows)))
    if unused := [name for name in table.identifiers if name not in selection.columns]:
        sentences.append(t("table.identifiers", columns=_first(unused)))
    if table.found.header == "no":
        sentences.append(t("table.first_is_data", row=table.lines[0]))
    return " ".join(sentences)


def _first(items: Sequence[str]) -> str:
    listed = ", ".join(map(literal, items[:_MOST_NAMED]))
    return f"{listed}, …" if len(items) > _MOST_NAMED else listed
