"""Mounts a component and keeps the values it edits in step with Python. See bridge.js."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from uuid import uuid4

import streamlit as st

from linalg_core import InputError
from linalg_ui.components.assets import asset, bundle
from linalg_ui.internals import session_value
from linalg_ui.state import PageState
from linalg_ui.text import explain, language


@dataclass(frozen=True)
class Shared:
    """A value that the hand can change, and how to store the change."""

    value: Any
    store: Callable[[Any], None]


@dataclass
class _Channel:
    session: str = field(default_factory=lambda: uuid4().hex)
    acknowledged: int = 0
    error: InputError | None = None


def renderer(entry: str) -> Callable[..., Any]:
    # A process has one runtime, but each headless test has its own.
    return _register(entry, st.runtime.get_instance())


@cache
def _register(entry: str, _runtime: object) -> Callable[..., Any]:
    name = entry.removesuffix(".js").replace("/", "_")
    css = None if entry.startswith("page/") else asset("components.css")  # those draw nothing
    return st.components.v2.component(name, js=bundle(entry), css=css)


def mount(entry: str, state: PageState, shared: Mapping[str, Shared], **data: Any) -> None:
    key = f"{state.page}-{entry.removesuffix('.js').replace('/', '-')}"
    channel: _Channel = state.scratch.setdefault(key, _Channel())

    def receive() -> None:
        changes = session_value(key).get("report", {}).get("changes", {})
        for name, (sequence, value) in sorted(changes.items(), key=lambda item: item[1][0]):
            if sequence > channel.acknowledged:
                channel.acknowledged = sequence
                try:
                    if name in shared:
                        shared[name].store(value)
                except InputError as error:
                    channel.error = error

    data |= {
        "values": {name: item.value for name, item in shared.items()},
        "acknowledged": channel.acknowledged,
        "session": channel.session,
        "generation": state.generation,
        "language": language.get(),
    }
    renderer(entry)(key=key, data=data, on_report_change=receive)
    if channel.error:
        st.error(explain(channel.error))
        channel.error = None
