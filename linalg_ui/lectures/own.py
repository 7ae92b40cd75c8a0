"""The visitor's own lecture. The browser keeps a copy, so that a reload loses nothing."""

from dataclasses import replace

from linalg_core import InputError, limits
from linalg_ui.address import visit
from linalg_ui.components.bridge import Shared
from linalg_ui.lectures.model import Lecture, Scene, read_lecture, to_text

OWN = "own"


def own_lecture() -> Lecture:
    lecture: Lecture = visit().site.scratch.get("lecture", Lecture())
    return lecture


def keep(lecture: Lecture) -> None:
    """Only what could be saved and loaded again is kept."""
    text = to_text(lecture)
    if len(lecture.scenes) > limits.SCENES or len(text.encode()) > limits.LECTURE_KILOBYTES * 1024:
        raise InputError("lecture_too_large", limit=limits.LECTURE_KILOBYTES, scenes=limits.SCENES)
    visit().site.scratch.update(lecture=lecture, lecture_text=text)


def add_scenes(*scenes: Scene) -> None:
    keep(replace(own_lecture(), scenes=(*own_lecture().scenes, *scenes)))


def shared_with_browser() -> Shared:
    text = visit().site.scratch.get("lecture_text", "")
    return Shared(text, lambda stored: keep(read_lecture(stored.encode())))
