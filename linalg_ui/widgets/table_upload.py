"""The visitor's own table: taking it in, and asking where it is ambiguous. All pages share it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_core.tables.options import DECIMAL_MARKS, HEADER_CHOICES, SEPARATORS, ReadOptions
from linalg_core.tables.reader import Table, examine_table
from linalg_core.tables.workbook import is_workbook, sheet_names
from linalg_ui.address import visit
from linalg_ui.heavy_work import heavy_work
from linalg_ui.links import Field
from linalg_ui.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.upload import read_upload, receiving

UPLOADED = "upload"

_CAN_BE_SETTLED = (
    "separator_unclear",
    "decimal_unclear",
    "header_unclear",
    "two_tables",
    "table_ragged",
    "no_numbers",
    "table_empty",
)


@dataclass(eq=False)
class TableFile:
    name: str
    data: bytes
    options: ReadOptions = field(default_factory=ReadOptions)
    sheets: tuple[str, ...] | None = None
    table: Table | None = None
    error: InputError | None = None
    choices: dict[str, Any] = field(default_factory=dict)
    """The columns that each page has chosen."""


@dataclass
class _Shelf:
    """The last file that was read well, and a newer one that has not been yet."""

    good: TableFile | None = None
    waiting: TableFile | None = None


def own_table(state: PageState, source: Field[str]) -> TableFile | None:
    """Offers an upload. Returns the file if the page is set to show it."""
    shelf = _shelf()

    def accept(name: str, data: bytes) -> None:
        shelf.waiting = TableFile(name, data)

    _chooser(state, accept)
    read_upload(state, accept)
    with st.container():
        if shelf.waiting and not shelf.waiting.error:
            _read(shelf, shelf.waiting)
            if shelf.waiting is None:
                state[source] = UPLOADED
                st.rerun()  # what stands above this on the page has to follow
        if (waiting := shelf.waiting) and waiting.error:
            st.error(f"**{literal(waiting.name[:40])}**: {explain(waiting.error)}")
            if waiting.error.code in _CAN_BE_SETTLED:
                reading_options(waiting)
                st.button(t("table.discard"), on_click=setattr, args=(shelf, "waiting", None))
            else:
                shelf.waiting = None
        if state[source] == UPLOADED and shelf.good is None:
            st.info(t("upload.not_in_link"))
    return shelf.good if state[source] == UPLOADED else None


def has_own_table() -> bool:
    return _shelf().good is not None


def reading_options(file: TableFile) -> None:
    if file.sheets is None:
        file.sheets = ()
        with suppress(InputError):
            file.sheets = sheet_names(file.data) if is_workbook(file.data) else ()
    choices: dict[str, tuple[str, ...]] = (
        {"sheet": file.sheets} if file.sheets else {"separator": tuple(SEPARATORS)}
    )
    choices["decimal"], choices["header"] = DECIMAL_MARKS, HEADER_CHOICES
    with st.container(horizontal=True):
        for option, values in (choices).items():
            _option(file, option, values)


def _option(file: TableFile, option: str, values: tuple[str, ...]) -> None:
    def store(value: str | None) -> None:
        options = replace(file.options, **{option: value or ""})
        _shelf().waiting = TableFile(file.name, file.data, options, file.sheets)

    labels = {
        value: value if option == "sheet" else t(f"table.{option}.{value}") for value in values
    }
    shown = getattr(file.table.found if file.table else file.options, option) or None
    st.selectbox(
        t(f"table.option.{option}"),
        values,
        format_func=labels.__getitem__,
        placeholder=t("table.automatic"),
        filter_mode=None,
        width=200,
        **synced(f"table-{option}-{file.table is None}", shown, store),
    )


def _shelf() -> _Shelf:
    shelf: _Shelf = visit().site.scratch.setdefault("tables", _Shelf())
    return shelf


def _read(shelf: _Shelf, file: TableFile) -> None:
    with heavy_work(t("upload.reading")):
        try:
            file.table = examine_table(file.data, file.options)
        except InputError as error:
            file.error = error.without_frames()
        else:
            shelf.good, shelf.waiting = file, None
            for page in visit().pages.values():
                page.forget_results()


def _chooser(state: PageState, accept: Callable[[str, bytes], None]) -> None:
    key, name = f"{state.page}-table", t("table.pasted")

    def on_paste() -> None:
        accept(name, st.session_state[f"{key}-text"].encode(errors="replace"))
        st.session_state[key] = False

    box = st.popover(t("table.own"), icon=":material/upload_file:", key=key, on_change="rerun")
    if box.open:
        with box:
            st.file_uploader(t("table.upload"), **receiving(state, "file", closes=key))
            with st.form(f"{key}-form", border=False, clear_on_submit=True):
                st.text_area(t("table.paste"), key=f"{key}-text")
                st.form_submit_button(t("editor.paste_use"), on_click=on_paste)
            st.caption(t("upload.private"))
