"""The three ready lectures. Their words are under `lectures.<lecture>.<scene>`."""

from linalg_ui import presets
from linalg_ui.lectures.model import Lecture, Scene
from linalg_ui.links import link_to
from linalg_ui.text import t

_ASK = {"predict": "1"}
_SCENES = {
    "eigenvalues": {
        "turning": link_to("eigen", presets.EIGEN["symmetric"]),
        "lines": link_to("eigen", presets.EIGEN["exercise"] | _ASK),
        "by_hand": link_to("eigen", presets.EIGEN["exercise"] | {"steps": "1"}),
        "shear": link_to("eigen", presets.EIGEN["shear"] | _ASK),
        "rotation": link_to("eigen", presets.EIGEN["rotation"] | _ASK),
        "saddle": link_to("symmetric", presets.SYMMETRIC["saddle"] | _ASK),
        "power": link_to("power_method", presets.POWER_METHOD["converged"] | _ASK),
        "growth": link_to("power_method", presets.POWER_METHOD["transient"]),
    },
    "svd": {
        "ellipse": link_to("svd", presets.SVD["by_hand"] | _ASK),
        "gram": link_to("eigen", {"A": "25,20;20,25"}),
        "space": link_to("svd", presets.SVD["tall"]),
        "photo": link_to("image", {"picture": "temple"} | _ASK),
        "flag": link_to("image", {"picture": "turned_flag", "k": "2"}),
        "blank": link_to("ratings", presets.RATINGS["recommend"]),
        "lora": link_to("applications", {"tab": "lora"} | _ASK),
    },
    "data": {
        "widest": link_to("pca", presets.PCA["five"] | _ASK),
        "groups": link_to("pca", presets.PCA["groups"] | {"project": "1"}),
        "units": link_to("pca", {"data": "wine"}),
        "line": link_to("least_squares", presets.LEAST_SQUARES["four"] | {"squares": "1"} | _ASK),
        "three": link_to("least_squares", presets.LEAST_SQUARES["three_lines"]),
        "angle": link_to("least_squares", presets.LEAST_SQUARES["projection"]),
        "overfit": link_to("least_squares", presets.LEAST_SQUARES["overfit"]),
    },
}
NAMES = tuple(_SCENES)


def ready_lecture(name: str) -> Lecture:
    scenes = (
        Scene(link, t(f"lectures.{name}.{scene}.question"), t(f"lectures.{name}.{scene}.takeaway"))
        for scene, link in _SCENES[name].items()
    )
    return Lecture(t(f"lectures.{name}.title"), tuple(scenes))
