"""Where the visitor is in a lecture, and how to get to another of its scenes."""

from dataclasses import dataclass

from linalg_ui.classroom.lectures.model import Scene
from linalg_ui.classroom.lectures.own import OWN, own_lecture
from linalg_ui.classroom.lectures.ready import ready_lecture, scene_numbers
from linalg_ui.classroom.prediction import REVEALED
from linalg_ui.shell.address import (
    GATHER,
    LECTURE,
    PREDICT,
    PROJECTOR,
    QUESTION,
    ROUND,
    SCENE,
    STEPS_SHOWN,
    TAKEAWAY,
    THEN,
    visit,
)
from linalg_ui.shell.state import PageState


@dataclass(frozen=True)
class Position:
    lecture: str
    scene: Scene
    place: int
    """Counted from 1, in the order of the lecture."""
    count: int

    @property
    def is_last(self) -> bool:
        return self.place == self.count


def position() -> Position | None:
    site = visit().site
    scenes = _scenes_by_number(site[LECTURE])
    if site[SCENE] not in scenes:
        return None
    place = list(scenes).index(site[SCENE]) + 1
    return Position(site[LECTURE], scenes[site[SCENE]], place, len(scenes))


def position_on(state: PageState) -> Position | None:
    """None unless the scene is on this page."""
    here = position()
    return here if here and here.scene.page == state.page else None


def go_to_scene(name: str, place: int) -> None:
    """Language, projector and tour stay as they were."""
    current, scenes = visit(), list(_scenes_by_number(name).items())
    if not 1 <= place <= len(scenes):
        return
    site, (number, scene) = current.site, scenes[place - 1]
    parameters = scene.parameters
    site[LECTURE], site[SCENE], site[TAKEAWAY], site[STEPS_SHOWN] = name, number, False, 0
    site[THEN] = parameters.get(THEN.name, "")
    site[QUESTION], site[ROUND], site[GATHER] = "", 1, parameters.get(GATHER.name) == "1"
    site[PREDICT] = parameters.get(PREDICT.name) == "1" and not site[GATHER]
    current.state_of(scene.page).open({k: v for k, v in parameters.items() if k not in site.fields})
    current.go_to(scene.page)


def is_presenting(state: PageState) -> bool:
    return visit().site[PROJECTOR] and position_on(state) is not None


def asks_for_a_guess(state: PageState) -> bool:
    return visit().site[PREDICT] and REVEALED.name in state.fields


def is_told(state: PageState, scene: Scene) -> bool:
    """Whether the scene has come to its takeaway."""
    if asks_for_a_guess(state):
        return state[REVEALED]
    site = visit().site
    return site[TAKEAWAY] or not (scene.takeaway or site[GATHER])


def _scenes_by_number(name: str) -> dict[int, Scene]:
    if not name:
        return {}
    if name == OWN:
        return dict(enumerate(own_lecture().lecture.scenes, 1))
    return dict(zip(scene_numbers(name), ready_lecture(name).scenes, strict=True))
