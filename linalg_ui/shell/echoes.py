"""Tells what the visitor did from what the browser only repeats.

Every message from the browser carries the value of every widget. When Python replaces a value,
messages already on their way still carry the old one, which then looks like a change back to it.
So each run ends with a receipt, a hidden widget whose number goes up with every replacement, and
an old value is taken for an echo until a message holds that number.
"""

from collections import deque
from dataclasses import dataclass
from uuid import uuid4

import streamlit as st

from linalg_ui.shell.internals import text_sent_by_browser

# For a client that never returns a receipt.
_MOST_EXPECTED = 200


@dataclass(frozen=True)
class _Replaced:
    key: str
    value: object
    receipt: int


class Echoes:
    def __init__(self) -> None:
        self._key = f"receipt-{uuid4().hex[:8]}"
        self._next_receipt = 1
        self._expected: deque[_Replaced] = deque(maxlen=_MOST_EXPECTED)

    def expect(self, key: str, value: object) -> None:
        """The browser may go on sending this value, which no longer holds."""
        self._expected.append(_Replaced(key, value, self._next_receipt))

    def is_echo(self, key: str, value: object) -> bool:
        return any(old.key == key and old.value == value for old in self._expected)

    def any_expected(self, key: str, besides: object = None) -> bool:
        return any(old.key == key and old.value is not besides for old in self._expected)

    def collect_receipt(self) -> None:
        if not self._expected:
            return
        returned = text_sent_by_browser(self._key)
        while (
            self._expected and returned.isdecimal() and self._expected[0].receipt <= int(returned)
        ):
            self._expected.popleft()

    def send_receipt(self) -> None:
        """Call last, so that a browser that has the receipt has the whole page.

        The widget is always there: a new one would take its number before the rest take theirs.
        """
        if self._expected:
            st.session_state[self._key] = str(self._next_receipt)
            self._next_receipt += 1
        st.text_input("receipt", key=self._key)
