"""A class in which the lecturer and the students do not take the straight way."""

import pytest
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.files import to_text
from linalg_ui.classroom.lectures.model import Lecture, Scene
from tests.browser.driver import PHONE
from tests.browser.lag import LaggingLine
from tests.browser.test_live_class import answers_in, click_on, start_class, tap_at
from tests.browser.test_slow_line import Line
from tests.harness import Server

LEAD = "Lead the class from this tab"


@pytest.fixture(scope="module")
def server(browser):
    """Its own, since a server holds ten classes."""
    with Server() as running:
        yield running
        assert "Traceback" not in running.log()


def test_two_tabs_of_a_lecturer_through_two_classes(visitor):
    lecturer = visitor(new_tab=True)
    code = start_class(lecturer, "data")
    click_on(lecturer.settle())
    phone = visitor(**PHONE).open(f"join?room={code}")
    phone.expect_text("Send my guess")

    # A second tab moves no phone, until it is told to lead. Then it goes on where the class is.
    tab = lecturer.context.new_page()
    tab.goto(f"{lecturer.url}/pca?room={code}&lecture=data&scene=8")
    tab.locator(".st-key-next-scene button").click()
    tab.wait_for_url("**takeaway=1**")
    phone.rest().expect_text("Send my guess")
    tab.get_by_role("button", name=LEAD).first.click()
    expect(tab.locator(".st-key-guess-count")).to_be_visible()
    expect(lecturer.page.get_by_role("button", name=LEAD).first).to_be_visible()
    phone.rest().expect_text("Send my guess")

    # A class that has ended holds nobody back.
    lecturer.open(f"lectures?room={code}&lang=ko").page.locator(".st-key-lobby").wait_for()
    tab.bring_to_front()
    tab.goto(f"{lecturer.url}/lectures")
    tab.get_by_role("button", name="End the class").click()
    tab.locator(".st-key-end-class button").click()
    phone.expect_text("This class has ended")
    phone.open(f"lectures?room={code}").page.locator(".st-key-present-data button").click()
    phone.expect_address(lecture="data")
    assert "room" not in phone.address

    # Closing it in one tab leaves the other in control of the next.
    tab.get_by_role("button", name="Close").click()
    tab.locator(".st-key-start-class-svd button").click()
    next_code = tab.locator(".st-key-room-code").inner_text().strip()
    lecturer.page.bring_to_front()
    lecturer.until(lambda: "room" not in lecturer.address)
    lecturer.settle()
    tab.bring_to_front()
    tab.reload()
    expect(tab.locator(".st-key-room-code")).to_have_text(next_code)


def test_an_own_scene_without_a_takeaway_gathers_points(visitor):
    lecturer = visitor(new_tab=True, locale="ko-KR")
    lecture = to_text(Lecture(scenes=(Scene("pca?gather=1", "Where?"),)))
    lecturer.open("lectures").upload("own.toml", lecture.encode())
    code = start_class(lecturer, "own")
    click_on(lecturer.settle())
    phone = visitor(**PHONE).open(f"join?room={code}")
    expect(phone.handle("cursor")).to_be_attached()
    tap_at(phone, 1, 1)
    expect(lecturer.page.locator(".st-key-guess-count")).to_contain_text("1")
    lecturer.open(f"lectures?room={code}")
    (row,) = answers_in(lecturer.download("응답 내려받기"))
    assert (row["question"], row["participant"], row["verdict"]) == ("Where?", "1", "")
    assert row["points"].count("(") == 1


def test_a_page_load_straight_after_start_leaves_the_lecturer_in_control(visitor):
    line = Line(visitor(new_tab=True))
    lecturer = line.app.open("lectures")
    line.hold_from("live-keys")  # the code arrives, but nothing for the browser to keep
    lecturer.page.locator(".st-key-start-class-svd button").click()
    code = lecturer.page.locator(".st-key-room-code").inner_text().strip()
    line.forget()
    lecturer.open(f"svd?room={code}&lecture=svd&predict=1")
    expect(lecturer.page.locator(".st-key-next-scene")).to_have_text("Show guesses")


def test_a_guess_on_a_stalled_line_says_so_and_arrives_afterwards(app, server, visitor):
    code = start_class(app, "svd")
    click_on(app.settle())
    with LaggingLine(server) as line:
        phone = visitor(line.url, **PHONE).open(f"join?room={code}")
        box = phone.page.get_by_label("Your guess")
        box.press_sequentially("5\n")
        phone.expect_text("Sent: 5")
        phone.rest()
        line.is_stalled = True
        box.fill("6.5")
        box.press("Enter")
        expect(phone.page.locator("[data-sending]")).to_have_attribute("data-sending", "Sending…")
        expect(phone.page.get_by_text("Sent: 5")).to_be_hidden()
        line.cut()
        expect(phone.page.get_by_text("Sent: 6.5")).to_be_visible()
        expect(phone.page.locator("[data-sending]")).to_have_count(0)


@pytest.mark.release
def test_a_guess_that_a_restart_swallows_is_not_lost_without_a_word(visitor):
    with Server() as restarted, LaggingLine(restarted) as line:
        lecturer = visitor(restarted.url)
        code = start_class(lecturer, "svd")
        click_on(lecturer.settle())
        phone = visitor(line.url, **PHONE).open(f"join?room={code}").rest()
        line.is_stalled = True
        phone.page.get_by_label("Your guess").press_sequentially("5\n")
        restarted.stop()
        restarted.start()
        line.cut()
        notice = phone.page.locator("body[data-unsent*='did not arrive']")
        expect(notice).to_be_attached(timeout=90_000)


def test_share_during_an_open_question_gives_the_way_into_the_class(app):
    code = start_class(app, "svd")
    app.open(f"svd?room={code}&lecture=svd&predict=1").click("Share")
    expect(app.page.get_by_test_id("stCode")).to_have_text(f"{app.url}/join?room={code}")


def test_an_idle_class_costs_no_run(app, visitor):
    code = start_class(app, "svd")
    phone = visitor(**PHONE).open(f"join?room={code}")
    expect(app.page.locator(".st-key-room-count")).to_have_text("1 here")
    before = [(each.rest().messages_sent, each.traffic.runs_begun) for each in (app, phone)]
    app.page.wait_for_timeout(2500)  # longer than the server takes to look round
    assert [(each.messages_sent, each.traffic.runs_begun) for each in (app, phone)] == before
