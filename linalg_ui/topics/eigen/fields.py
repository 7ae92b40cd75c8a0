"""The kinds of link parameter that only this page has."""

import re

from linalg_core import InputError
from linalg_core.matrix import Matrix, as_vector
from linalg_core.reading.cells import parse_cell
from linalg_ui.shell.links import Field

# Where x is until a link or a hand places it. A view may choose a better start.
UNPLACED = as_vector("1,0")
X = Field[Matrix](
    "x",
    "",
    lambda text: as_vector(text, 2) if text else UNPLACED,
    lambda x: "" if x is UNPLACED else x.text,
    numbers=True,
)


def integer_field(name: str, default: int, largest: int) -> Field[int]:
    """A whole number of either sign."""

    def read(text: str) -> int:
        signed = text.replace("−", "-")
        if not re.fullmatch(r"-?[0-9]{1,12}", signed) or abs(int(signed)) > largest:
            raise InputError("whole_number", text=text[:20], low=-largest, high=largest)
        return int(signed)

    return Field(name, str(default), read, str)


def real_field(name: str, default: str = "") -> Field[float | None]:
    """Without a default, it is None until it is set."""

    def read(text: str) -> float | None:
        return float(parse_cell(text)) if text or default else None

    def write(value: float | None) -> str:
        return "" if value is None else repr(value).removesuffix(".0").replace("e+", "e")

    return Field(name, default, read, write, passing=True, public=True, numbers=True)
