"""A file that is made only when it is asked for."""

from collections.abc import Callable

import streamlit as st

from linalg_core import InputError
from linalg_ui.components.bridge import renderer
from linalg_ui.shell.budget import MEGABYTE
from linalg_ui.shell.heavy_work import heavy_work
from linalg_ui.shell.internals import session_value
from linalg_ui.text import explain, t
from linalg_ui.widgets.press import press

_MADE_AT_ONCE = 5 * MEGABYTE


def download(
    label: str,
    content: Callable[[], str | bytes],
    file_name: str,
    mime: str | None = None,
    *,
    needs: int = 0,
    icon: str = ":material/download:",
) -> None:
    """A large file takes two clicks: a download button can neither show a wait nor say why not."""
    if needs <= _MADE_AT_ONCE:
        with st.container(key=f"download-{file_name}", width="content", gap=None):
            key, script = f"clicks-on-{file_name}", renderer("widgets/download.js")
            asked, answered = session_value(key, {}).get("asked"), f"answered-{file_name}"
            # Streamlit forgets a function as soon as another run begins, but keeps a file a while.
            file = content if asked == session_value(answered) else content()
            st.download_button(label, file, file_name, mime, on_click="ignore", icon=icon)
            # Tells the script that the button is up to date with the click that it holds back.
            script(key=key, data={"answered": asked}, on_asked_change=lambda: None, width="content")
            st.session_state[answered] = asked
        return
    with st.container(width="content"):
        place, key = st.empty(), f"make-{file_name}"
        with place:
            press(label, key, lambda: None, icon=icon)  # the work needs this place for its spinner
        if not session_value(key):
            return
        try:
            with heavy_work(t("shell.making_file"), needs):
                made = content()
        except InputError as error:
            st.error(explain(error))
        else:
            ready = t("shell.file_ready", name=file_name)
            place.download_button(
                ready, made, file_name, mime, on_click="ignore", icon=icon, type="primary"
            )
