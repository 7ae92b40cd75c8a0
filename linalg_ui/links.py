"""The parameters of a link: how each kind of value is read from it and written to it."""

import csv
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from io import StringIO
from typing import Generic, TypeVar
from urllib.parse import quote, urlencode

import numpy as np

from linalg_core import InputError, parse_matrix
from linalg_core.cloud import Cloud, parse_cloud
from linalg_core.matrix import Matrix, as_square, as_vector

T = TypeVar("T")


@dataclass(frozen=True)
class Field(Generic[T]):
    name: str
    default: str
    read: Callable[[str], T]
    write: Callable[[T], str]
    always: bool = False
    """Written even at its default, so that the link says what it shows."""
    passing: bool = False
    """About one input only, such as a guess: a new preset or problem resets it."""


def matrix_field(
    name: str, default: str, *, square: bool = False, blanks: bool = False, always: bool = True
) -> Field[Matrix]:
    def read(text: str) -> Matrix:
        matrix = parse_matrix(_with_plus_signs(text), blanks=blanks)
        if np.isnan(matrix.floats).all():
            raise InputError("no_ratings")
        return as_square(matrix) if square else matrix

    return Field(name, default, read, lambda matrix: matrix.text, always)


def vector_field(name: str, default: str, size: int | None = None) -> Field[Matrix]:
    return Field(
        name, default, lambda text: as_vector(_with_plus_signs(text), size), lambda v: v.text
    )


def cloud_field(name: str, default: str) -> Field[Cloud]:
    return Field(
        name,
        default,
        lambda text: parse_cloud(_with_plus_signs(text)),
        lambda c: c.text,
        always=True,
    )


def line_field(name: str) -> Field[Cloud]:
    """Two points on a line that is not upright, or none."""

    def read(text: str) -> Cloud:
        line = parse_cloud(_with_plus_signs(text))
        if len(line) and (len(line) != 2 or line.points[0, 0] == line.points[1, 0]):
            raise InputError("line_shape")
        return line

    return Field(name, "", read, lambda line: line.text)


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


def _with_plus_signs(text: str) -> str:
    """An address turns the + of 1+sqrt(2) into a space, which would multiply."""
    return re.sub(r"(?<=[\w.)π]) (?=[\w.(√π])", "+", text) if "," in text else text
