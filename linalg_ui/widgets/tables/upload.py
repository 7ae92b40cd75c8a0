"""The visitor's own table: taking it in, and asking where it is ambiguous. All pages share it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError
from linalg_core.reading.text import ENCODINGS
from linalg_core.tables.options import DECIMAL_MARKS, HEADER_CHOICES, SEPARATORS, ReadOptions
from linalg_core.tables.packed import Packed
from linalg_core.tables.reader import Table, examine_table
from linalg_core.tables.selection import same_columns
from linalg_core.tables.workbook import is_workbook, sheet_names
from linalg_ui.shell import budget
from linalg_ui.shell.address import visit
from linalg_ui.shell.heavy_work import heavy_work, need_room
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.layout import Slot, lazy_tool
from linalg_ui.widgets.press import press
from linalg_ui.widgets.upload import read_upload, uploader_in_popover

UPLOADED = "upload"
# The results of a larger table are kept for one page at a time.
_CELLS_KEPT_PER_PAGE = 100_000

_CAN_BE_SETTLED = (
    "separator_unclear",
    "decimal_unclear",
    "header_unclear",
    "two_tables",
    "table_ragged",
    "no_numbers",
    "only_identifiers",
    "table_empty",
)


@dataclass(eq=False)
class TableFile:
    name: str
    data: Packed
    """Kept to be read again with other options."""
    options: ReadOptions = field(default_factory=ReadOptions)
    sheets: tuple[str, ...] | None = None
    table: Table | None = None
    error: InputError | None = None
    choices: dict[str, Any] = field(default_factory=dict)
    """The columns that the user has chosen on each page."""
    earlier: "TableFile | None" = None
    """The last good reading of the same file, until this one replaces it."""


@dataclass
class _Shelf:
    """The last file that was read well, and a newer one that has not been yet."""

    good: TableFile | None = None
    waiting: TableFile | None = None


SHELF = ScratchKey(_Shelf)


def own_table(state: PageState, source: Field[str], tools: Slot) -> TableFile | None:
    """Offers an upload. Returns the file if the page is set to show it."""
    shelf = _shelf()

    _chooser(state, tools)
    read_upload(state, take_table, needs=lambda _data: 0)
    with st.container():
        if shelf.waiting and not shelf.waiting.error:
            _read(shelf, shelf.waiting, state, source)
            if shelf.waiting is None:
                st.rerun()  # what stands above this on the page has to follow
        if (waiting := shelf.waiting) and waiting.error:
            st.error(f"**{literal(waiting.name[:40])}**: {explain(waiting.error)}")
            if waiting.error.code in _CAN_BE_SETTLED:
                _quick_answers(waiting, waiting.error)
                reading_options(waiting)
                press(t("table.discard"), "discard", partial(setattr, shelf, "waiting", None))
            else:
                shelf.waiting = None
        if state[source] == UPLOADED and shelf.good is None:
            st.info(t("upload.not_in_link"))
    if shelf.good and shelf.good.table and shelf.good.table.frame.size > _CELLS_KEPT_PER_PAGE:
        _forget_results(but=state)
    return shelf.good if state[source] == UPLOADED else None


def take_table(name: str, data: bytes) -> None:
    """The next page that takes a table reads it."""
    _shelf().waiting = TableFile(name, Packed.of(data))


def has_own_table() -> bool:
    return _shelf().good is not None


def reading_options(file: TableFile) -> None:
    choices: dict[str, Iterable[str]] = (
        {"sheet": file.sheets} if file.sheets else {"separator": SEPARATORS, "encoding": ENCODINGS}
    )
    choices |= {"decimal": DECIMAL_MARKS, "header": HEADER_CHOICES}
    with st.container(horizontal=True):
        for option, values in choices.items():
            _option(file, option, tuple(values))


def read_again(file: TableFile, **changes: Any) -> None:
    if "sheet" in changes:  # another sheet has other rows
        changes |= {"keep": (), "drop": ()}
    options, earlier = replace(file.options, **changes), file if file.table else file.earlier
    _shelf().waiting = TableFile(file.name, file.data, options, file.sheets, earlier=earlier)


def latest_reading() -> object:
    """Which file was last read, and how. A question about a row holds for that reading only."""
    file = _shelf().waiting or _shelf().good
    return file and (file.name, file.options)


def refuse_change(file: TableFile, error: InputError) -> None:
    """Shows the error once, and keeps the file as it was read."""
    _shelf().waiting = TableFile(file.name, file.data, error=error)


def _quick_answers(file: TableFile, error: InputError) -> None:
    row = error.details.get("row")
    if error.code == "header_unclear":
        with st.container(horizontal=True):
            for answer, words in (("yes", "table.is_header"), ("no", "table.keep_row")):
                read = partial(read_again, file, header=answer)
                press(t(words), f"header-{answer}", read, about=latest_reading)
    elif error.code == "table_ragged":
        drop = partial(read_again, file, drop=(*file.options.drop, row))
        press(t("table.drop_row", row=row), "drop-ragged", drop, about=latest_reading)


def _option(file: TableFile, option: str, values: tuple[str, ...]) -> None:
    def store(value: str | None) -> None:
        read_again(file, **{option: value or ""})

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
    return visit().site.scratch[SHELF]


def _read(shelf: _Shelf, file: TableFile, state: PageState, source: Field[str]) -> None:
    """A click stops this run at its next call to Streamlit, so all is stored before that."""
    with heavy_work(t("upload.reading")):

        def reserve(needs: int) -> None:
            if not budget.always_fits(needs + file.data.size + len(file.data.body)):
                raise InputError("table_beyond_memory")
            need_room(needs)

        if shelf.waiting is not file:  # an interrupted run has read it meanwhile
            return
        _forget_results()
        data = file.data.unpacked()
        try:
            file.table = examine_table(data, file.options, reserve)
        except InputError as error:
            file.error = error.without_frames()
        else:
            if file.earlier and file.earlier.table:
                names = same_columns(file.earlier.table, file.table)
                file.choices = {
                    page: _carried(chosen, names, file.table)
                    for page, chosen in file.earlier.choices.items()
                }
            state[source] = UPLOADED
            shelf.good, shelf.waiting, file.earlier = file, None, None
        if file.sheets is None and (not file.error or file.error.code in _CAN_BE_SETTLED):
            file.sheets = ()
            with suppress(InputError):
                file.sheets = sheet_names(data) if is_workbook(data) else ()


def _forget_results(but: PageState | None = None) -> None:
    for page in visit().pages.values():
        if page is not but:
            page.forget_results()


def _carried(chosen: dict[str, Any], names: dict[str, str], table: Table) -> dict[str, Any]:
    """The choices that still apply, under the columns' new `names`."""
    numbers = {old: new for old, new in names.items() if new in table.number_columns}
    carried = {key: chosen[key] for key in chosen.keys() - {"columns", "target", "label"}}
    if columns := [numbers[name] for name in chosen.get("columns", ()) if name in numbers]:
        carried["columns"] = columns
    elif chosen.get("columns") == []:
        carried["columns"] = []
    for choice, known in (("target", numbers), ("label", {"": "", **names})):
        if chosen.get(choice) in known:
            carried[choice] = known[chosen[choice]]
    return carried


def _chooser(state: PageState, tools: Slot) -> None:
    key, name = f"{state.page}-table", t("table.pasted")

    def on_paste() -> None:
        take_table(name, session_value(f"{key}-text").encode(errors="replace"))
        st.session_state[key] = False

    if box := lazy_tool(tools, t("editor.upload"), "upload_file", key):
        with box:
            uploader_in_popover(state, t("table.upload"), key)
            with st.form(f"{key}-form", border=False):
                st.text_area(t("table.paste"), key=f"{key}-text")
                press(t("editor.paste_use"), f"{key}-use", on_paste, submits=True)
            st.caption(t("upload.private"))
