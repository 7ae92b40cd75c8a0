"""Takes a file, reads it once, and lets go of its bytes."""

from collections.abc import Callable
from typing import Any

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from linalg_core import InputError
from linalg_ui.heavy_work import heavy_work
from linalg_ui.internals import session_value
from linalg_ui.state import PageState
from linalg_ui.text import explain, t

_WAITING, _ERROR, _COUNT = "upload-waiting", "upload-error", "upload-count"


def receiving(state: PageState, name: str, closes: str = "") -> dict[str, Any]:
    """Arguments for a file or camera widget, which empties itself after each file.

    `closes` is the key of the popover that holds it.
    """
    key = f"{state.page}-{name}-{state.scratch.get(_COUNT, 0)}"

    def on_change() -> None:
        if isinstance(file := session_value(key), UploadedFile):
            state.scratch[_WAITING] = (file.name, file.getvalue())
            state.scratch[_COUNT] = state.scratch.get(_COUNT, 0) + 1
            _forget(file)
            if closes:
                st.session_state[closes] = False

    return {"key": key, "on_change": on_change}


def read_upload(state: PageState, accept: Callable[[str, bytes], None]) -> None:
    """Pass a newly arrived file to `accept`. If that refuses it, the last good input stays."""
    with st.container():
        if _WAITING in state.scratch:
            with heavy_work(t("upload.reading")):
                _read_waiting(state, accept)
        if error := state.scratch.get(_ERROR):
            st.error(explain(error))
            state.scratch.pop(_ERROR, None)


def _read_waiting(state: PageState, accept: Callable[[str, bytes], None]) -> None:
    """A click starts a new run while this one is still reading. The file therefore counts as
    waiting until it has been read, so that the new run queues behind this one, or takes over.
    """
    if (file := state.scratch.get(_WAITING)) is None:
        return
    try:
        accept(*file)
    except InputError as error:
        state.scratch[_ERROR] = error.without_frames()
    except Exception:  # not Streamlit's stopping of a run, which is a BaseException
        _done_with(state, file)
        raise
    _done_with(state, file)


def _done_with(state: PageState, file: tuple[str, bytes]) -> None:
    if state.scratch.get(_WAITING) is file:  # a newer file may have arrived meanwhile
        del state.scratch[_WAITING]


def _forget(file: UploadedFile) -> None:
    # Streamlit would otherwise keep every file in memory until the visitor leaves.
    context = get_script_run_ctx()
    if context is not None and hasattr(context.uploaded_file_mgr, "remove_file"):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)
