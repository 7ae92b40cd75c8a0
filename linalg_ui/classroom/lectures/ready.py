"""The three ready lectures. Their words are under `lectures.<lecture>.<scene>`."""

from functools import cache
from typing import NamedTuple

from linalg_ui.classroom.lectures.model import Lecture, Scene, Words
from linalg_ui.shell import sitemap
from linalg_ui.shell.links import link_to
from linalg_ui.text import LANGUAGES, catalogue, language
from linalg_ui.text.markup import from_plain


class _Ready(NamedTuple):
    number: int
    """What links call it, for ever: a new scene takes the next number wherever it stands."""
    page: str
    example: str | None
    parameters: str = ""
    """On top of the example's, with spaces between them."""


_SCENES = {
    "eigenvalues": {
        "turning": _Ready(1, "eigen", "symmetric", "then=x=0.7,0.7"),
        "hunt": _Ready(9, "eigen", None, "A=1,2;2,-2 view=hunt then=found=all"),
        "lines": _Ready(2, "eigen", "exercise", "predict=1"),
        "equation": _Ready(10, "eigen", "exercise", "view=equation then=lambda=2"),
        "by_hand": _Ready(3, "eigen", "exercise", "steps=1"),
        "diagonalise": _Ready(
            14, "eigen", "exercise", "view=diagonalise x=1,4 stage=0 then=stage=end"
        ),
        "shear": _Ready(4, "eigen", "shear", "predict=1"),
        "rotation": _Ready(5, "eigen", "rotation", "predict=1"),
        "saddle": _Ready(6, "symmetric", "saddle", "view=surface predict=1"),
        "power": _Ready(7, "power_method", "converged", "predict=1 then=step=8"),
        "parts": _Ready(11, "power_method", "converged", "view=parts step=0 then=step=3"),
        "shift": _Ready(15, "power_method", "shifted", "then=shift=2.9"),
        "fibonacci": _Ready(12, "eigen", "fibonacci", "view=powers power=1 then=power=10"),
        "pagerank": _Ready(13, "power_method", "pagerank", "step=0 then=step=20"),
        "growth": _Ready(8, "power_method", "transient"),
    },
    "svd": {
        "ellipse": _Ready(1, "svd", "by_hand", "predict=1"),
        "factors": _Ready(8, "svd", "by_hand", "stage=0 then=stage=end"),
        "extremes": _Ready(12, "symmetric", None, "A=25,20;20,25 view=circle then=angle=max"),
        "gram": _Ready(2, "eigen", None, "A=25,20;20,25"),
        "space": _Ready(3, "svd", "tall", "full=1"),
        "subspaces": _Ready(13, "svd", "rank_one", "view=subspaces x=2,1 then=x=1,3"),
        "nearest": _Ready(9, "svd", "tall", "view=rows then=angle=v1"),
        "layers": _Ready(10, "image", None, "picture=temple grey=1 view=layers k=1 then=k=12"),
        "photo": _Ready(4, "image", None, "picture=temple predict=1"),
        "flag": _Ready(5, "image", None, "picture=flag k=2 then=picture=turned_flag"),
        "blank": _Ready(6, "ratings", "recommend"),
        "tastes": _Ready(11, "ratings", "recommend", "gather=1"),
        "lora": _Ready(7, "applications", None, "tab=lora predict=1"),
    },
    "data": {
        "widest": _Ready(1, "pca", "five", "predict=1"),
        "shadows": _Ready(8, "pca", "five", "view=turn then=angle=pc1"),
        "motion": _Ready(9, "pca", "cloud", "view=moves then=moment=4"),
        "room": _Ready(12, "pca", "six", "gather=1"),
        "groups": _Ready(2, "pca", "groups", "then=view=turn&angle=pc1"),
        "units": _Ready(3, "pca", None, "data=wine then=view=biplot"),
        "digits": _Ready(10, "pca", None, "data=digits view=build k=1 then=k=30"),
        "line": _Ready(4, "least_squares", "four", "squares=1 predict=1"),
        "three": _Ready(5, "least_squares", "three_lines"),
        "column_space": _Ready(11, "least_squares", "three", "then=line=0,5;1,2"),
        "angle": _Ready(6, "least_squares", "projection"),
        "qr": _Ready(13, "least_squares", "two_columns", "stage=0 then=stage=end"),
        "overfit": _Ready(7, "least_squares", "overfit"),
    },
}
NAMES = tuple(_SCENES)


def ready_lecture(name: str) -> Lecture:
    return _in_language(name, language.get())


def scene_name(name: str, place: int) -> str:
    return list(_SCENES[name])[place - 1]


@cache
def _in_language(name: str, main: str) -> Lecture:
    """With the other languages as its translations."""

    def words(code: str, key: str) -> Words:
        texts, under = catalogue(code), f"lectures.{name}.{key}"
        return Words(from_plain(texts[f"{under}.question"]), from_plain(texts[f"{under}.takeaway"]))

    others = [code for code in LANGUAGES if code != main]
    scenes = (
        Scene(
            _link(scene),
            **vars(words(main, key)),
            translations={code: words(code, key) for code in others},
            id=scene.number,
        )
        for key, scene in _SCENES[name].items()
    )
    titles = {code: catalogue(code)[f"lectures.{name}.title"] for code in LANGUAGES}
    return Lecture(titles.pop(main), tuple(scenes), titles)


def _link(scene: _Ready) -> str:
    start = sitemap.module_of(scene.page).EXAMPLES[scene.example] if scene.example else {}
    further = dict(each.split("=", 1) for each in scene.parameters.split())
    return link_to(scene.page, start | further)
