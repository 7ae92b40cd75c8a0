"""The README's pictures and the script that makes them."""

import re

import pytest
from PIL import Image

from scripts import pictures
from tests.harness import ROOT

SHOWN = re.findall(r"!\[.+?\]\((.+?)\)", (ROOT / "README.md").read_text(encoding="utf-8"))


def test_the_readme_shows_each_picture_that_is_kept():
    assert {ROOT / name for name in SHOWN} == set(pictures.FOLDER.glob("*.webp"))


@pytest.mark.parametrize("name", SHOWN)
def test_a_picture_is_small_but_sharp(name):
    assert (ROOT / name).stat().st_size < pictures.MOST_BYTES
    with Image.open(ROOT / name) as picture:
        assert picture.width >= 1200
