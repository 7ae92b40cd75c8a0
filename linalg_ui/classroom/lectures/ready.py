"""The three ready lectures. Their words are under `lectures.<lecture>.<scene>`."""

from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import link_to
from linalg_ui.text import t

_ASK = {"predict": "1"}
# Each scene is a page, one of its examples if any, and further parameters.
_SCENES: dict[str, dict[str, tuple[str, str | None, dict[str, str]]]] = {
    "eigenvalues": {
        "turning": ("eigen", "symmetric", {"then": "x=0.7,0.7"}),
        "lines": ("eigen", "exercise", _ASK),
        "by_hand": ("eigen", "exercise", {"steps": "1"}),
        "shear": ("eigen", "shear", _ASK),
        "rotation": ("eigen", "rotation", _ASK),
        "saddle": ("symmetric", "saddle", _ASK | {"view": "surface"}),
        "power": ("power_method", "converged", _ASK | {"then": "step=8"}),
        "growth": ("power_method", "transient", {}),
    },
    "svd": {
        "ellipse": ("svd", "by_hand", _ASK),
        "gram": ("eigen", None, {"A": "25,20;20,25"}),
        "space": ("svd", "tall", {}),
        "photo": ("image", None, {"picture": "temple"} | _ASK),
        "flag": ("image", None, {"picture": "flag", "k": "2", "then": "picture=turned_flag"}),
        "blank": ("ratings", "recommend", {}),
        "lora": ("applications", None, {"tab": "lora"} | _ASK),
    },
    "data": {
        "widest": ("pca", "five", _ASK),
        "groups": ("pca", "groups", {"then": "project=1"}),
        "units": ("pca", None, {"data": "wine", "then": "view=biplot"}),
        "line": ("least_squares", "four", {"squares": "1"} | _ASK),
        "three": ("least_squares", "three_lines", {}),
        "angle": ("least_squares", "projection", {}),
        "overfit": ("least_squares", "overfit", {}),
    },
}
NAMES = tuple(_SCENES)


def ready_lecture(name: str) -> Lecture:
    scenes = (
        Scene(
            _link(*view),
            t(f"lectures.{name}.{scene}.question"),
            t(f"lectures.{name}.{scene}.takeaway"),
        )
        for scene, view in _SCENES[name].items()
    )
    return Lecture(t(f"lectures.{name}.title"), tuple(scenes))


def _link(page: str, example: str | None, parameters: dict[str, str]) -> str:
    start = sitemap.module_of(page).EXAMPLES[example] if example else {}
    return link_to(page, start | parameters)
