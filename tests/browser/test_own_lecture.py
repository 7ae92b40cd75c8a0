import tomllib

from playwright.sync_api import expect

from linalg_ui.classroom.lectures.ready import ready_lecture
from tests.ui.classroom.test_classroom import VERSION_1

UNSAVED = "Changes that are in no file"


def saved(app):
    return tomllib.loads(app.download("Save as a file").decode())


def test_a_loaded_file_survives_a_reload_and_says_when_it_has_changed(app):
    app.open("lectures").upload("week.toml", VERSION_1.encode())
    app.rest().page.reload()
    expect(app.page.get_by_label("Question")).to_have_value("How many lines?")
    expect(app.rest().main).not_to_contain_text(UNSAVED)
    app.click("Copy to mine")
    app.expect_text(UNSAVED)
    app.page.get_by_label("Takeaway").first.fill("Still in its box")
    assert saved(app)["scenes"][0]["takeaway"] == "Still in its box"
    expect(app.main).not_to_contain_text(UNSAVED)


def test_a_lecture_that_the_first_release_stored_opens_whole(app):
    app.open("").page.evaluate("t => localStorage.setItem('linalg-explorer-lecture', t)", VERSION_1)
    app.open("eigen?A=1,1;0,1&predict=1&lecture=own").expect_text("How many lines?")
    assert saved(app.open("lectures")) == tomllib.loads(VERSION_1)


def test_two_tabs_edit_one_lecture(app):
    app.open("lectures").click("Copy to mine")
    other = app.rest().context.new_page()
    other.goto(app.page.url)
    for page, index, text in ((app.page, 0, "From one"), (other, 1, "From two")):
        page.get_by_label("Question").nth(index).fill(text)
    app.page.keyboard.press("Enter")
    app.rest()  # a hand takes longer to reach the other tab than storage takes to tell it
    other.keyboard.press("Enter")
    for page in (app.page, other):
        expect(page.get_by_label("Question").nth(0)).to_have_value("From one")
        expect(page.get_by_label("Question").nth(1)).to_have_value("From two")


def test_a_double_click_removes_one_scene_and_undo_outlasts_a_reload(app):
    app.open("lectures").click("Copy to mine")
    app.rest().page.get_by_role("button", name="Remove").nth(1).dblclick(delay=150)
    scenes = len(ready_lecture("eigenvalues").scenes)
    expect(app.rest().page.get_by_label("Question")).to_have_count(scenes - 1)
    app.page.reload()
    app.click("Undo")
    expect(app.page.get_by_label("Question")).to_have_count(scenes)


def test_two_scenes_of_one_view_keep_their_own_words(app):
    second = '[[scenes]]\nlink = "eigen?A=1,1;0,1&predict=1"\nquestion = "Why?"\n'
    app.open("lectures").upload("week.toml", (VERSION_1 + second).encode())
    app.rest().click("Down")
    app.rest().click("Remove")
    for _ in range(2):
        app.rest().click("Undo")
    words = [(scene["question"], scene["takeaway"]) for scene in saved(app.rest())["scenes"]]
    assert words == [("How many lines?", "One."), ("Why?", "")]
