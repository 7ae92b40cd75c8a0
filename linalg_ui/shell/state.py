"""The state of one page for one visitor: exactly what its link holds."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from linalg_core import InputError
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import Scratch
from linalg_ui.shell.sight import Sight

T = TypeVar("T")


class PageState:
    def __init__(self, page: str, fields: Iterable[Field[Any]]) -> None:
        self.page = page
        self.fields = {field.name: field for field in fields}
        self.problems: dict[str, InputError] = {}
        """What was wrong with the link, by parameter, until the next change."""
        self.generation = 0
        """Raised by each link or example, so that editors drop their drafts."""
        self.scratch = Scratch()
        self.sight = Sight()
        """What may be seen of the page. Each run works it out before it draws anything."""
        self.goal = ""
        """What the view that is shown asks for, if that is not the page's heading."""
        self.results: dict[str, tuple[object, dict[str, tuple[object, Any]]]] = {}
        """Where widgets/results.py keeps each input with what has been worked out about it."""
        self._values: dict[str, Any] = {}
        self._texts: dict[str, str] = {}
        self._from_link: set[str] = set()
        for field in self.fields.values():
            self._store(field, _default(field))

    def __getitem__(self, field: Field[T]) -> T:
        return cast(T, self._values[field.name])

    def __setitem__(self, field: Field[T], value: T) -> None:
        self._store(field, value)
        self.problems, self._from_link = {}, set()

    def text(self, name: str) -> str:
        return self._texts[name]

    def open(self, parameters: Mapping[str, str]) -> None:
        """Follow a link: what it leaves out goes back to its default."""
        self.apply({name: field.default for name, field in self.fields.items()})
        self.apply(parameters)
        self._from_link = set(parameters)

    def apply(self, parameters: Mapping[str, str]) -> None:
        """Take some parameters; a bad one is reported and leaves its last good value."""
        self.generation += 1
        self.problems, self._from_link = {}, set()
        passing = {name: field.default for name, field in self.fields.items() if field.passing}
        for name, text in {**passing, **parameters}.items():
            try:
                if name not in self.fields:
                    raise InputError("unknown_parameter", options=", ".join(self.fields))
                field = self.fields[name]
                self._store(field, _default(field) if text == field.default else field.read(text))
            except InputError as error:
                self.problems[name] = error

    def imply(self, field: Field[T], value: T, *, by: Field[Any]) -> None:
        """A link that names `by` but not `field` means this value for it."""
        if by.name in self._from_link and field.name not in self._from_link:
            self._store(field, value)

    def correct(self, field: Field[T], value: T, reason: InputError) -> None:
        """Replace a value that no longer fits the others; say why if a link asked for it."""
        self._store(field, value)
        if field.name in self._from_link:
            self.problems[field.name] = reason

    def forget_results(self) -> None:
        self.results.clear()

    def parameters(self) -> dict[str, str]:
        return {
            name: self._texts[name]
            for name, field in self.fields.items()
            if field.always or self._texts[name] != field.default
        }

    def parameters_for(self, *fields: Field[Any]) -> dict[str, str]:
        """Those of these fields only, for a link that takes some settings along."""
        names = {field.name for field in fields}
        return {name: text for name, text in self.parameters().items() if name in names}

    def shared_parameters(self) -> dict[str, str]:
        """The view without the visitor's own guess or answer."""
        return {
            name: text
            for name, text in self.parameters().items()
            if self.fields[name].public or not self.fields[name].passing
        }

    def subject(self) -> tuple[str, ...]:
        return tuple(self.text(name) for name, field in self.fields.items() if field.subject)

    def _store(self, field: Field[T], value: T) -> None:
        self._values[field.name], self._texts[field.name] = value, field.write(value)


@lru_cache(maxsize=256)
def _default(field: Field[Any]) -> Any:
    return field.read(field.default)
