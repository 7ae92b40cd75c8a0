"""Changes to a lecture, written to hold even if another tab has changed it meanwhile."""

from collections.abc import Callable
from dataclasses import replace

from linalg_ui.classroom.lectures.model import Lecture, Scene


def added(lecture: Lecture, scene: Scene, after: int = 0) -> Lecture:
    """As a new scene, after the one with that id, or else at the end."""
    scenes, index = list(lecture.scenes), _index(lecture, after)
    scenes.insert(len(scenes) if index is None else index + 1, replace(scene, id=lecture.next_id))
    return replace(lecture, scenes=tuple(scenes))


def changed(lecture: Lecture, scene: Scene, change: Callable[[Scene], Scene]) -> Lecture:
    """A scene that was removed elsewhere comes back, so that what was typed is kept."""
    scenes = lecture.scenes + ((scene,) if _index(lecture, scene.id) is None else ())
    return replace(lecture, scenes=tuple(change(s) if s.id == scene.id else s for s in scenes))


def moved(lecture: Lecture, scene_id: int, by: int) -> Lecture:
    scenes, index = list(lecture.scenes), _index(lecture, scene_id)
    if index is not None:
        scenes.insert(max(index + by, 0), scenes.pop(index))
    return replace(lecture, scenes=tuple(scenes))


def without(lecture: Lecture, scene_id: int) -> Lecture:
    return replace(lecture, scenes=tuple(each for each in lecture.scenes if each.id != scene_id))


def in_one_language(lecture: Lecture) -> Lecture:
    return Lecture(lecture.title, tuple(replace(each, translations={}) for each in lecture.scenes))


def _index(lecture: Lecture, scene_id: int) -> int | None:
    return next((i for i, scene in enumerate(lecture.scenes) if scene.id == scene_id), None)
