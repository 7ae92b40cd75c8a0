"""A lecture and its scenes. Every text in them is markup, as in text/markup.py."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from string import ascii_uppercase

from linalg_core import limits
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import link_to, parameters_of, split_link

LETTERS = tuple(ascii_uppercase[: limits.CHOICES])


@dataclass(frozen=True)
class Words:
    """A scene in another language. Whatever is empty falls back on the scene's own text."""

    question: str = ""
    takeaway: str = ""
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    link: str = ""
    """A page of this app and its parameters, such as `eigen?A=1,1;0,1`. Without one, only words."""
    question: str = ""
    takeaway: str = ""
    choices: tuple[str, ...] = ()
    answer: int | str | None = None
    """The right choice, counted from 1. A text asks for a number: the right one, unless empty."""
    translations: Mapping[str, Words] = field(default_factory=dict)
    id: int = 0
    """What links and edits call it, wherever it is moved."""

    @property
    def page(self) -> str:
        return split_link(self.link)[0] if self.link else sitemap.TEXT_SCENE

    @property
    def parameters(self) -> dict[str, str]:
        return parameters_of(split_link(self.link)[1], sitemap.module_of(self.page).FIELDS)

    @property
    def can_ask(self) -> bool:
        """A practice page has a problem of its own."""
        return self.page != "practice"

    @property
    def asks(self) -> bool:
        """Whether it has a question of its own, which comes before the page's prediction."""
        return self.can_ask and (bool(self.choices) or isinstance(self.answer, str))

    def with_parameters(self, changes: Mapping[str, str]) -> "Scene":
        """An empty text takes a parameter out of the link."""
        merged = {**self.parameters, **changes}
        kept = {name: text for name, text in merged.items() if text or name not in changes}
        return replace(self, link=link_to(self.page, kept)) if self.link else self

    def spoken(self, code: str) -> "Scene":
        if not (words := self.translations.get(code)):
            return self
        # A choice exists in every language or in none, since the phones send only its place.
        pairs = zip(self.choices, words.choices, strict=False)
        given = {
            i: other for i, (main, other) in enumerate(pairs) if main.strip() and other.strip()
        }
        return replace(
            self,
            question=words.question or self.question,
            takeaway=words.takeaway or self.takeaway,
            choices=tuple(given.get(i, choice) for i, choice in enumerate(self.choices)),
        )


@dataclass(frozen=True)
class Lecture:
    title: str = ""
    scenes: tuple[Scene, ...] = ()
    titles: Mapping[str, str] = field(default_factory=dict)
    """In other languages."""

    def title_in(self, code: str) -> str:
        return self.titles.get(code) or self.title

    @property
    def next_id(self) -> int:
        return 1 + max((scene.id for scene in self.scenes), default=0)

    def renumbered(self) -> "Lecture":
        """With each scene's place as its id."""
        scenes = (replace(scene, id=place) for place, scene in enumerate(self.scenes, 1))
        return replace(self, scenes=tuple(scenes))
