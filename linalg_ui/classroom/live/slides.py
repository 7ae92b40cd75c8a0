"""Tells the phones which scene is on the projector, in every language."""

import hashlib
from collections.abc import Callable, Mapping
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from linalg_ui.classroom.lectures.position import Position, is_told, position_on
from linalg_ui.classroom.live.answers import Form
from linalg_ui.classroom.live.roles import hosted_room, role
from linalg_ui.classroom.live.room import Slide
from linalg_ui.classroom.prediction import Question
from linalg_ui.shell.address import ROUND, SCENE, visit
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language

T = TypeVar("T")


@dataclass(frozen=True)
class Task:
    """What a scene asks of the phones."""

    topic: str
    form: Form
    labels: tuple[str, ...] = ()
    questions: Mapping[str, Question] | None = None
    """By language. A scene that gathers data has none."""
    result: Any = None
    """What was made of the room's data."""


@dataclass(frozen=True)
class Content:
    """It stays on the server, and each phone's page takes from it only what may be shown."""

    page: str
    parameters: Mapping[str, str]
    words: Mapping[str, tuple[str, str]]
    """The scene's question and takeaway, by language."""
    task: Task | None


# Set while the page is drawn.
TASK = ScratchKey[Task | None](lambda: None)


def topic_of(here: Position, *subject: object) -> str:
    """Another input is another question, so that no guess is judged against what it never saw."""
    name = repr((here.lecture, visit().site[SCENE], here.scene.link, subject))
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def in_each_language(make: Callable[[], T]) -> dict[str, T]:
    def made_in(code: str) -> T:
        language.set(code)
        return make()

    return {code: copy_context().run(made_in, code) for code in LANGUAGES}


def for_phones(question: Question | None) -> Question:
    """Without what draws on the lecturer's page."""
    assert question is not None
    return replace(question, picture=None, on_number=None)


def publish(state: PageState) -> None:
    """Only a change is sent, so that a second tab that merely looks on disturbs nothing."""
    room, here, task = hosted_room(), position_on(state), state.scratch.take(TASK)
    if room is None:
        return
    slide = _slide(state, here, task) if here else Slide()
    late_answers = room.version if task and not task.questions and slide.is_revealed else None
    mark = (slide.topic, slide.round, slide.is_revealed, slide.title, late_answers)
    is_onlooker = role().published is None and here is None
    if mark != role().published and not is_onlooker:
        role().published, role().shown = mark, slide
        room.show(slide)


def _slide(state: PageState, here: Position, task: Task | None) -> Slide:
    def words() -> tuple[str, str]:
        scene = (position_on(state) or here).scene
        return scene.question, scene.takeaway

    return Slide(
        topic=task.topic if task else topic_of(here),
        round=visit().site[ROUND],
        form=task.form if task else None,
        is_revealed=is_told(state, here.scene),
        title=here.scene.question or here.scene.page,
        labels=task.labels if task else (),
        content=Content(state.page, state.shared_parameters(), in_each_language(words), task),
        has_truth=bool(task and task.questions),
    )
