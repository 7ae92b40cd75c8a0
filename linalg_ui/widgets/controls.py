"""Small widgets that show a field of the link and write back to it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

from linalg_core import InputError
from linalg_ui.links import Field
from linalg_ui.state import PageState
from linalg_ui.text import language, t

T = TypeVar("T")


def synced(name: str, value: T, store: Callable[[T], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and pass each change to `store`."""
    # The browser holds options by their labels, so each language has its own widget.
    key = f"{name}-{language.get()}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: store(st.session_state[key])}


def bound(state: PageState, field: Field[T], variant: object = "") -> dict[str, Any]:
    """A widget whose range changes forgets its value, so each range is a `variant`."""
    return synced(
        f"{state.page}-{field.name}{variant}", state[field], lambda v: state.__setitem__(field, v)
    )


def toggle(state: PageState, field: Field[bool], label: str) -> bool:
    return st.toggle(label, wrap=True, **bound(state, field))


def switch(state: PageState, field: Field[str], label: str, options: Mapping[str, str]) -> str:
    """A row of buttons of which one is on; `options` maps ids to labels."""
    st.segmented_control(
        label,
        list(options),
        format_func=options.__getitem__,
        required=True,
        label_visibility="collapsed",
        wrap=True,
        **bound(state, field),
    )
    return state[field]


def fitting_rank(state: PageState, field: Field[int], largest: int) -> int:
    if state[field] > largest:
        reason = InputError("rank_range", k=state[field], low=1, high=largest)
        state.correct(field, largest, reason)
    return state[field]


def rank_slider(state: PageState, field: Field[int], label: str, largest: int) -> int:
    k = fitting_rank(state, field, largest)
    if largest > 1:
        st.slider(label, 1, largest, **bound(state, field, largest))
    return k


def tab(state: PageState, field: Field[str], options: Iterable[str]) -> str:
    """Tabs of which only the open one is computed. Labels are under `<page>.tab`."""
    labels = {option: t(f"{state.page}.tab.{option}") for option in options}
    shown = state[field] if state[field] in labels else next(iter(labels))
    st.segmented_control(
        t("shell.views"),
        list(labels),
        format_func=labels.__getitem__,
        required=True,
        label_visibility="collapsed",
        wrap=True,
        **synced(
            f"{state.page}-{field.name}-{'-'.join(labels)}",
            shown,
            lambda v: state.__setitem__(field, v),
        ),
    )
    return shown


@contextmanager
def fold(state: PageState, field: Field[bool], label: str, icon: str) -> Iterator[bool]:
    """An expander whose state is in the link. Yields whether there is anything to compute."""
    arguments = synced(
        f"fold-{state.page}-{field.name}", state[field], lambda v: state.__setitem__(field, v)
    )
    with st.expander(label, icon=f":material/{icon}:", **arguments):
        yield state[field]
