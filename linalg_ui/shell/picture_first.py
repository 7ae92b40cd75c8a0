"""On a first visit the picture is sent before the editor, whose script is over a megabyte.

Later the editor is drawn in its place: an empty slot would unmount it under the typist's hands.
"""

from collections.abc import Callable

import streamlit as st

from linalg_ui.shell.address import visit


def after_the_picture(draw: Callable[[], object]) -> None:
    """`draw` makes one element."""
    current = visit()
    if current.runs > 1 or current.left_over:
        draw()
        return
    slot = st.empty()

    def fill() -> None:
        with slot:
            draw()

    current.put_off.append(fill)


def picture_is_sent() -> None:
    put_off = visit().put_off
    while put_off:
        put_off.pop(0)()
