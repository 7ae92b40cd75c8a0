"""A page that shows test_internals.py what goes on inside a real server."""

import tempfile
import time

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from linalg_ui.figures import palette
from linalg_ui.figures.base import figure
from linalg_ui.shell import internals, memory, news
from linalg_ui.shell.address import visit
from linalg_ui.widgets.upload import read_upload, receiving


@st.cache_resource
def notes(about):
    """Shared by all runs and all visitors."""
    return []


def uploads():
    """Leans on `keep_uploads_in_memory` and `forget_upload`, as the app calls them."""
    tempfile.tempdir = "/no such folder"  # a temporary file would now fail the upload
    state, said = visit().site, notes(about="uploads")
    widget = receiving(state, "file")

    def receive():
        files, file = get_script_run_ctx().uploaded_file_mgr, st.session_state[widget["key"]]
        before = len(files.get_files(internals.session_id(), [file.file_id]))
        widget["on_change"]()
        said.append(f"held {before}, then {len(files.file_storage[internals.session_id()])}")

    st.file_uploader("File", key=widget["key"], on_change=receive)
    read_upload(state, lambda _name, data: said.append(f"read {len(data)} bytes"))
    st.text("; ".join(said))


def turns():
    """Leans on `take_runs_in_turn`, as the app calls it."""
    said = notes(about="turns")

    def slow():
        st.text("Busy")
        time.sleep(2)
        said.append("slow")

    st.button("Quick", on_click=said.append, args=("quick",))
    if st.button("Slow"):
        slow()
    st.text(f"Finished: {', '.join(said)}")


def cache():
    last_used = visit().cached_messages
    if st.session_state.get("doubt"):
        last_used = set()
    visit().cached_messages = internals.trust_cache_only_for(last_used)
    st.toggle("Doubt", key="doubt")
    st.button("Again")
    st.text("large " * 5000)


def visitors():
    sessions = notes(about="visitors")
    if internals.session_id() not in sessions:
        sessions.append(internals.session_id())
    st.button("Again")
    st.text(f"Connected: {[internals.is_connected(session) for session in sessions]}")


def waking():
    """Leans on `waker`. The live class's tests lean on `running_fragment`."""
    presses, news_so_far = notes(about="presses"), notes(about="news")
    seen = len(news_so_far)
    st.button("Press", on_click=presses.append, args=(1,))
    typed = st.text_input("Typed")
    if st.button("Announce"):
        news_so_far.append(1)
        news.announce()
    st.text(f"{len(presses)} presses, {seen} news, typed {typed}, {st.query_params['part']}")
    news.watch(lambda: len(news_so_far), seen)


def colours():
    shades = [*map(palette.series, range(10)), palette.INK, palette.PAPER]
    st.plotly_chart(figure([{"type": "bar", "y": [1], "marker": {"color": c}} for c in shades]))


st.title("Probe")
PARTS = {part.__name__: part for part in (uploads, turns, cache, visitors, waking, colours)}
PARTS[st.query_params["part"]]()
memory.look_after(visit())
