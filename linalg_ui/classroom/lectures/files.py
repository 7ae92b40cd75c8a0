"""A lecture as the TOML of a file or of the browser's storage, and packed into a link."""

import re
import tomllib
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from typing import Any

import tomli_w

from linalg_core import InputError, limits
from linalg_core.practice.guesses import read_guess
from linalg_core.reading.text import encoding_of
from linalg_ui.classroom.lectures.model import Lecture, Scene, Words
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import SITE_FIELDS
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES
from linalg_ui.text.markup import from_plain

FORMAT = "linalg-explorer-lecture"
VERSION = 2

_MOST_BYTES = limits.LECTURE_KILOBYTES * 1024
# What each entry must be. The names are those of the errors that say so.
_KINDS = {
    "text": (str,),
    "whole": (int,),
    "list": (list,),
    "table": (dict,),
    "answer": (int, float, str),
}
_TRANSLATIONS = dict.fromkeys(LANGUAGES, "table")
_HEAD = {"format": "text", "version": "whole", "title": "text", "scenes": "list"}
_WORDS = {"question": "text", "takeaway": "text", "choices": "list"}
_SCENE = {
    1: {"link": "text", "question": "text", "takeaway": "text"},
    2: {"link": "text", **_WORDS, "answer": "answer", "id": "whole", **_TRANSLATIONS},
}
# What TOML makes of \beta, \frac, \times and \rho between double quotation marks.
_EATEN_COMMAND = re.compile(r"\$[^$]*[\b\f\t\r][a-z]")


def to_text(lecture: Lecture) -> str:
    parts = [_table("", {"format": FORMAT, "version": VERSION, "title": lecture.title})]
    parts += [_table(f"[{code}]", {"title": title}) for code, title in lecture.titles.items()]
    for place, scene in enumerate(lecture.scenes, 1):
        entries = {name: getattr(scene, name) for name in ("link", *_WORDS)}
        more = {"answer": scene.answer, "id": None if scene.id in (0, place) else scene.id}
        parts.append(_table("[[scenes]]", entries | more))
        parts += [_table(f"[scenes.{code}]", vars(w)) for code, w in scene.translations.items()]
    return "".join(parts).lstrip()


def check_size(lecture: Lecture) -> None:
    """Only what could be saved and loaded again is kept."""
    if len(lecture.scenes) > limits.SCENES or len(to_text(lecture).encode()) > _MOST_BYTES:
        raise _too_large()


def read_lecture(data: bytes) -> Lecture:
    """From a file, which is refused whole if any of its scenes has a fault."""
    if len(data) > _MOST_BYTES:
        raise _too_large()
    try:
        text = data.decode(encoding_of(data) or "utf-8").removeprefix("\ufeff")
    except UnicodeError:
        raise InputError("not_a_lecture") from None
    lecture = parse_lecture(text).renumbered()
    if len(lecture.scenes) > limits.SCENES:
        raise _too_large()
    for scene in lecture.scenes:
        trial = PageState(scene.page, (*sitemap.module_of(scene.page).FIELDS, *SITE_FIELDS))
        trial.open(scene.parameters)
        for name, cause in trial.problems.items():
            raise InputError("scene_parameter", cause=cause, scene=scene.id, name=name[:20])
        for each in (scene, *map(scene.spoken, scene.translations)):
            if any(map(_EATEN_COMMAND.search, (each.question, each.takeaway, *each.choices))):
                raise InputError("in_scene", cause=InputError("eaten_backslash"), scene=scene.id)
    return lecture


