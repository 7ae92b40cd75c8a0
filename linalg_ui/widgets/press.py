"""The one way to make a button. A press names what it is about, so it counts once."""

import hashlib
from collections.abc import Callable
from typing import Any

import streamlit as st


def press(
    label: str,
    name: str,
    action: Callable[[], object],
    *,
    about: Callable[[], object] | None = None,
    if_late: Callable[[], object] = lambda: None,
    submits: bool = False,
    **look: Any,
) -> None:
    """A button, or if it `submits` a form's button, whose `action` runs before the page is drawn.

    `about` gives what the press is meant for, such as a scene and how far it has come. It is asked
    now and again at the press, and a press that finds it changed is late or repeated, and does
    only `if_late`. Leave it out where doing the action twice is harmless, or is what two presses
    mean.
    """
    meant = about and repr(about())

    def act() -> None:
        if about is None or repr(about()) == meant:
            action()
        else:
            if_late()

    # With another key, a press of the old button cannot pass for one of the new. page.js drops the
    # second half of a double click on such a button, which may already be the new one.
    key = f"{name}-about-{hashlib.sha256(meant.encode()).hexdigest()[:8]}" if meant else name
    button = st.form_submit_button if submits else st.button  # noqa: TID251
    button(label, key=key, on_click=act, **look)
