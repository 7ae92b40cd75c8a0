from playwright.sync_api import expect

from tests.browser.driver import PHONE


def box(app, label):
    return app.page.get_by_role("textbox", name=label, exact=True)


def type_with_tabs(app, first_label, *texts):
    box(app, first_label).click()
    for text in texts[:-1]:
        app.page.keyboard.type(text)
        app.page.keyboard.press("Tab")
    app.page.keyboard.type(texts[-1])
    app.page.keyboard.press("Enter")


def test_a_problem_solved_wrongly_and_then_rightly(app):
    app.open("practice?n=6")
    type_with_tabs(app, "σ₁", "45", "5")
    app.expect_text("Those are σ²")
    box(app, "σ₁").fill("1, 2")
    app.page.keyboard.press("Enter")
    app.expect_text("whichever is smaller")
    expect(box(app, "σ₂")).to_have_value("2")
    box(app, "σ₁").fill("√5")
    app.click("Worked steps")
    app.expect_text("The singular values are the square roots")
    box(app, "σ₂").fill("6.71")
    app.click("Check")
    app.expect_text("Right.")
    app.click("See its picture", "link")
    app.expect_address(A="3,0;4,5")
    app.page.get_by_test_id("stTopNavLink").filter(has_text="Practice").click()
    app.settle()
    app.click("Next problem")
    expect(box(app, "Frobenius error")).to_have_value("")


def test_on_a_phone_a_tap_on_check_takes_the_edit_that_is_still_in_its_box(visitor):
    app = visitor(**PHONE).open("practice?n=9")
    for label, text in (("m", "4/5"), ("c", "1")):
        box(app, label).tap()
        app.page.keyboard.type(text)
    app.page.get_by_role("button", name="Check").tap()
    app.expect_text("Right.")


def tick(page, number, outcome):
    return page.get_by_role("button", name=f"Problem {number}: {outcome}", exact=True)


def test_ticks_outlast_back_and_a_reload_and_a_topics_link_goes_on_from_them(app):
    app.open("practice?topic=mixed")
    type_with_tabs(app, "λ₁", "5", "2")
    app.expect_text("Right.")
    app.click("Next problem")
    app.expect_address(n="2")
    app.page.go_back()
    app.expect_address(n="1")
    app.page.reload()
    expect(tick(app.page, 1, "solved")).to_have_attribute("aria-current", "true")
    entries = app.history_length
    app.open("practice?topic=mixed").expect_address(n="2")
    assert app.history_length == entries
    tick(app.page, 1, "solved").click()
    expect(box(app, "λ₁")).to_have_value("5")


def test_two_tabs_share_their_ticks_and_a_retry(app):
    app.open("practice?n=3&help=2")
    other = app.context.new_page()
    other.goto(f"{app.url}/practice?summary=1")
    expect(tick(other, 3, "answer seen")).to_be_visible()
    type_with_tabs(app, "Share", "80%")
    expect(tick(other, 3, "solved after seeing the answer")).to_be_visible()
    box(app.settle(), "Share").fill("a draft")
    other.get_by_role("button", name="Retry what you missed").click()
    expect(tick(app.page, 3, "not solved yet")).to_be_visible()
    expect(box(app.settle(), "Share")).to_have_value("a draft")
    expect(tick(other, 3, "not solved yet")).to_be_visible()


def test_stored_ticks_wait_for_a_widget_whose_script_is_slow(visitor):
    app, held = visitor(new_tab=True), []
    app.page.route("**/ButtonGroup*.js", lambda route: held.append(route))
    app.page.goto(f"{app.url}/practice?topic=mixed", wait_until="commit")
    expect(tick(app.page, 1, "not tried")).to_be_visible()
    expect(app.page.locator("[data-test-script-state=notRunning]")).to_be_attached()
    app.until(lambda: held)
    assert app.traffic.runs_asked == 1
    held[0].continue_()
    type_with_tabs(app.settle(), "λ₁", "5", "2")
    app.expect_address(answer="5|2")
    assert app.address == {"seed": "course", "n": "1", "answer": "5|2"}


def test_a_3_by_3_is_orthogonally_diagonalised_on_a_phone(visitor):
    app = visitor(**PHONE).open("practice?topic=orthogonally_diagonalise&level=3&seed=course")
    type_with_tabs(app, "a", "1", "-9", "24", "-20")
    type_with_tabs(app, "λ₁", "2", "5", "2")
    type_with_tabs(app, "v₁, entry 1", *["1", "1", "0", "-1", "1", "-1", "0", "1", "1"])
    for column, text in {"q₁": "(1,1,0)/√2", "q₂": "(-1,1,-1)/√3", "q₃": "(0,1,1)/√2"}.items():
        box(app, f"{column}, entry 1").fill(text)
    type_with_tabs(app, "λ₁", "2", "5", "2")
    app.expect_text("Columns 1 and 3 of Q are not orthogonal")
    expect(box(app, "q₃, entry 3")).to_have_value("1/√2")
    tops = {box(app.settle(), f"q{n}, entry 1").bounding_box()["y"] for n in "₁₂₃"}
    assert len(tops) == 1
    box(app, "q₃, entry 1").fill("(-1,1,2)/√6")
    app.page.get_by_role("button", name="Check").tap()
    app.expect_text("You have solved every stage")
    expect(tick(app.page, 1, "solved")).to_be_visible()


def test_a_concept_question_is_added_to_a_lecture(app):
    app.open("practice?n=4").page.get_by_text("For lecturers").click()
    app.click("Add a question to my lecture")
    app.click("Add the scene")
    expect(app.page.get_by_text("Added as scene 1.")).to_be_visible()
    app.settle().open("scene?lecture=own&scene=1")
    app.expect_text("sends to its negative")
    expect(app.main).not_to_contain_text("eigenvalue −1")
