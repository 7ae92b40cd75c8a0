"""All that reaches past Streamlit's public API. Check each of these when upgrading it."""

from typing import Any

from streamlit import config
from streamlit.runtime.scriptrunner import ScriptRunContext, get_script_run_ctx
from streamlit.runtime.state.common import user_key_from_element_id


def session_value(key: str, default: Any = None) -> Any:
    """With `st.session_state.get`, a newer run could cut a callback short and lose its edit."""
    values = _context().session_state._state
    return values[key] if key in values else default  # noqa: SIM401 (it has no `get`)


def keys_sent_by_browser() -> frozenset[str]:
    """The keys of the widgets whose values came with this run, whether or not they are drawn."""
    ids = (widget.id for widget in _context().session_state.get_widget_states())
    return frozenset(filter(None, map(user_key_from_element_id, ids)))


def raw_query() -> str:
    """The address's query before decoding, in which a plus sign and a space still differ."""
    return _context().query_string


def take_runs_in_turn() -> None:
    """Otherwise two runs of one visitor overlap, and a click that waits behind another is dropped.

    It is not in config.toml, where a host may overrule it.
    """
    config.set_option("runner.fastReruns", False)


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


def _context() -> ScriptRunContext:
    context = get_script_run_ctx()
    assert context is not None, "only a run of the app has a visitor"
    return context
