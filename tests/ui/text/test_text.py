import re
import shutil
from importlib.resources import files
from string import Formatter

import pytest

from linalg_core import InputError
from linalg_ui.text import LANGUAGES, catalogue, explain, literal

ENGLISH = catalogue("en")


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_every_language_has_the_same_keys_and_placeholders(code):
    words = catalogue(code)
    assert words.keys() == ENGLISH.keys()
    assert [key for key in words if placeholders(words[key]) != placeholders(ENGLISH[key])] == []


def test_no_korean_particle_hangs_on_an_inserted_value():
    # These change form with the sound before them, which a template cannot know.
    particle = re.compile(r"\{[a-z_]+\}[$*”]*(은|는|이|가|을|를|와|과|로|으로)(?![가-힣])")
    assert [key for key, text in catalogue("ko").items() if particle.search(text)] == []


def test_a_users_text_stays_text_in_markdown():
    assert literal("**a** [b](c) $x$") == r"\*\*a\*\* \[b\]\(c\) \$x\$"
    assert r"\*x\*" in explain(InputError("cell_unknown", cell=(1, 2), text="*x*"))


def test_stray_files_do_not_break_a_catalogue(tmp_path, monkeypatch):
    shutil.copytree(files("linalg_ui.text") / "en", tmp_path / "en")
    for name in (".DS_Store", "._pca.toml", "pca.toml~"):
        (tmp_path / "en" / name).write_bytes(b"\0\5\xff")
    monkeypatch.setattr("linalg_ui.text.files", lambda _: tmp_path)
    assert catalogue.__wrapped__("en") == ENGLISH
