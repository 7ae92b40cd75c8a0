"""Where the visitor is in a lecture. Only this module reads and writes that part of the address."""

import hashlib
from dataclasses import dataclass

from linalg_core import InputError
from linalg_ui.classroom.lectures.files import unpacked
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.own import is_own, library
from linalg_ui.classroom.lectures.progress import Progress, Script
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.shell.address import (
    GATHER,
    HEADLINE,
    LECTURE,
    PREDICT,
    PROJECTOR,
    QUESTION,
    ROUND,
    SCENE,
    SCENES,
    SHARED,
    SHOWN,
    TAKEAWAY,
    THEN,
    VIEW_OF,
    visit,
)
from linalg_ui.shell.state import PageState
from linalg_ui.text import language
from linalg_ui.text.markup import from_plain
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.steps import STEPS


@dataclass(frozen=True)
class Position:
    lecture: str
    title: str
    written: Scene
    place: int
    """Counted from 1, in the order of the lecture."""
    count: int

    @property
    def scene(self) -> Scene:
        """In the reader's language."""
        return self.written.spoken(language.get())

    @property
    def name(self) -> str:
        """With the link, since a scene that is given another view starts afresh."""
        link = hashlib.sha256(self.written.link.encode()).hexdigest()[:8]
        return f"{self.lecture} {self.written.id} {link}"


def position() -> Position | None:
    site, code = visit().site, language.get()
    lecture = _lecture_named(site[LECTURE])
    for place, scene in enumerate(lecture.scenes, 1):
        if scene.id == site[SCENE]:
            title, count = lecture.title_in(code), len(lecture.scenes)
            return Position(site[LECTURE], title, scene, place, count)
    return None


def linked_question() -> str:
    """As markup."""
    return visit().site[HEADLINE] or from_plain(visit().site[QUESTION])


def position_on(state: PageState) -> Position | None:
    """None unless the scene is on this page."""
    here = position()
    return here if here and here.scene.page == state.page else None


def go_to_scene(name: str, place: int) -> None:
    """To its start. Language, projector and tour stay as they were."""
    site, scenes = visit().site, _lecture_named(name).scenes
    if not 1 <= place <= len(scenes):
        return
    scene = scenes[place - 1]
    given = scene.parameters
    site[LECTURE], site[SCENE], site[THEN] = name, scene.id, given.get(THEN.name, "")
    site[GATHER] = given.get(GATHER.name) == "1" and not scene.asks
    site[PREDICT] = given.get(PREDICT.name) == "1" and not (site[GATHER] or scene.asks)
    site[TAKEAWAY], site[SHOWN], site[ROUND] = False, 0, 1
    site[QUESTION] = site[HEADLINE] = site[VIEW_OF] = ""
    visit().open(scene.page, given)


def predicts(state: PageState) -> bool:
    """Whether a guess comes first: at the scene's own question, or else at the page's."""
    here = position_on(state)
    return REVEALED.name in state.fields and (
        bool(here and here.scene.asks) or visit().site[PREDICT]
    )


def script_of(state: PageState, here: Position, steps: int = 0) -> Script:
    """Only the page knows how many worked `steps` it has."""
    if predicts(state):
        return Script(asks_the_room=hosted_room() is not None)
    has_reveal = (
        here.scene.takeaway or visit().site[GATHER] or (here.lecture, here.count) == (SHARED, 1)
    )
    is_worked = visit().site[PROJECTOR] and STEPS.name in state.fields and state[STEPS]
    return Script(bool(has_reveal or is_worked), steps)


def progress_of(state: PageState, here: Position) -> Progress:
    site, script = visit().site, script_of(state, here)
    round_number = site[ROUND] if script.asks_the_room else 1
    if state[REVEALED] if predicts(state) else site[TAKEAWAY] or not script.has_reveal:
        return Progress(round=round_number, is_revealed=True)
    if predicts(state):
        return Progress(round=round_number, shows_guesses=script.asks_the_room and site[SHOWN] > 0)
    return Progress(steps=site[SHOWN])


def moment(state: PageState) -> object:
    """What a press in a lecture is about: the scene, and how far it has come."""
    here = position_on(state)
    return here and (here.name, progress_of(state, here))


def store_progress(state: PageState, progress: Progress) -> None:
    site = visit().site
    site[ROUND], site[SHOWN] = progress.round, progress.steps or int(progress.shows_guesses)
    site[TAKEAWAY] = progress.is_revealed
    if predicts(state):
        state[REVEALED] = progress.is_revealed


def _lecture_named(name: str) -> Lecture:
    """An empty one if there is none."""
    site = visit().site
    if name == SHARED:
        try:
            return Results(site, site[SCENES]).get("lecture", lambda: unpacked(site[SCENES]))
        except InputError as error:
            site.problems[SCENES.name] = error.without_frames()
    elif is_own(name):
        return library()[name].lecture
    return ready_lecture(name) if name in NAMES else Lecture()
