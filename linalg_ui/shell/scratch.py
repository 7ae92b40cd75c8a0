"""What a link does not carry: drafts, uploads, acknowledgements."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class ScratchKey(Generic[T]):
    """Names one thing in a page's scratch. Like a `Field`, it gives that thing its type."""

    empty: Callable[[], T]


class Scratch:
    def __init__(self) -> None:
        self._values: dict[ScratchKey[Any], Any] = {}

    def __getitem__(self, key: ScratchKey[T]) -> T:
        if key not in self._values:
            self._values[key] = key.empty()
        return cast(T, self._values[key])

    def __setitem__(self, key: ScratchKey[T], value: T) -> None:
        self._values[key] = value

    def take(self, key: ScratchKey[T]) -> T:
        """Leaves it empty, as for a message that is shown once."""
        return cast(T, self._values.pop(key) if key in self._values else key.empty())

    def clear(self) -> None:
        self._values.clear()
