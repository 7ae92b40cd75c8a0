"""Tells the phones which scene is on the projector, in every language."""

import hashlib
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from typing import TypeVar

from linalg_ui.classroom.lectures.position import Position, position_on, progress_of
from linalg_ui.classroom.lesson import Taught
from linalg_ui.classroom.live.answers import Form
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.live.room import Slide
from linalg_ui.classroom.question import Question
from linalg_ui.shell.address import visit
from linalg_ui.shell.links import link_to
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language

T = TypeVar("T")


def new_poll(here: Position, form: Form, labels: tuple[str, ...], *about: object) -> Poll:
    """Another input is another question, so that no guess is judged against what it never saw."""
    key = hashlib.sha256(repr((here.name, form, about)).encode()).hexdigest()[:16]
    return Poll(key, here.name, here.scene.question or here.scene.page, (), form, labels)


def poll_on(state: PageState, question: Callable[[], Question | None]) -> Poll:
    """The scene's question. Once revealed it stays, whatever is done to the input or the view."""

    def for_phones() -> Question:
        asked = question()
        assert asked is not None
        return replace(asked, picture=None, on_number=None)

    room, here = hosted_room(), position_on(state)
    assert room and here
    questions = _in_each_language(for_phones)
    asked, subject = questions[language.get()], state.subject()
    poll = new_poll(here, _form(asked), tuple(asked.options.values()), subject, asked.truth)
    last = room.poll_of(here.name)
    if last and last.questions and state.sight.has_takeaway and last.key != poll.key:
        return last
    matrix = state.parameters().get("A", "")
    return replace(poll, subject=subject, questions=questions, matrix=matrix)


def publish(state: PageState, taught: Taught) -> None:
    def words() -> tuple[str, str]:
        scene = (position_on(state) or here).scene
        return scene.question, scene.takeaway

    room, found = hosted_room(), position_on(state)
    if room is None:
        return
    if found is None:
        room.show(Slide(), "")
        return
    here, progress = found, progress_of(state, found)
    slide = Slide(
        here.name,
        state.page,
        _in_each_language(words),
        taught.poll.key if taught.poll else "",
        progress.round,
        progress.is_revealed,
        taught.poll,
        state.shared_parameters(),
        taught.gathered,
        room.version if taught.gathered and progress.is_revealed else 0,
    )
    room.show(slide, link_to(state.page, visit().parameters(state)))


def _form(asked: Question) -> Form:
    handles: tuple[int, ...] = (0,)
    if asked.sketch:
        handles = tuple(map(asked.sketch.handles_for, asked.options or [""]))
    return Form(len(asked.options), isinstance(asked.truth, float), handles)


def _in_each_language(make: Callable[[], T]) -> dict[str, T]:
    def made_in(code: str) -> T:
        language.set(code)
        return make()

    return {code: copy_context().run(made_in, code) for code in LANGUAGES}
