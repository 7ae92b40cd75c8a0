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
# Of that, what a visitor's page takes for good. Once they are here, that part is measured.
_VISITOR = 400_000
_CLASS_SIZE = 100
# What an ordinary page may ask for out of that share.
ORDINARY = MEGABYTE
# Any visitor may open a page that imports it.
_SCIKIT_LEARN = 80 * MEGABYTE
# The most that a much-used server holds once its visitors have left: every library, full shelves
# of pictures, and memory that is free but cannot be given back. `benchmarks.crowds used` checks it.
_AT_REST = 470 * MEGABYTE

_promises: dict[object, int] = {}
_visitors = 0


def total() -> int:
    return int(os.environ.get(VARIABLE) or DEFAULT_MEGABYTES) * MEGABYTE


def resident() -> int:
    return int(psutil.Process().memory_info().rss)


def note_visitors(count: int) -> None:
    global _visitors
    _visitors = count


def room() -> int:
    """Measured rather than added up, so that nothing held anywhere is overlooked."""
    kept = _CLASS - _VISITOR * min(_visitors, _CLASS_SIZE)
    if "sklearn" not in sys.modules:
        kept += _SCIKIT_LEARN
    return total() - kept - resident() - sum(_promises.copy().values())


def fits(size: int) -> bool:
    return size <= ORDINARY or size <= room()


def always_fits(size: int) -> bool:
    """On an idle server, however long it has run. If not, trying again later may be of no use."""
    return size <= max(ORDINARY, total() - _CLASS - _AT_REST)


@contextmanager
def promised(size: int) -> Iterator[None]:
    """Keeps room for bytes that are yet to be allocated."""
    key = object()
    _promises[key] = size
    try:
        yield
    finally:
        del _promises[key]
