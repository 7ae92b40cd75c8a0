"""The parameters of a link: how each kind of value is read from it and written to it."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from io import StringIO
from typing import Any, Generic, TypeVar
from urllib.parse import quote, unquote_plus, urlencode

import numpy as np

from linalg_core import InputError, parse_matrix
from linalg_core.cloud import Cloud, parse_cloud
from linalg_core.matrix import Matrix, as_square, as_vector

T = TypeVar("T")

# Servers refuse a request line of 8 kB (nginx) to 16 kB, but are never sent what follows a #.
LONGEST_QUERY = 6000
# The query of an address whose parameters follow its #.
IN_FRAGMENT = {"long": "1"}

# Added by mail and chat services or meant for Streamlit, and no fault of the link.
_NOT_OURS = ("utm_", "fbclid", "gclid", "embed")


@dataclass(frozen=True)
class Field(Generic[T]):
    name: str
    default: str
    read: Callable[[str], T]
    write: Callable[[T], str]
    always: bool = False
    """Written even at its default, so that the link says what it shows."""
    passing: bool = False
    """About one input only, such as a guess: a new example or problem resets it."""
    public: bool = False
    """Passing, but part of a shared view. Other passing fields would give the answer away."""
    numbers: bool = False
    """Holds cells, in which a plus sign adds."""
    subject: bool = False
    """What the page is about, so that a guess holds only while this stays the same."""


def matrix_field(
    name: str, default: str, *, square: bool = False, blanks: bool = False, always: bool = True
) -> Field[Matrix]:
    def read(text: str) -> Matrix:
        matrix = parse_matrix(text, blanks=blanks)
        if np.isnan(matrix.floats).all():
            raise InputError("no_ratings")
        return as_square(matrix) if square else matrix

    return Field(
        name, default, read, lambda matrix: matrix.text, always, numbers=True, subject=True
    )


def vector_field(name: str, default: str, size: int | None = None) -> Field[Matrix]:
    return Field(
        name,
        default,
        lambda text: as_vector(text, size),
        lambda v: v.text,
        numbers=True,
        subject=True,
    )


def cloud_field(name: str, default: str) -> Field[Cloud]:
    return Field(
        name,
        default,
        parse_cloud,
        lambda cloud: cloud.text,
        always=True,
        numbers=True,
        subject=True,
    )


def line_field(name: str) -> Field[Cloud]:
    """Two points on a line that is not upright, or none."""

    def read(text: str) -> Cloud:
        line = parse_cloud(text)
        if len(line) and (len(line) != 2 or line.points[0, 0] == line.points[1, 0]):
            raise InputError("line_shape")
        return line

    return Field(name, "", read, lambda line: line.text, passing=True, public=True, numbers=True)


def whole_field(name: str, default: int, low: int, high: int) -> Field[int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", text) or not low <= int(text) <= high:
            raise InputError("whole_number", text=text[:20], low=low, high=high)
        return int(text)

    return Field(name, str(default), read, str)


def choice_field(name: str, options: Iterable[str], *, always: bool = False) -> Field[str]:
    """The first option is the default."""
    known = tuple(options)

    def read(text: str) -> str:
        if text not in known:
            raise InputError(
                "not_an_option", text=text[:20], options=", ".join(filter(None, known))
            )
        return text

    return Field(name, known[0], read, str, always)


def flag_field(name: str) -> Field[bool]:
    choice = choice_field(name, ("0", "1"))
    return Field(name, "0", lambda text: choice.read(text) == "1", lambda on: str(int(on)))


def text_field(name: str, longest: int) -> Field[str]:
    def read(text: str) -> str:
        if len(text) > longest:
            raise InputError("text_too_long", limit=longest)
        return text

    return Field(name, "", read, str)


def pattern_field(name: str, pattern: str, options: Iterable[str]) -> Field[str]:
    """Empty, or a name that fits the pattern. Any other is told of the `options`."""

    def read(text: str) -> str:
        if text and not re.fullmatch(pattern, text):
            raise InputError("not_an_option", text=text[:20], options=", ".join(options))
        return text

    return Field(name, "", read, str)


def names_field(name: str) -> Field[tuple[str, ...]]:
    """Names between commas, quoted as in CSV where they hold one."""
    bounded = text_field(name, 20_000)

    def read(text: str) -> tuple[str, ...]:
        return tuple(next(csv.reader([" ".join(bounded.read(text).splitlines())]), []))

    def write(names: tuple[str, ...]) -> str:
        line = StringIO()
        csv.writer(line, lineterminator="").writerow(names)
        return line.getvalue() if any(names) else ""

    return Field(name, "", read, write)


def link_to(page: str, parameters: Mapping[str, str]) -> str:
    """A relative link that keeps commas, semicolons and slashes readable."""
    query = urlencode(parameters, safe=",;/~", quote_via=quote)
    return f"{page}?{query}" if query else page


def address_of(page: str, parameters: Mapping[str, str]) -> str:
    """What follows the app's root in a browser's address bar."""
    path = "" if page == "home" else page
    query = link_to("", parameters).removeprefix("?")
    if len(query) > LONGEST_QUERY:
        return f"{link_to(path, IN_FRAGMENT)}#{query}"
    return link_to(path, parameters)


def split_link(link: str) -> tuple[str, str]:
    """The page of a link or an address, and its parameters, not yet decoded."""
    page, _, rest = link.removeprefix("/").partition("?")
    query, _, fragment = rest.partition("#")
    if parameters_of(query) == IN_FRAGMENT and fragment:
        return page, fragment
    return page, rest


def parameters_of(query: str, fields: Iterable[Field[Any]] = ()) -> dict[str, str]:
    numbers = {field.name for field in fields if field.numbers}
    parameters = {}
    for pair in filter(None, query.split("&")):
        name, _, typed = pair.partition("=")
        name = unquote_plus(name)
        if not name.startswith(_NOT_OURS):
            parameters[name] = _with_plus_signs(typed) if name in numbers else unquote_plus(typed)
    return parameters


def _with_plus_signs(typed: str) -> str:
    """A + in an address stands for a space, but in 1+sqrt(2) it was meant to add."""
    text = unquote_plus(typed)
    if "," not in text and _spaces_part_cells(typed, text):
        return text
    return re.sub(r"(?<=[\w.)π]) (?=[\w.(√π])", "+", text)


def _spaces_part_cells(typed: str, text: str) -> bool:
    """Spaces that were typed as spaces do, and so does the + of `1+2;3+4`, which nobody means."""
    two_plain_numbers = r"(^|[ ;])-?[\d./]+ -?[\d./]+($|[ ;])"
    return "%20" in typed or " " in typed or bool(re.search(rf"[\[\n]|{two_plain_numbers}", text))
