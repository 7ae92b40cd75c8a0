"""The three ready lectures. Their words are under `lectures.<lecture>.<scene>`."""

from functools import cache
from typing import NamedTuple

from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import link_to
from linalg_ui.text import language, t


class _Ready(NamedTuple):
    number: int
    """What links call it, for ever: a new scene takes the next number wherever it stands."""
    page: str
    example: str | None
    parameters: dict[str, str]


_ASK = {"predict": "1"}
_SCENES = {
    "eigenvalues": {
        "turning": _Ready(1, "eigen", "symmetric", {"then": "x=0.7,0.7"}),
        "lines": _Ready(2, "eigen", "exercise", _ASK),
        "by_hand": _Ready(3, "eigen", "exercise", {"steps": "1"}),
        "shear": _Ready(4, "eigen", "shear", _ASK),
        "rotation": _Ready(5, "eigen", "rotation", _ASK),
        "saddle": _Ready(6, "symmetric", "saddle", _ASK | {"view": "surface"}),
        "power": _Ready(7, "power_method", "converged", _ASK | {"then": "step=8"}),
        "growth": _Ready(8, "power_method", "transient", {}),
    },
    "svd": {
        "ellipse": _Ready(1, "svd", "by_hand", _ASK),
        "gram": _Ready(2, "eigen", None, {"A": "25,20;20,25"}),
        "space": _Ready(3, "svd", "tall", {}),
        "photo": _Ready(4, "image", None, {"picture": "temple"} | _ASK),
        "flag": _Ready(
            5, "image", None, {"picture": "flag", "k": "2", "then": "picture=turned_flag"}
        ),
        "blank": _Ready(6, "ratings", "recommend", {}),
        "lora": _Ready(7, "applications", None, {"tab": "lora"} | _ASK),
    },
    "data": {
        "widest": _Ready(1, "pca", "five", _ASK),
        "groups": _Ready(2, "pca", "groups", {"then": "project=1"}),
        "units": _Ready(3, "pca", None, {"data": "wine", "then": "view=biplot"}),
        "line": _Ready(4, "least_squares", "four", {"squares": "1"} | _ASK),
        "three": _Ready(5, "least_squares", "three_lines", {}),
        "angle": _Ready(6, "least_squares", "projection", {}),
        "overfit": _Ready(7, "least_squares", "overfit", {}),
    },
}
NAMES = tuple(_SCENES)


def ready_lecture(name: str) -> Lecture:
    return _in_language(name, language.get())


def scene_numbers(name: str) -> list[int]:
    return [scene.number for scene in _SCENES[name].values()]


def scene_name(name: str, place: int) -> str:
    return list(_SCENES[name])[place - 1]


@cache
def _in_language(name: str, _language: str) -> Lecture:
    scenes = (
        Scene(
            _link(scene),
            t(f"lectures.{name}.{key}.question"),
            t(f"lectures.{name}.{key}.takeaway"),
        )
        for key, scene in _SCENES[name].items()
    )
    return Lecture(t(f"lectures.{name}.title"), tuple(scenes))


def _link(scene: _Ready) -> str:
    start = sitemap.module_of(scene.page).EXAMPLES[scene.example] if scene.example else {}
    return link_to(scene.page, start | scene.parameters)
