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


def _context() -> ScriptRunContext:
    context = get_script_run_ctx()
    assert context is not None, "only a run of the app has a visitor"
    return context
