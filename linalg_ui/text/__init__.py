"""Words, from one folder of TOML catalogues for each language."""

import re
import tomllib
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any

from linalg_core import errors

LANGUAGES = {"en": "English", "ko": "한국어"}

language: ContextVar[str] = ContextVar("language", default="en")


@cache
def catalogue(code: str) -> dict[str, str]:
    """Every text of a language, by `file.table.key`. English errors come from the core."""
    words = {f"error.{name}": message for name, message in errors.MESSAGES.items()}
    words = {**words, "error.in_cell": errors.IN_CELL} if code == "en" else {}
    for file in files(__name__).joinpath(code).iterdir():
        # Finder and editors leave files such as .DS_Store and ._pca.toml.
        if topic := re.fullmatch(r"(\w+)\.toml", file.name):
            words.update(_flattened(topic[1], tomllib.loads(file.read_text(encoding="utf-8-sig"))))
    return words


def t(key: str, /, **values: object) -> str:
    return catalogue(language.get())[key].format(**values)


def words_under(prefix: str) -> dict[str, str]:
    """Unfilled texts for a browser component."""
    return _words_under(language.get(), f"{prefix}.")


def explain(error: errors.InputError) -> str:
    """The error as Markdown in the reader's language."""
    details = {name: literal(str(value)) for name, value in error.details.items()}
    message = t(f"error.{error.code}", **details)
    if error.cause is not None:
        message += f" {explain(error.cause)}"
    if error.cell is None:
        return message
    return t("error.in_cell", row=error.cell[0], column=error.cell[1], message=message)


def literal(text: str) -> str:
    """A user's text, made to stay text in Markdown."""
    return escaped(" ".join(text.split()))


def escaped(text: str) -> str:
    """The same, with its spaces as they are."""
    signs = re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)
    # Links, emoji and icons are found after escapes are undone; an invisible joiner breaks them.
    return re.sub(r"(?i)(\\[:@]|www|\\[-<>~](?=\\[-=>]))", "\\1\u2060", signs)


@cache
def _words_under(code: str, prefix: str) -> dict[str, str]:
    return {k.removeprefix(prefix): v for k, v in catalogue(code).items() if k.startswith(prefix)}


def _flattened(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(f"{prefix}.{key}", value)
        else:
            yield f"{prefix}.{key}", value
