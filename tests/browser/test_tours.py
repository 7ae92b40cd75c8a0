import pytest
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from tests.browser.driver import PHONE


def press(app, button):
    address = app.settle().page.url
    app.page.locator(f".st-key-{button} button").tap()
    app.until(lambda: app.page.url != address)
    app.page.wait_for_timeout(400)  # a tap within this time would be half of a double tap


def test_a_tour_can_be_reread_reloaded_and_left_for_practice(visitor):
    app = visitor(**PHONE).open("")
    app.click("Start the course", "link")
    guide = app.page.locator(".st-key-guide")
    for button, words in (("next", "acts like one number"), ("previous", "Drag the ring")):
        press(app, f"{button}-scene")
        expect(guide).to_contain_text(words)
    press(app, "next-scene")
    app.page.reload()
    expect(guide).to_contain_text("acts like one number")
    app.settle().click("Practise this", "link")
    app.expect_address(topic="eigenvalues")
    assert "tour" not in app.address
    app.page.go_back()
    expect(guide).to_contain_text("acts like one number")


@pytest.mark.release
def test_the_tours_lead_a_phone_from_home_to_practice(visitor):
    app = visitor(**PHONE, locale="ko-KR").open("")
    app.page.locator(".st-key-way-in a").tap()
    for _ in range(2 * sum(len(ready_lecture(name).scenes) for name in NAMES)):
        for part in (".st-key-guide", ".st-key-next-scene"):
            expect(app.settle().page.locator(part)).to_be_in_viewport(ratio=1)
        worked = app.page.locator(".st-key-algebra li")
        shown = worked.first if worked.count() else app.page.locator(".st-key-picture")
        expect(shown).to_be_in_viewport(ratio=0.6)
        expect(app.main.get_by_test_id("stAlert")).to_have_count(0)
        press(app, "next-scene")
    assert app.path == "practice"


def test_a_tour_can_be_started_again_and_a_double_click_stops_at_its_reason(app):
    app.open("lectures")
    start = app.page.get_by_role("link", name="Take it alone, as a tour").first
    start.click()
    app.expect_address(tour="1")
    app.click("Leave")
    app.settle().visit("Classroom", "Lectures")
    start.click()
    app.expect_address(tour="1")
    app.page.get_by_role("button", name="Show me why").dblclick(delay=80)
    app.rest().expect_text("a whole matrix acts like one number")


def tour_scene(name, number):
    (link,) = (scene.link for scene in ready_lecture(name).scenes if scene.id == number)
    return f"{link}&lecture={name}&scene={number}&tour=1"


def test_a_tour_shows_no_rank_before_it_has_introduced_rank(app):
    stage = app.open("svd").page.locator(".st-key-stage")
    about_rank = stage.get_by_text("Rank k", exact=True), stage.get_by_text("Rank 1 keeps")
    for part in about_rank:
        expect(part).to_be_visible()
    app.open(f"{tour_scene('svd', 8)}&takeaway=1").expect_text("U rotates again")
    for part in about_rank:
        expect(part).to_be_hidden()


def test_a_phone_has_the_ratings_to_edit_in_view_and_then_their_fit(visitor):
    app = visitor(**PHONE).open(tour_scene("svd", 11))
    expect(app.page.locator(".st-key-ratings")).to_be_in_viewport(ratio=1)
    app.type_cell(1, 1, "2")
    app.until(lambda: app.address["R"].startswith("2,"))
    press(app, "next-scene")
    expect(app.settle().page.locator(".st-key-picture")).to_be_in_viewport(ratio=1)
    assert app.address["R"].startswith("2,")
