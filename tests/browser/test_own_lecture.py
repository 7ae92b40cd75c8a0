import hashlib
import tomllib

import pytest
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.files import read_lecture, to_text
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.lectures.ready import ready_lecture
from tests.browser.driver import PHONE
from tests.browser.lag import LaggingLine
from tests.lectures import VERSION_1, VERSION_2

UNSAVED = "Changes that are in no file"
ROWS = "[class*=st-key-preview-]"
OWN_CARDS = "[class*=st-key-card-own]"


def saved(app):
    return tomllib.loads(app.download("Save as a file").decode())


def in_row(app, scene_id, name):
    return app.page.locator(f".st-key-row-{scene_id}").get_by_role("button", name=name, exact=True)


def box(app, label):
    return app.page.get_by_label(label, exact=True)


def test_a_loaded_file_survives_a_reload_and_says_when_it_has_changed(app):
    app.open("lectures").upload("week.toml", VERSION_1.encode())
    app.rest().page.reload()
    app.expect_text("How many lines?")
    expect(app.rest().main).not_to_contain_text(UNSAVED)
    app.click("Duplicate")
    app.expect_text(UNSAVED)
    in_row(app, 1, "Edit").click()
    box(app, "Takeaway").fill("Still in its box")
    assert [scene["takeaway"] for scene in saved(app)["scenes"]] == ["Still in its box", "One."]
    expect(app.main).not_to_contain_text(UNSAVED)


def test_a_lecture_that_the_first_release_stored_opens_whole(app):
    text = VERSION_1.replace("How many lines?", "*How* many $lines$?")
    stored = {"": text, "-before": VERSION_1, "-saved": hashlib.sha256(text.encode()).hexdigest()}
    for ending, value in stored.items():
        item = [f"linalg-explorer-lecture{ending}", value]
        app.open("").page.evaluate("([key, text]) => localStorage.setItem(key, text)", item)
    app.open("eigen?A=1,1;0,1&predict=1&lecture=own").expect_text("*How* many $lines$?")
    app.open("lectures").click("Edit")
    assert read_lecture(app.download("Save as a file")) == read_lecture(text.encode())
    expect(app.main).not_to_contain_text(UNSAVED)
    app.click("Undo")
    app.expect_text("How many lines?")


def test_a_double_click_makes_one_copy_which_has_both_languages(app):
    app.open("lectures").page.get_by_role("button", name="Copy to mine").first.dblclick()
    assert read_lecture(app.download("Save as a file")) == ready_lecture("eigenvalues").renumbered()
    app.click("All lectures")
    app.page.get_by_role("button", name="Copy to mine").last.click()
    expect(box(app, "Title")).to_have_value("PCA and least squares")
    app.rest().open("lectures")
    expect(app.page.locator(f"{OWN_CARDS} h3")).to_have_text(
        ["Eigenvalues", "PCA and least squares"]
    )
    app.click("Edit")
    app.click("Delete")
    app.click("Delete this lecture for good")
    expect(app.rest().open("lectures").page.locator(OWN_CARDS)).to_have_count(1)
    assert "eigenspaces" not in app.page.evaluate("JSON.stringify(localStorage)")


def test_two_tabs_edit_one_lecture(app):
    app.open("lectures").upload("week.toml", VERSION_2.encode())
    other = app.rest().beside().open("lectures?edit=own")
    for tab, scene_id, text in ((app, 1, "From one"), (other, 2, "From two")):
        in_row(tab, scene_id, "Edit").click()
        box(tab, "Question").fill(text)
    app.page.keyboard.press("Tab")
    app.rest()  # a hand takes longer to reach the other tab than storage takes to tell it
    other.page.keyboard.press("Tab")
    for tab in (app, other):
        expect(tab.page.locator(ROWS)).to_contain_text(["From one", "From two"])


def test_a_double_click_removes_one_scene_and_undo_outlasts_a_reload(app):
    app.open("lectures").upload("week.toml", VERSION_2.encode())
    in_row(app.rest(), 2, "Remove").dblclick(delay=150)
    expect(app.rest().page.locator(ROWS)).to_have_count(3)
    app.page.reload()
    app.click("Undo")
    expect(app.page.locator(ROWS)).to_have_count(4)


