"""Mounts a component and keeps the values it edits in step with Python. See bridge.js."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from uuid import uuid4

import streamlit as st

from linalg_core import InputError
from linalg_ui.components.modules import LOADER, inline_script, packet
from linalg_ui.shell.address import visit
from linalg_ui.shell.internals import runtime_identity, session_value
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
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


_CHANNELS = ScratchKey[dict[str, _Channel]](dict)


def send_scripts() -> None:
    """Every other component waits for these. A repeat costs only a reference to the first."""
    if visit().has_scripts:
        st.empty()  # the components that follow keep their place, and so their state
    else:
        renderer(LOADER)(key="scripts", data=packet())


def renderer(entry: str) -> Callable[..., Any]:
    return _register(entry, runtime_identity())


@cache
def _register(entry: str, _runtime: object) -> Callable[..., Any]:
    return st.components.v2.component(_name(entry), js=inline_script(entry))


def _name(entry: str) -> str:
    return "-".join(entry.removesuffix(".js").split("/")[-2:])


def mount(entry: str, state: PageState, shared: Mapping[str, Shared], **data: Any) -> None:
    key = f"{state.page}-{_name(entry)}"
    channel = state.scratch[_CHANNELS].setdefault(key, _Channel())

    def store(name: str, value: Any) -> None:
        try:
            if name in shared:
                shared[name].store(value)
        except InputError as error:
            channel.error = error

    def receive() -> None:
        report = session_value(key).get("report", {})
        changes, visit().gesture = report.get("changes", {}), report.get("gesture", 0)
        visit().has_scripts = True
        for name, (sequence, value) in sorted(changes.items(), key=lambda item: item[1][0]):
            if sequence > channel.acknowledged:
                channel.acknowledged = sequence
                store(name, value)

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
