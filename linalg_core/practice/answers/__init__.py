"""Typed answers: `lists` takes a text apart, `boxes` puts each piece in its place, `numbers` reads
a piece, and `matching` compares with the truth. What could mean two things raises `Unclear`.
"""

from linalg_core.errors import InputError
from linalg_core.practice.answers.lists import read_list
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.numbers import read_number
from linalg_core.practice.answers.unclear import Unclear


def read_numbers(text: str) -> Typed:
    """Every number in a text, for an answer that has no boxes. Raises only InputError."""
    try:
        numbers = tuple(read_number(entry.text) for row in read_list(text) for entry in row)
    except Unclear:
        raise InputError("cell_syntax", text=text) from None
    if not numbers:
        raise InputError("no_answer")
    return Typed(numbers)
