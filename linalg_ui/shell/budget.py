"""How much memory the server may use, and how much of that is free."""

import os

import psutil

MEGABYTE = 10**6
VARIABLE = "LINALG_EXPLORER_MEGABYTES"
# What Streamlit Community Cloud guarantees.
DEFAULT_MEGABYTES = 690
# Left to the pages of a class of 100, which ask nobody for room.
_CLASS_MEGABYTES = 60


def total() -> int:
    return int(os.environ.get(VARIABLE, DEFAULT_MEGABYTES)) * MEGABYTE


def room() -> int:
    """Measured rather than added up, so that nothing held anywhere is overlooked."""
    return total() - _CLASS_MEGABYTES * MEGABYTE - int(psutil.Process().memory_info().rss)
