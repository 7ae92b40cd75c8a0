"""All that reaches past Streamlit's public API. Check each of these when upgrading it."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, cast

from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import Runtime, app_session
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState
from streamlit.runtime.state.common import user_key_from_element_id


def session_value(key: str, default: Any = None) -> Any:
    """With `st.session_state.get`, a newer run could cut a callback short and lose its edit."""
    try:
        return _context().session_state._state[key]
    except KeyError:
        return default


def keys_sent_by_browser() -> frozenset[str]:
    """The keys of the widgets whose values came with this run, whether or not they are drawn."""
    ids = (widget.id for widget in _context().session_state.get_widget_states())
    return frozenset(filter(None, map(user_key_from_element_id, ids)))


def text_sent_by_browser(key: str) -> str:
    """Empty if it sent none, where the session's state would give Python's own last value."""
    for widget in _context().session_state.get_widget_states():
        if user_key_from_element_id(widget.id) == key:
            return widget.string_value
    return ""


def raw_query() -> str:
    """The address's query before decoding, in which a plus sign and a space still differ."""
    return _context().query_string


def take_runs_in_turn() -> None:
    """Otherwise two runs of one visitor overlap, and a click that waits behind another is dropped.

    It is not in config.toml, where a host may overrule it.
    """
    config.set_option("runner.fastReruns", False)


def work_out_the_theme_once() -> None:
    """Streamlit does so for every run, which was a seventh of a class's wait for a scene."""
    populate = app_session._populate_theme_msg

    @cache
    def theme(section: str) -> CustomThemeConfig:
        populate(message := CustomThemeConfig(), section)
        return message

    def copy_into(msg: CustomThemeConfig, section: str = "theme") -> None:
        if theme(section).ListFields():  # an empty section is not the same as none
            msg.MergeFrom(theme(section))

    app_session._populate_theme_msg = copy_into


class _CacheWatch(frozenset[str]):
    """The messages that Streamlit may refer to rather than send, and those that it asked about.

    The browser lists what it has cached, but may drop the oldest while that list is on its way.
    A reference to one of them ends the connection for good. What the last whole run used is safe.
    """

    asked: set[str]

    def __contains__(self, message_hash: object) -> bool:
        self.asked.add(str(message_hash))
        return super().__contains__(message_hash)


def trust_cache_only_for(last_used: set[str]) -> set[str]:
    """Returns the set in which this run's cacheable messages will be noted."""
    context = _context()
    watch = _CacheWatch(last_used.intersection(iter(context.cached_message_hashes)))
    watch.asked, context.cached_message_hashes = set(), watch
    return watch.asked


def session_id() -> str:
    return _context().session_id


def is_connected(session: str) -> bool:
    return Runtime.exists() and Runtime.instance().is_active_session(session)


def running_fragment() -> str:
    return ThreadState.get().fragment_id or ""


def waker(fragment: str = "") -> Callable[[], bool]:
    """Runs this visitor's page or one `fragment` again, from any thread. False if it is busy.

    The request carries no widget's value, so it repeats no press. It would drop the values of a
    request that it joined, which is why it joins none.
    """
    runtime, session, hashes = Runtime.instance(), session_id(), _context().cached_message_hashes
    # The browser has said that it holds these, and every run since has kept them fresh.
    cached_messages = (
        hashes.asked.intersection(iter(hashes)) if isinstance(hashes, _CacheWatch) else ()
    )

    async def rerun() -> bool:
        info = runtime._session_mgr.get_active_session_info(session)
        if info is None or info.session._scriptrunner is not None:
            return False
        if not info.session._browser_queue.is_empty():  # a new run would discard it
            return False
        request = ClientState(cached_message_hashes=cached_messages, fragment_id=fragment)
        request.MergeFrom(info.session._client_state)
        info.session.request_rerun(request)
        return True

    return lambda: asyncio.run_coroutine_threadsafe(
        rerun(), runtime._get_async_objs().eventloop
    ).result()


def runtime_identity() -> object:
    """A process has one runtime, but each headless test has its own."""
    return Runtime.instance()


def forget_upload(file_id: str) -> None:
    """Streamlit would otherwise keep every file in memory until the visitor leaves."""
    files = cast(MemoryUploadedFileManager, _context().uploaded_file_mgr)
    files.remove_file(session_id(), file_id)


def keep_uploads_in_memory(most_bytes: int) -> None:
    """Starlette would spool any upload above 1 MB to a temporary file."""
    MultiPartParser.spool_max_size = most_bytes


def served(body: bytes) -> str:
    """A relative address at which these bytes can be fetched, until a run no longer asks for it.

    All visitors share one copy. The websocket would queue a copy for each, however slow the line.
    """
    files = Runtime.instance().media_file_mgr
    # Streamlit compresses every answer anew, unless its type says that it is compressed already.
    return f".{files.add(body, 'image/webp', f'served-{id(body)}')}"


def drop_downloads(session: str) -> None:
    """A download button's function holds its data until the session's next run."""
    if Runtime.exists():
        files = Runtime.instance().media_file_mgr
        files.clear_session_refs(session)
        files.remove_orphaned_files()


def drop_unused_downloads() -> None:
    """Streamlit deletes a file the second time that it finds it unused, and looks only in runs."""
    if Runtime.exists():
        Runtime.instance().media_file_mgr.remove_orphaned_files()


def session_eraser() -> Callable[[], None]:
    """Empties this session later, from any thread. Its widgets' callbacks hold the visitor's file.

    Streamlit drops an expired session only when another comes or goes, and never the last one.
    """
    values, files, session = (
        _context().session_state._state,
        _context().uploaded_file_mgr,
        session_id(),
    )

    def erase() -> None:
        values.clear()
        values._new_widget_state.widget_metadata.clear()
        files.remove_session_files(session)
        drop_downloads(session)

    return erase


def _context() -> ScriptRunContext:
    context = get_script_run_ctx()
    assert context is not None, "only a run of the app has a visitor"
    return context
