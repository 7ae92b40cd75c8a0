"""Small widgets that show a field of the link and write back to it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from linalg_ui.shell.address import visit
from linalg_ui.shell.internals import session_value
from linalg_ui.shell.links import Field
from linalg_ui.shell.state import PageState
from linalg_ui.text import language, t

T = TypeVar("T")

_NOTHING = object()


def synced(name: str, value: T, store: Callable[[T], None]) -> dict[str, Any]:
    """Arguments that make a widget show `value` and pass each change to `store`."""
    # The browser holds options by their labels, so each language has its own widget.
    key = f"{name}-{language.get()}"
    current = visit()
    echoes, shown = current.echoes, value

    def take_change() -> bool:
        nonlocal shown
        sent = session_value(key)
        echoes.collect_receipt()
        # A widget whose script was still loading starts empty. No choice of ours can be undone.
        if sent is None or echoes.is_echo(key, sent):
            return False
        if sent == shown:  # to Streamlit, any value of a widget that has left the page is a change
            return False
        shown = sent
        if echoes.any_expected(key):  # `value` is on its way, and will land on top of `sent`
            echoes.expect(key, value)
        store(sent)
        return True

    held = session_value(key, _NOTHING)
    is_new = key not in current.in_browser  # it may first be drawn from this run, and start blank
    if key in current.left_over:
        current.catch_ups.append(take_change)
    elif is_new or held != value or echoes.any_expected(key, besides=_NOTHING):
        # Each time that it is sent, it may land on top of something that the visitor has just done.
        echoes.expect(key, _NOTHING if held == value else held)
        st.session_state[key] = value
    return {"key": key, "on_change": take_change}


def bound(state: PageState, field: Field[T], variant: object = "") -> dict[str, Any]:
    """A widget whose range changes forgets its value, so each range is a `variant`."""
    return synced(
        f"{state.page}-{field.name}{variant}", state[field], lambda v: state.__setitem__(field, v)
    )


def toggle(state: PageState, field: Field[bool], label: str) -> bool:
    return st.toggle(label, wrap=True, **bound(state, field))


def toggles(state: PageState, *fields: Field[bool]) -> None:
    """Labelled by their names in the page's catalogue."""
    for field in fields:
        toggle(state, field, t(f"{state.page}.{field.name}"))


def button_row(label: str, options: Mapping[str, str], **arguments: Any) -> None:
    """Buttons of which one is on; `options` maps ids to labels."""
    st.segmented_control(
        label,
        list(options),
        format_func=options.__getitem__,
        required=True,
        label_visibility="collapsed",
        **arguments,
    )


def fitting_rank(state: PageState, field: Field[int], largest: int) -> int:
    """The rank to use. The chosen one is kept, for the input may be small only in passing."""
    return min(state[field], largest)


def rank_slider(state: PageState, field: Field[int], label: str, largest: int) -> int:
    k = fitting_rank(state, field, largest)
    if largest > 1:
        name = f"{state.page}-{field.name}{largest}"
        st.slider(label, 1, largest, **synced(name, k, partial(state.__setitem__, field)))
    return k


def tab(state: PageState, field: Field[str], options: Iterable[str]) -> str:
    """Tabs of which only the open one is computed. Labels are under `<page>.tab`."""
    return one_of(state, field, {option: t(f"{state.page}.tab.{option}") for option in options})


def fitting_choice(state: PageState, field: Field[str], on_offer: Collection[str]) -> str:
    """The chosen option, or else the first. As with a rank, the choice itself is kept."""
    return state[field] if state[field] in on_offer else next(iter(on_offer))


def one_of(state: PageState, field: Field[str], labels: Mapping[str, str]) -> str:
    """A switch whose options depend on the input."""
    shown = fitting_choice(state, field, labels)
    name = f"{state.page}-{field.name}-{'-'.join(labels)}"
    arguments = synced(name, shown, partial(state.__setitem__, field))
    button_row(t("shell.views"), labels, wrap=True, **arguments)
    return shown


@contextmanager
def fold(state: PageState, field: Field[bool], label: str, icon: str) -> Iterator[bool]:
    """An expander whose state is in the link. Yields whether there is anything to compute."""
    name = f"fold-{state.page}-{field.name}"
    arguments = synced(name, state[field], partial(state.__setitem__, field))
    with st.expander(label, icon=f":material/{icon}:", **arguments):
        yield state[field]
