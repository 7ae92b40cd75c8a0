"""A lecture, and the small TOML file that holds it."""

import re
import tomllib
from dataclasses import asdict, dataclass
from typing import Any

import tomli_w

from linalg_core import InputError, limits
from linalg_core.reading.text import encoding_of
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import SITE_FIELDS
from linalg_ui.shell.links import parameters_of, split_link
from linalg_ui.shell.state import PageState

FORMAT = "linalg-explorer-lecture"
VERSION = 1
LONGEST_TEXT = limits.SCENE_CHARACTERS

_MOST_BYTES = limits.LECTURE_KILOBYTES * 1024


@dataclass(frozen=True)
class Scene:
    link: str
    """A page of this app and its parameters, such as `eigen?A=1,1;0,1&predict=1`."""
    question: str = ""
    takeaway: str = ""

    @property
    def page(self) -> str:
        return split_link(self.link)[0]

    @property
    def parameters(self) -> dict[str, str]:
        return parameters_of(split_link(self.link)[1], sitemap.module_of(self.page).FIELDS)


@dataclass(frozen=True)
class Lecture:
    title: str = ""
    scenes: tuple[Scene, ...] = ()


def to_text(lecture: Lecture) -> str:
    head = tomli_w.dumps({"format": FORMAT, "version": VERSION, "title": lecture.title})
    return head + "".join(f"\n[[scenes]]\n{tomli_w.dumps(asdict(s))}" for s in lecture.scenes)


def check_size(lecture: Lecture) -> None:
    """Only what could be saved and loaded again is kept."""
    if len(lecture.scenes) > limits.SCENES or len(to_text(lecture).encode()) > _MOST_BYTES:
        raise _too_large()


def read_lecture(data: bytes) -> Lecture:
    """From a file, which is refused whole if any of its links has a fault."""
    if len(data) > _MOST_BYTES:
        raise _too_large()
    try:
        text = data.decode(encoding_of(data) or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError("not_a_lecture") from None
    lecture = parse_lecture(text)
    if len(lecture.scenes) > limits.SCENES:
        raise _too_large()
    for number, scene in enumerate(lecture.scenes, 1):
        trial = PageState(scene.page, (*sitemap.module_of(scene.page).FIELDS, *SITE_FIELDS))
        trial.open(scene.parameters)
        for name, cause in trial.problems.items():
            raise InputError("scene_parameter", cause=cause, scene=number, name=name[:20])
    return lecture


def parse_lecture(text: str) -> Lecture:
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"line (\d+)", str(error))
        raise InputError("lecture_syntax", line=line[1] if line else text.count("\n") + 1) from None
    if document.get("format") != FORMAT:
        raise InputError("not_a_lecture")
    if document.get("version") != VERSION:
        raise InputError("lecture_version", found=str(document.get("version"))[:20], known=VERSION)
    _check_entries(document, {"format": str, "version": int, "title": str, "scenes": list}, "")
    scenes = document.get("scenes", [])
    return Lecture(document.get("title", ""), tuple(_scene(n, s) for n, s in enumerate(scenes, 1)))


def _scene(number: int, entries: Any) -> Scene:
    if not isinstance(entries, dict) or "link" not in entries:
        raise InputError("lecture_entry", name=f"scenes[{number}].link", limit=LONGEST_TEXT)
    _check_entries(
        entries, dict.fromkeys(("link", "question", "takeaway"), str), f"scenes[{number}]."
    )
    scene = Scene(**entries)
    if scene.page not in sitemap.SCENE_PAGES:
        raise InputError("scene_outside", scene=number, text=scene.page[:60])
    return scene


def _too_large() -> InputError:
    return InputError("lecture_too_large", limit=limits.LECTURE_KILOBYTES, scenes=limits.SCENES)


def _check_entries(table: dict[str, Any], kinds: dict[str, type], prefix: str) -> None:
    for name, value in table.items():
        too_long = isinstance(value, str) and name != "link" and len(value) > LONGEST_TEXT
        if name not in kinds or not isinstance(value, kinds[name]) or too_long:
            raise InputError("lecture_entry", name=prefix + name[:40], limit=LONGEST_TEXT)
