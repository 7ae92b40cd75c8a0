"""How much memory the server may use, and how much of that is free."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

MEGABYTE = 10**6
VARIABLE = "LINALG_EXPLORER_MEGABYTES"
# What Streamlit Community Cloud guarantees.
DEFAULT_MEGABYTES = 690
# Left to the pages of a class of 100, which ask nobody for room.
_CLASS = 60 * MEGABYTE
# What an ordinary page may ask for out of that share.
ORDINARY = MEGABYTE
# Any visitor may open a page that imports it.
_SCIKIT_LEARN = 80 * MEGABYTE
# What the server holds once it has shown a page, with no visitor's file in it.
_AT_REST = 190 * MEGABYTE

_promises: dict[object, int] = {}


def total() -> int:
    return int(os.environ.get(VARIABLE) or DEFAULT_MEGABYTES) * MEGABYTE


def resident() -> int:
    return int(psutil.Process().memory_info().rss)


def room() -> int:
    """Measured rather than added up, so that nothing held anywhere is overlooked."""
    kept = _CLASS if "sklearn" in sys.modules else _CLASS + _SCIKIT_LEARN
    return total() - kept - resident() - sum(_promises.copy().values())


def fits(size: int) -> bool:
    return size <= ORDINARY or size <= room()


def could_ever_fit(size: int) -> bool:
    """If not, it is no use to wait or to try again."""
    return size <= max(ORDINARY, total() - _CLASS - _SCIKIT_LEARN - _AT_REST)


@contextmanager
def promised(size: int) -> Iterator[None]:
    """Keeps room for bytes that are yet to be allocated."""
    key = object()
    _promises[key] = size
    try:
        yield
    finally:
        del _promises[key]
