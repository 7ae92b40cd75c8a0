"""How much memory the server may use, and how much of that is free."""

import os
import sys

import psutil

MEGABYTE = 10**6
VARIABLE = "LINALG_EXPLORER_MEGABYTES"
# What Streamlit Community Cloud guarantees.
DEFAULT_MEGABYTES = 690
# Left to the ordinary pages of a class of 100, which ask nobody for room.
_CLASS = 40 * MEGABYTE
# What an ordinary page may ask for out of that share.
_ORDINARY = MEGABYTE
# Any visitor may open a page that imports it.
_SCIKIT_LEARN = 80 * MEGABYTE
# More than a much-used server holds once its visitors have left: every library, full shelves of
# pictures, and memory that is free but cannot be given back. `benchmarks.crowds used` checks it.
_AT_REST = 490 * MEGABYTE


def total() -> int:
    return int(os.environ.get(VARIABLE) or DEFAULT_MEGABYTES) * MEGABYTE


def resident() -> int:
    return int(psutil.Process().memory_info().rss)


def room() -> int:
    """Measured rather than added up, so that nothing held anywhere is overlooked."""
    kept = _CLASS if "sklearn" in sys.modules else _CLASS + _SCIKIT_LEARN
    return total() - kept - resident()


def fits(size: int) -> bool:
    return size <= _ORDINARY or size <= room()


def always_fits(size: int) -> bool:
    """On an idle server, however long it has run. If not, trying again later may be of no use."""
    return size <= max(_ORDINARY, total() - _CLASS - _AT_REST)