def parse_lecture(text: str) -> Lecture:
    """Of any version."""
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"line (\d+)", str(error))
        cause = InputError("eaten_backslash") if "\\" in str(error) else None
        line = found[1] if found else text.count("\n") + 1
        raise InputError("lecture_syntax", cause=cause, line=line) from None
    if document.get("format") != FORMAT:
        raise InputError("not_a_lecture")
    if type(version := document.get("version")) is not int:
        raise InputError("entry_whole", name="version")
    if version not in _SCENE:
        raise InputError("lecture_version", found=str(version)[:20], known=VERSION)
    _check(document, _HEAD | (_TRANSLATIONS if version > 1 else {}))
    titles = {code: document[code] for code in LANGUAGES if code in document}
    scenes = []
    for place, entries in enumerate(document.get("scenes", []), 1):
        try:
            scenes.append(_scene(entries, place, version))
        except InputError as error:
            raise InputError("in_scene", cause=error, scene=place) from None
    titles = {code: _check(t, {"title": "text"}).get("title", "") for code, t in titles.items()}
    lecture = Lecture(document.get("title", ""), tuple(scenes), titles)
    ids = {scene.id for scene in scenes if 1 <= scene.id <= limits.SCENE_IDS}
    return lecture if len(ids) == len(scenes) else lecture.renumbered()


def packed(lecture: Lecture) -> str:
    """For a link. It is compressed, so the answers cannot be read off it either."""
    return urlsafe_b64encode(zlib.compress(to_text(lecture).encode(), 9)).decode().rstrip("=")


def unpacked(text: str) -> Lecture:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(text + "=="), 2 * _MOST_BYTES)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise InputError("lecture_cut")
    return read_lecture(data)


def _table(header: str, entries: dict[str, Any]) -> str:
    """Without what is empty, except for the empty answer that asks for any number."""
    given = {k: v for k, v in entries.items() if v or (k, v) == ("answer", "")}
    return f"\n{header}\n{tomli_w.dumps(given)}"


def _scene(entries: Any, place: int, version: int) -> Scene:
    if not isinstance(entries, dict):
        raise InputError("entry_table", name="[scenes]")
    _check(entries, _SCENE[version])
    words = _words(entries)
    if version == 1:  # its texts were plain
        words = Words(from_plain(words.question), from_plain(words.takeaway))
    translations = {c: _words(_check(entries[c], _WORDS)) for c in LANGUAGES if c in entries}
    scene = Scene(entries.get("link", ""), **vars(words), translations=translations)
    scene = replace(scene, answer=_answer(entries.get("answer"), len(scene.choices)))
    if scene.link and scene.page not in sitemap.SCENE_PAGES:
        raise InputError("scene_outside", text=scene.page[:60])
    if not scene.can_ask and (scene.choices or scene.answer is not None):
        raise InputError("practice_asks")
    for code, other in translations.items():
        if other.choices and len(other.choices) != len(scene.choices):
            found, count = len(other.choices), len(scene.choices)
            raise InputError("choices_differ", name=code, found=found, count=count)
    return replace(scene, id=entries.get("id", place))


def _words(entries: dict[str, Any]) -> Words:
    """A choice may be written as a bare number."""
    choices = tuple(str(c) if type(c) in (int, float) else c for c in entries.get("choices", ()))
    if choices and not 2 <= len(choices) <= limits.CHOICES:
        raise InputError("choice_count", limit=limits.CHOICES, found=len(choices))
    for choice in choices:
        _check({"choices": choice}, {"choices": "text"})
    return Words(entries.get("question", ""), entries.get("takeaway", ""), choices)


def _answer(given: float | str | None, choices: int) -> int | str | None:
    if given is None:
        return None
    if choices:
        if type(given) is not int or not 1 <= given <= choices:
            raise InputError("answer_no_choice", count=choices)
        return given
    if given != "":
        read_guess(str(given), is_share=False)
    return str(given)


def _check(table: dict[str, Any], kinds: dict[str, str]) -> dict[str, Any]:
    for name, value in table.items():
        if name not in kinds:
            raise InputError("entry_unknown", name=name[:40], known=", ".join(kinds))
        if type(value) not in _KINDS[kinds[name]]:
            raise InputError(f"entry_{kinds[name]}", name=name)
        if isinstance(value, str) and name != "link" and len(value) > limits.SCENE_CHARACTERS:
            raise InputError("entry_too_long", name=name, limit=limits.SCENE_CHARACTERS)
    return table


def _too_large() -> InputError:
    return InputError("lecture_too_large", limit=limits.LECTURE_KILOBYTES, scenes=limits.SCENES)
