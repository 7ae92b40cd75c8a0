import doctest
import re

import pytest

from linalg_ui.classroom.lectures.files import read_lecture
from linalg_ui.shell import sitemap
from linalg_ui.text import words_under
from tests.harness import ROOT


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_python_example_runs():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_lecture_example_loads():
    example = re.search(r"```toml\n(.*?)```", read("teaching.md"), re.DOTALL)[1]
    assert read_lecture(example.encode()).scenes[0].page == "eigen"


def test_each_statement_names_an_example_that_exists():
    rows = re.findall(r"\| `/(\w+)` \| (?!Any)([^|]*) \|$", read("teaching.md"), re.MULTILINE)
    assert len(rows) > 15
    for stem, examples in rows:
        known = words_under(f"{stem}.examples") | words_under(f"{stem}.picture")
        assert set(examples.split("; ")) <= set(known.values())


@pytest.mark.parametrize("stem", sitemap.ICONS)
def test_every_link_parameter_is_documented(stem):
    names = [field.name for field in sitemap.module_of(stem).FIELDS]
    assert [name for name in names if f"`{name}`" not in read("inputs.md")] == []
