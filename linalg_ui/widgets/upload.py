"""Takes a file, reads it once, and lets go of its bytes."""

from collections.abc import Callable
from typing import Any, NamedTuple

import streamlit as st
from streamlit.typing import UploadedFile

from linalg_core import InputError
from linalg_ui.components.bridge import renderer
from linalg_ui.shell.heavy_work import heavy_work
from linalg_ui.shell.internals import forget_upload, session_value
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import explain, t


class Arrival(NamedTuple):
    name: str
    data: bytes


_WAITING = ScratchKey[Arrival | None](lambda: None)
_ERROR = ScratchKey[InputError | None](lambda: None)
_COUNT = ScratchKey[int](int)


def receiving(state: PageState, name: str, closes: str = "") -> dict[str, Any]:
    """Arguments for a file or camera widget, which empties itself after each file.

    `closes` is the key of the popover that holds it.
    """
    key = f"{state.page}-{name}-{state.scratch[_COUNT]}"

    def on_change() -> None:
        file = session_value(key)
        # A quick click repeats the widget, whose file has by then been taken and forgotten.
        if isinstance(file, UploadedFile) and not file.closed:
            state.scratch[_WAITING] = Arrival(file.name, file.getvalue())
            state.scratch[_COUNT] += 1
            forget_upload(file.file_id)
            file.close()  # the widget would keep its bytes until the run after next
            if closes:
                st.session_state[closes] = False

    return {"key": key, "on_change": on_change}


def uploader_in_popover(state: PageState, label: str, popover_key: str) -> None:
    """The popover stays open from the choice of a file until it has arrived."""
    with st.container(key="hidden-stay-open"):
        renderer("components/page/stay_open.js")(key="stay-open")
    st.file_uploader(label, **receiving(state, "file", closes=popover_key))


def read_upload(
    state: PageState, accept: Callable[[str, bytes], None], needs: Callable[[bytes], int] = len
) -> None:
    """Pass a newly arrived file to `accept`. If that refuses it, the last good input stays.

    `needs` estimates the most bytes that `accept` will add, and may refuse the file too.
    """
    with st.container():
        _read_waiting(state, accept, needs)
        if error := state.scratch[_ERROR]:
            st.error(explain(error))
            state.scratch[_ERROR] = None


def _read_waiting(
    state: PageState, accept: Callable[[str, bytes], None], needs: Callable[[bytes], int]
) -> None:
    """A click starts a new run while this one is still reading. The file therefore counts as
    waiting until it has been read, so that the new run queues behind this one, or takes over.
    """
    if (file := state.scratch[_WAITING]) is None:
        return
    try:
        with heavy_work(t("upload.reading"), needs(file.data)):
            accept(file.name, file.data)
            _done_with(state, file)  # before the turn ends, where a newer run may stop this one
    except InputError as error:
        state.scratch[_ERROR] = error.without_frames()
        _done_with(state, file)
    except Exception:  # not Streamlit's stopping of a run, which is a BaseException
        _done_with(state, file)
        raise


def _done_with(state: PageState, file: Arrival) -> None:
    if state.scratch[_WAITING] is file:  # a newer file may have arrived meanwhile
        state.scratch[_WAITING] = None
