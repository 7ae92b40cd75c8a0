"""What a reader may be told where a file is ambiguous. Empty means "work it out"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral

from linalg_core.errors import InputError
from linalg_core.reading.text import ENCODINGS

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "bar": "|", "none": "\0"}
DECIMAL_MARKS = {"point": ".", "comma": ","}
HEADER_CHOICES = {"yes": True, "no": False}


@dataclass(frozen=True)
class ReadOptions:
    sheet: str = ""
    separator: str = ""
    decimal: str = ""
    header: str = ""
    encoding: str = ""
    keep: tuple[int, ...] = ()
    """Rows of the file, counting from 1, that are data whatever they look like."""
    drop: tuple[int, ...] = ()


def checked_options(
    sheet: str,
    separator: str,
    decimal: str,
    header: str | bool,
    encoding: str,
    keep: Iterable[int],
    drop: Iterable[int],
) -> ReadOptions:
    return ReadOptions(
        sheet,
        _name_of(separator, SEPARATORS),
        _name_of(decimal, DECIMAL_MARKS),
        _name_of(header, HEADER_CHOICES),
        _name_of(encoding, {name: name for name in ENCODINGS}),
        _row_numbers(keep),
        _row_numbers(drop),
    )


def _name_of(given: object, known: Mapping[str, object]) -> str:
    """An option may be given by its name or as the thing itself: "comma" or ","."""
    # To pandas, header=0 means the first row; it must not pass for False.
    if isinstance(given, str | bool):
        for name, thing in {"": "", **known}.items():
            if given in (name, thing):
                return name
    raise InputError("not_an_option", text=given, options=", ".join(known))


def _row_numbers(given: Iterable[int]) -> tuple[int, ...]:
    rows = list(given) if isinstance(given, Iterable) else [given]
    for row in rows:
        if not isinstance(row, Integral):
            raise InputError("no_such_row", row=repr(row))
    return tuple(map(int, rows))
