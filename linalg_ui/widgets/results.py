"""What has been worked out about one input, kept so that no gesture works it out again."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar, cast

from linalg_ui.figures.base import enlarged
from linalg_ui.shell.state import PageState
from linalg_ui.text import language
from linalg_ui.widgets.export import Export

T = TypeVar("T")

# Every example is shorter. The two limits bound the memory that shared results take.
_LONGEST_SHARED = 600
_MOST_SHARED = 128


class Results:
    """A page's results, until its input changes. Nobody may change one.

    The input is text, or an uploaded table. A short text's results are shared between visitors,
    since a class opens the same example or link. A page has one input at a time `of` each kind:
    a file, say, and the columns that are taken from it.
    """

    def __init__(self, state: PageState, *given: object, of: str = "input") -> None:
        kept = state.results.get(of)  # another thread may clear them, to make room
        if kept is None or kept[0] != given:
            kept = state.results[of] = given, {}
        self._own = kept[1]
        self._key = state.page, given
        texts = [each for each in given if isinstance(each, str)]
        self._is_shared = len(texts) == len(given) and sum(map(len, texts)) <= _LONGEST_SHARED

    def get(
        self,
        name: str,
        compute: Callable[[], T],
        *settings: object,
        turn: AbstractContextManager[object] | None = None,
    ) -> T:
        """`settings` are all that the result depends on besides the input.

        Heavy work is given a `turn`, which it waits for only if there is no result yet.
        """
        if name not in self._own or self._own[name][0] != settings:
            self._own.pop(name, None)  # freed before its successor is made
            place = _shared_place(self._key, name, settings) if self._is_shared else []
            with turn if turn and not place else nullcontext():
                if not place:
                    place.append(compute())
                # Within the turn, whose end lets a click stop this run.
                self._own[name] = settings, place[0]
        return cast(T, self._own[name][1])

    def shown(self, name: str, make: Callable[[], T], *settings: Hashable) -> T:
        """A figure or a text, which also depends on the language and the projector."""
        return self.get(name, make, language.get(), enlarged.get(), *settings)

    def export(self, export: Export, *settings: Hashable) -> Export:
        code, latex = export.code, export.latex
        return replace(
            export,
            code=partial(self.shown, "code", code, *settings),
            latex=partial(self.shown, "latex", latex, *settings) if latex else None,
        )


@lru_cache(maxsize=_MOST_SHARED)
def _shared_place(*_key: Hashable) -> list[Any]:
    """Empty until someone puts the result in."""
    return []
