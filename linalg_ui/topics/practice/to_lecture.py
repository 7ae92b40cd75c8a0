"""Any concept question as a scene of the lecturer's own."""

from dataclasses import replace

import streamlit as st

from linalg_core import InputError
from linalg_core.practice.concepts import STATEMENTS
from linalg_ui.classroom.lectures.adding import add_scene, lecture_choice, scene_count, show_added
from linalg_ui.classroom.lectures.model import Scene, Words
from linalg_ui.classroom.lectures.own import library
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, catalogue, language, t
from linalg_ui.text.markup import from_plain
from linalg_ui.topics.practice.fields import NUMBER
from linalg_ui.topics.practice.place import problem_at
from linalg_ui.widgets.controls import synced
from linalg_ui.widgets.press import press

# Both last only while the box is open.
_PICKED = ScratchKey(str)
_ADDED = ScratchKey[int | InputError | None](lambda: None)


def concept_scene(name: str) -> Scene:
    """Of words alone, since its picture would give the answer away."""
    words = {code: _words(name, catalogue(code)) for code in LANGUAGES}
    scene = Scene(**vars(words.pop(language.get())), translations=words)
    return replace(scene, answer=1 if STATEMENTS[name][0] else 2)


def _words(name: str, texts: dict[str, str]) -> Words:
    question = texts["concepts.question"].format(claim=texts[f"concepts.{name}.claim"])
    choices = texts["practice.option.true"], texts["practice.option.false"]
    return Words(from_plain(question), from_plain(texts[f"concepts.{name}.why"]), choices)


def offer_concepts(state: PageState) -> None:
    box = st.popover(t("concepts.to_lecture"), key="to-lecture", on_change="rerun")
    if not box.open:
        state.scratch[_PICKED], state.scratch[_ADDED] = "", None
        return
    if not library().is_known:
        return

    def picked() -> str:
        """At first the question on the page, if it is one."""
        shown = problem_at(state, state[NUMBER]).kind.removeprefix("concept_")
        return state.scratch[_PICKED] or (shown if shown in STATEMENTS else next(iter(STATEMENTS)))

    def pick(name: str) -> None:
        state.scratch[_PICKED], state.scratch[_ADDED] = name, None

    claims = {name: t(f"concepts.{name}.claim") for name in STATEMENTS}
    scene = concept_scene(picked())  # here, since a callback runs before the language is set

    def add() -> None:
        state.scratch[_ADDED] = add_scene(scene)

    with box, st.container(width=560):
        st.selectbox(
            t("concepts.pick"),
            list(claims),
            index=None,
            format_func=claims.__getitem__,
            **synced("concept", picked(), pick),
        )
        st.markdown(claims[picked()])
        lecture_choice("concept-to")
        press(t("lectures.add"), "add-concept", add, about=lambda: (picked(), scene_count()))
        show_added(state.scratch[_ADDED])
