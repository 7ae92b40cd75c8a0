"""Tells the phones which scene is on the projector, in every language."""

import hashlib
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import replace
from typing import TypeVar

from linalg_ui.classroom.lectures.position import Position, position_on, progress_of
from linalg_ui.classroom.lesson import Taught
from linalg_ui.classroom.live.answers import Form
from linalg_ui.classroom.live.quick_poll import quick_slide
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.live.room import Slide
from linalg_ui.classroom.question import Question
from linalg_ui.shell.address import visit
from linalg_ui.shell.links import link_to
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, language, t

T = TypeVar("T")


def new_poll(here: Position, form: Form, labels: tuple[str, ...], *about: object) -> Poll:
    """Another input is another question, so that no guess is judged against what it never saw."""
    key = hashlib.sha256(repr((here.name, form, about)).encode()).hexdigest()[:16]
    title = here.scene.question or t(f"{here.scene.page}.title")
    return Poll(key, here.name, title, (), form, labels, lecture=here.title, place=here.place)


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
    # A lecturer who corrects the right answer of their own question keeps its guesses.
    about = (here.written.question, here.written.choices) if here.scene.asks else asked.truth
    poll = new_poll(here, _form(asked), (), subject, about)
    last = room.poll_of(here.name)
    if last and last.questions and state.sight.has_takeaway and last.key != poll.key:
        return last
    if state.sight.has_own_headline and not here.scene.asks:
        poll = replace(poll, title=f"{poll.title} ({asked.text})")
    given = state.parameters_for(*(field for field in state.fields.values() if field.subject))
    link = link_to(state.page, given) if given else ""
    return replace(
        poll, subject=subject, questions=questions, matrix=given.get("A", ""), input=link
    )


def publish(state: PageState, taught: Taught) -> None:
    def words() -> tuple[str, str]:
        return here.scene.question, here.scene.takeaway

    room, found = hosted_room(), position_on(state)
    if room is None:
        return
    place = link_to(state.page, visit().parameters(state)) if found else ""
    if (quick := room.record.quick_poll) or found is None:
        room.show(quick_slide(quick, found.title if found else "") if quick else Slide(), place)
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
    room.show(slide, place)


def _form(asked: Question) -> Form:
    handles: tuple[int, ...] = (0,)
    if asked.sketch:
        handles = tuple(map(asked.sketch.handles_for, asked.options or [""]))
    return Form(len(asked.options), asked.is_number, handles)


def _in_each_language(make: Callable[[], T]) -> dict[str, T]:
    def made_in(code: str) -> T:
        language.set(code)
        return make()

    return {code: copy_context().run(made_in, code) for code in LANGUAGES}
