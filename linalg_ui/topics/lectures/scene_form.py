"""The boxes of the scene that is being edited: its words, what it asks, and its page."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st

from linalg_core import InputError, limits
from linalg_core.practice.guesses import read_guess
from linalg_ui.classroom.lectures import edits
from linalg_ui.classroom.lectures.model import LETTERS, Scene, Words
from linalg_ui.classroom.lectures.own import library
from linalg_ui.classroom.lectures.reframing import open_on_page
from linalg_ui.classroom.live.gathering import FORM_OF_PAGE
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import FULL_PICTURE, GATHER, PREDICT
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, explain, t
from linalg_ui.topics.lectures.thumbnail import typed_field
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press
from linalg_ui.widgets.steps import STEPS

_NO_ANSWER = "none"
_LEAST_CHOICES = 2
# By the key of each box: what it was given, and why that could not be taken.
_REFUSED = ScratchKey[dict[str, tuple[Any, InputError]]](dict)


def kind_of(scene: Scene) -> str:
    """What it asks of the class."""
    if scene.asks:
        return "choice" if scene.choices else "number"
    flags = (flag.name for flag in (GATHER, PREDICT) if scene.parameters.get(flag.name) == "1")
    return next(flags, "nothing")


@dataclass(frozen=True)
class SceneForm:
    state: PageState
    lecture: str
    scene: Scene
    second: str
    """The code of the language that is shown beside the main text, if any."""
    errors: list[InputError] = field(default_factory=list)

    def show(self) -> None:
        with st.container(key="scene-form", gap="small"):
            self._page()
            messages = st.container()
            self._texts("question")
            st.caption(t("lectures.markup"))
            kind = kind_of(self.scene)
            kinds = {each: t(f"lectures.kind.{each}") for each in _kinds_for(self.scene)}
            self._one_of("kind", kinds, kind, _with_kind)
            with st.container(gap="small"):
                if kind == "choice":
                    self._choices()
                elif kind == "number":
                    self._number()
                elif kind == PREDICT.name:
                    st.info(t("lectures.prediction", asked=t(f"lectures.asked.{self.scene.page}")))
            self._texts("takeaway")
            with messages:
                for error in self.errors:
                    st.error(explain(error))

    def _bound(
        self, name: str, value: Any, edit: Callable[[Scene, Any], Scene], *, is_typed: bool = False
    ) -> dict[str, Any]:
        """Arguments for a widget that shows `value`, and makes each change with `edit`.

        What was typed stays in its box if it is refused, so that it can be mended.
        """
        key, refused = f"{self.lecture}-{self.scene.id}-{name}", self.state.scratch[_REFUSED]

        def store(new: Any) -> None:
            alter = partial(edits.changed, scene=self.scene, change=lambda s: edit(s, new))
            refused.pop(key, None)
            try:
                library()[self.lecture].change(alter)
            except InputError as error:
                refused[key] = new, error.without_frames()

        if key in refused:
            typed, error = refused[key] if is_typed else refused.pop(key)
            self.errors.append(error)
            value = typed if is_typed else value
        return synced(key, value, store)

    def _texts(self, part: str, index: int = 0) -> None:
        """One text, with its translation beside it. A choice has an `index`."""
        label = t(f"lectures.{part}", letter=LETTERS[index])
        with st.container(horizontal=True, gap="small"):
            for code in dict.fromkeys(("", self.second)):
                words = self.scene.translations.get(code, Words()) if code else self.scene
                text = _padded(words.choices)[index] if part == "choice" else getattr(words, part)
                edit = partial(_reworded, code=code, part=part, index=index)
                st.text_area(
                    f"{label} ({LANGUAGES[code]})" if code else label,
                    height="content",
                    max_chars=limits.SCENE_CHARACTERS,
                    **self._bound(f"{part}{index}-{code}", text, edit, is_typed=True),
                )

    def _one_of(
        self, name: str, labels: dict[str, str], value: str, edit: Callable[[Scene, str], Scene]
    ) -> None:
        st.segmented_control(
            t(f"lectures.{name}_label"),
            list(labels),
            format_func=labels.__getitem__,
            required=True,
            wrap=True,
            **self._bound(f"{name}{len(labels)}", value, edit),
        )

    def _choices(self) -> None:
        with st.container(key="choice-boxes-two" if self.second else "choice-boxes"):
            for index in range(len(LETTERS)):
                self._texts("choice", index)
        answer = self.scene.answer
        right = LETTERS[answer - 1] if isinstance(answer, int) else _NO_ANSWER
        labels = {_NO_ANSWER: t("lectures.no_answer")} | {letter: letter for letter in LETTERS}
        self._one_of("right", labels, right, _with_right_choice)

    def _number(self) -> None:
        arguments = self._bound("number", self.scene.answer, _with_number, is_typed=True)
        st.text_input(t("lectures.right_label"), max_chars=80, width=320, **arguments)
        st.caption(t("lectures.number_note"))

    def _switch(self, flag: str) -> None:
        def switched(scene: Scene, is_on: bool) -> Scene:
            return scene.with_parameters({flag: "1" if is_on else ""})

        is_on = self.scene.parameters.get(flag) == "1"
        st.toggle(t(f"lectures.{flag}"), **self._bound(flag, is_on, switched))

    def _page(self) -> None:
        scene = self.scene
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.selectbox(
                t("lectures.page"),
                [sitemap.TEXT_SCENE, *sitemap.SCENE_PAGES],
                index=None,
                format_func=lambda page: t(f"{page}.title"),
                filter_mode=None,
                width=240,
                **self._bound("page", scene.page, _on_page),
            )
            if typed := typed_field(scene):
                text = scene.parameters.get(typed.name, typed.default)
                arguments = self._bound(f"{scene.page}-input", text, _with_input, is_typed=True)
                label = t("lectures.points" if typed.name == "points" else "lectures.matrix")
                st.text_input(label, width=340, **arguments)
            if STEPS in sitemap.module_of(scene.page).FIELDS:
                self._switch(STEPS.name)
            if scene.link and scene.asks:
                self._switch(FULL_PICTURE.name)
            if scene.link:
                reframe = partial(open_on_page, self.lecture, scene.id)
                press(t("lectures.reframe"), f"reframe-{scene.id}", reframe)


def _kinds_for(scene: Scene) -> list[str]:
    offered = {
        "nothing": True,
        "choice": scene.can_ask,
        "number": scene.can_ask,
        PREDICT.name: scene.can_ask and bool(scene.link),
        GATHER.name: scene.page in FORM_OF_PAGE,
    }
    return [kind for kind, fits in offered.items() if fits or kind == kind_of(scene)]


def _with_kind(scene: Scene, kind: str) -> Scene:
    if kind == kind_of(scene):
        return scene
    flags = {flag.name: "1" if kind == flag.name else "" for flag in (PREDICT, GATHER)}
    scene = replace(scene.with_parameters(flags), answer="" if kind == "number" else None)
    return _with_choices(scene, (), least=_LEAST_CHOICES if kind == "choice" else 0)


def _padded(choices: Iterable[str]) -> list[str]:
    return [*choices, *[""] * len(LETTERS)][: len(LETTERS)]


def _with_choices(scene: Scene, choices: Iterable[str], least: int = _LEAST_CHOICES) -> Scene:
    """As many as have a text in some language, or are right. With none, their translations go."""
    texts = _padded(choices)
    others = {code: _padded(words.choices) for code, words in scene.translations.items()}
    used = [i + 1 for each in (texts, *others.values()) for i, text in enumerate(each) if text]
    count = least and max(least, *used, scene.answer if isinstance(scene.answer, int) else 0)
    translations = {
        code: replace(words, choices=tuple(others[code][: count if any(others[code]) else 0]))
        for code, words in scene.translations.items()
    }
    return replace(scene, choices=tuple(texts[:count]), translations=translations)


def _reworded(scene: Scene, text: str, code: str, part: str, index: int) -> Scene:
    words = scene.translations.get(code, Words()) if code else scene
    changes: dict[str, Any] = {part: text.expandtabs(1)}
    if part == "choice":
        choices = _padded(words.choices)
        changes = {"choices": (*choices[:index], changes[part], *choices[index + 1 :])}
    if code:
        changes = {"translations": {**scene.translations, code: replace(words, **changes)}}
    scene = replace(scene, **changes)
    if part == "choice":  # another tab may have made it ask for a number meanwhile
        answer = scene.answer if isinstance(scene.answer, int) else None
        return _with_choices(replace(scene, answer=answer), scene.choices)
    return scene


def _with_right_choice(scene: Scene, letter: str) -> Scene:
    answer = None if letter == _NO_ANSWER else LETTERS.index(letter) + 1
    return _with_choices(replace(scene, answer=answer), scene.choices)


def _with_number(scene: Scene, text: str) -> Scene:
    if text.strip():
        read_guess(text, is_share=False)
    return replace(_with_kind(scene, "number"), answer=text.strip())


def _on_page(scene: Scene, page: str) -> Scene:
    moved = replace(scene, link="" if page == sitemap.TEXT_SCENE else page)
    if scene.asks and not moved.can_ask:
        raise InputError("practice_asks")
    for name, text in scene.parameters.items():  # the matrix goes along, if it fits the new page
        with suppress(InputError):
            if (typed := typed_field(moved)) and typed.name == name:
                moved = _with_input(moved, text)
    return moved


def _with_input(scene: Scene, text: str) -> Scene:
    typed = typed_field(scene)
    return scene.with_parameters({typed.name: typed.write(typed.read(text))}) if typed else scene
