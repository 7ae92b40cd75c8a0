"""Changes to a lecture, written to hold even if another tab has changed it meanwhile."""

from dataclasses import dataclass, replace

from linalg_ui.classroom.lectures.model import Lecture, Scene


@dataclass(frozen=True)
class Place:
    """Names a scene by its link rather than by its number, which a move or removal changes."""

    link: str
    earlier: int
    """How many scenes before it have the same link."""


def places(lecture: Lecture) -> list[Place]:
    links = [scene.link for scene in lecture.scenes]
    return [Place(link, links[:index].count(link)) for index, link in enumerate(links)]


def extended(lecture: Lecture, more: Lecture) -> Lecture:
    return Lecture(lecture.title or more.title, lecture.scenes + more.scenes)


def reworded(lecture: Lecture, place: Place, part: str, text: str) -> Lecture:
    """A scene that was removed elsewhere comes back, so that what was typed is kept."""
    scenes, known = list(lecture.scenes), places(lecture)
    if place in known:
        index = known.index(place)
        scenes[index] = replace(scenes[index], **{part: text})
    else:
        scenes.append(Scene(place.link, **{part: text}))
    return replace(lecture, scenes=tuple(scenes))


def moved(lecture: Lecture, place: Place, by: int) -> Lecture:
    scenes, known = list(lecture.scenes), places(lecture)
    if place in known:
        index = known.index(place)
        scenes.insert(max(index + by, 0), scenes.pop(index))
    return replace(lecture, scenes=tuple(scenes))


def without(lecture: Lecture, place: Place) -> Lecture:
    pairs = zip(lecture.scenes, places(lecture), strict=True)
    return replace(lecture, scenes=tuple(scene for scene, at in pairs if at != place))
