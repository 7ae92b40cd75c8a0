"""Where the visitor is in a lecture. Only this module reads and writes that part of the address."""

import hashlib
from dataclasses import dataclass

from linalg_ui.classroom.lectures.model import Scene
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.lectures.progress import Progress, Script
from linalg_ui.classroom.lectures.ready import ready_lecture, scene_numbers
from linalg_ui.classroom.live.roles import hosted_room
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import (
    GATHER,
    LECTURE,
    PREDICT,
    QUESTION,
    ROUND,
    SCENE,
    SHOWN,
    TAKEAWAY,
    THEN,
    visit,
)
from linalg_ui.shell.state import PageState

# A lecture of one scene, which its link holds whole.
SHARED = "shared"


@dataclass(frozen=True)
class Position:
    lecture: str
    number: int
    scene: Scene
    place: int
    """Counted from 1, in the order of the lecture."""
    count: int

    @property
    def name(self) -> str:
        """With the link, since a visitor's own scene takes another's number when it moves."""
        link = hashlib.sha256(self.scene.link.encode()).hexdigest()[:8]
        return f"{self.lecture} {self.number} {link}"


def position() -> Position | None:
    site = visit().site
    if site[LECTURE] == SHARED:
        page = visit().current or ""
        is_scene = page in sitemap.SCENE_PAGES
        return Position(SHARED, 1, Scene(page, site[QUESTION]), 1, 1) if is_scene else None
    scenes = _scenes_by_number(site[LECTURE])
    if site[SCENE] not in scenes:
        return None
    place = list(scenes).index(site[SCENE]) + 1
    return Position(site[LECTURE], site[SCENE], scenes[site[SCENE]], place, len(scenes))


def position_on(state: PageState) -> Position | None:
    """None unless the scene is on this page."""
    here = position()
    return here if here and here.scene.page == state.page else None


def go_to_scene(name: str, place: int) -> None:
    """To its start. Language, projector and tour stay as they were."""
    current, scenes = visit(), list(_scenes_by_number(name).items())
    if not 1 <= place <= len(scenes):
        return
    site, (number, scene) = current.site, scenes[place - 1]
    parameters = scene.parameters
    site[LECTURE], site[SCENE], site[QUESTION] = name, number, ""
    site[THEN], site[GATHER] = parameters.get(THEN.name, ""), parameters.get(GATHER.name) == "1"
    site[PREDICT] = parameters.get(PREDICT.name) == "1" and not site[GATHER]
    site[TAKEAWAY], site[SHOWN], site[ROUND] = False, 0, 1
    current.state_of(scene.page).open({k: v for k, v in parameters.items() if k not in site.fields})
    current.go_to(scene.page)


def predicts(state: PageState) -> bool:
    return visit().site[PREDICT] and REVEALED.name in state.fields


def script_of(state: PageState, here: Position, steps: int = 0) -> Script:
    """Only the page knows how many worked `steps` it has."""
    if predicts(state):
        return Script(asks_the_room=hosted_room() is not None)
    has_reveal = here.scene.takeaway or visit().site[GATHER] or here.lecture == SHARED
    return Script(bool(has_reveal), steps)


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


def _scenes_by_number(name: str) -> dict[int, Scene]:
    if name in ("", SHARED):
        return {}
    if name == OWN:
        return dict(enumerate(own_lecture().lecture.scenes, 1))
    return dict(zip(scene_numbers(name), ready_lecture(name).scenes, strict=True))
