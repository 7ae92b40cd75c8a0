"""A download is made from what is on the screen at the click, however soon that follows typing."""

import json

import pytest

from linalg_ui.text import t


def test_a_worksheet_and_its_key_are_of_the_seed_that_was_just_typed(app):
    app.open("practice").page.get_by_text(t("practice.corner")).click()
    box = app.settle().page.get_by_role("textbox", name=t("practice.seed"))
    for seed, sheet in (("monday", "worksheet"), ("tuesday", "key"), ("friday", "worksheet")):
        box.fill(seed)
        assert seed in app.download(t(f"practice.{sheet}")).decode()


@pytest.mark.parametrize("keys", ["77", "77\n"])
def test_a_notebook_has_the_cell_that_was_just_typed(app, keys):
    app.open("eigen?A=4,1;2,3&code=1").click_cell(0, 0, columns=2)
    app.type_keys(keys)
    assert "[77, 1]" in str(json.loads(app.download(t("export.notebook")))["cells"])


def test_a_csv_file_has_the_rating_that_was_just_typed(app):
    app.open("ratings?R=5,5,1;4,5,1;1,1,5&k=3").click_cell(1, 1, columns=4)
    app.type_keys("77")
    assert "77" in app.download(t("table.save.reconstruction", k=3)).decode()


def test_one_click_saves_one_file_whatever_runs_follow(app):
    saved = []
    app.open("eigen?code=1").page.on("download", lambda file: saved.append(file))
    app.download(t("export.notebook"))
    app.type_cell(0, 0, "7")
    app.rest()
    assert len(saved) == 1