@pytest.mark.release
def test_nothing_that_is_typed_on_a_slow_line_is_lost(server, visitor):
    with LaggingLine(server, 0.3) as line:
        app = visitor(line.url).open("lectures")
        app.click("New lecture")
        for number in (1, 2, 3):
            app.click("Add a scene")
            form = app.page.locator(f".st-key-row-{number} .st-key-scene-form")
            form.get_by_label("Question").press_sequentially(f"Question {number}")
            form.get_by_role("radio", name="A number").click()
            form.get_by_label("Right answer").press_sequentially(f"{number}\n")
            form.get_by_label("Takeaway").press_sequentially("So it is.")
        assert saved(app)["scenes"] == [
            {"question": f"Question {n}", "takeaway": "So it is.", "answer": f"{n}"}
            for n in (1, 2, 3)
        ]


def test_the_editor_points_out_mistakes(app):
    app.open("lectures").upload("week.toml", VERSION_2.encode())
    in_row(app, 2, "Edit").click()
    fault = app.page.get_by_text("A formula has a mistake").filter(visible=True)
    for text, count in ((r"$\lamda$", 1), (r"$\lambda$", 0), (r"$\frac{1}{$", 1)):
        box(app, "Question").fill(text)
        app.page.keyboard.press("Tab")
        expect(app.settle().page.locator(".st-key-preview-2")).to_contain_text(text.strip("$"))
        expect(fault).to_have_count(count)
    box(app, "Question").fill("What is $x?")
    box(app, "Matrix, with ; between its rows").fill("1,2;3,oops")
    app.page.keyboard.press("Enter")
    app.expect_text("A formula is not closed")
    app.expect_text("Row 2, column 2")
    expect(box(app.rest(), "Matrix, with ; between its rows")).to_have_value("1,2;3,oops")


def test_a_view_is_changed_on_its_page(app):
    app.open("lectures").upload("week.toml", VERSION_1.encode())
    in_row(app, 1, "Edit").click()
    app.click("Change the view on its page")
    app.expect_address(A="1,1;0,1")
    app.page.reload()
    app.expect_text("Set up the view of scene 1")
    app.settle().click_cell(1, 1, 2)
    app.type_keys("7\n")
    app.click("Use this view")
    (scene,) = saved(app)["scenes"]
    assert (scene["link"], scene["takeaway"]) == ("eigen?A=1,1;0,7&predict=1", "One.")


@pytest.mark.parametrize("is_long", [False, True])
def test_a_link_opens_the_lecture_as_a_tour_in_another_browser(app, visitor, is_long):
    noise = (hashlib.shake_256(bytes([n])).hexdigest(200) for n in range(50))
    more = "".join(f"[[scenes]]\nquestion = '{text}'\n" for text in noise)
    app.open("lectures").upload("week.toml", (VERSION_2 + more * is_long).encode())
    app.click("Send to students")
    link = app.page.get_by_test_id("stCode").inner_text().split("/", 3)[-1]
    assert ("#" in link) == is_long
    student = visitor(locale="ko-KR", **PHONE).open(link)
    expect(student.page.locator("h1")).to_contain_text("무엇일까요")
    expect(student.main).not_to_contain_text("acts as")
    student.page.get_by_text("C.", exact=True).tap()
    student.page.locator("[class*=st-key-commit] button").tap()
    student.expect_text("acts as the number 3")
    student.settle().page.locator(".st-key-next-scene button").tap()
    student.until(lambda: student.path == "svd")
    student.settle().page.reload()
    expect(student.page.locator("h1 annotation")).to_have_text(r"\sigma_1")
    assert "lecture" not in student.page.evaluate("Object.keys(localStorage).join()")


def test_all_but_formulas_and_stress_stays_text(app):
    texts = [
        "<img src=https://example.org/a.png> <b>b</b> ![x](https://example.org/b.png)",
        "[x](https://example.org) www.example.org a@example.org :red[r] :smile: :material/home:",
        "# h\n- item\n> quote\n`code` ~~gone~~ -> -- &amp;",
        r"$\href{https://example.org}{x} \includegraphics{https://example.org/c.png}$",
        r"$a$$![x](https://example.org/d.png)$ $`$![x](https://example.org/e.png)$`$ $\$[x](y)$",
    ]
    scenes = tuple(Scene("", text, text, (text, "**(가)**는")) for text in texts)
    app.open("lectures").upload("week.toml", to_text(Lecture("<i>", scenes)).encode())
    for number, text in enumerate(texts, 1):
        for shown in ("", "&revealed=1"):
            app.open(f"scene?lecture=own&scene={number}&projector=1{shown}")
            expect(app.page.locator(".st-key-stage strong").last).to_contain_text("(가)")
            made = ":is(.st-key-scene, .st-key-stage) :is(a, img, code, li, del, blockquote)"
            expect(app.page.locator(made)).to_have_count(0)
            if "$" not in text:
                assert app.page.locator("h1").inner_text().replace("\u2060", "").strip() == text
    assert app.traffic.foreign_requests == []
