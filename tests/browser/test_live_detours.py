"""A class in which the lecturer and the students do not take the straight way."""

from playwright.sync_api import expect

from linalg_ui.classroom.lectures.model import Lecture, Scene, to_text
from tests.browser.driver import PHONE
from tests.browser.test_live_class import click_on, start_class, tap_at

KEPT_CODE = "JSON.parse(localStorage['linalg-explorer-class-host'])[0]"


def test_two_tabs_of_a_lecturer_through_two_classes(visitor):
    lecturer = visitor(new_tab=True)
    code = start_class(lecturer, "data")
    click_on(lecturer.settle())
    phone = visitor(**PHONE).open(f"join?room={code}")
    phone.expect_text("Send my guess")

    # The phones follow the tab that was last turned to.
    tab = lecturer.context.new_page()
    tab.goto(f"{lecturer.url}/pca?room={code}&lecture=data&scene=12&gather=1")
    expect(phone.handle("cursor")).to_be_attached()
    lecturer.page.bring_to_front()
    lecturer.page.evaluate("dispatchEvent(new Event('focus'))")
    phone.expect_text("Send my guess")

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
    lecturer.until(lambda: tab.evaluate(KEPT_CODE) == next_code)
    lecturer.page.bring_to_front()
    lecturer.click("닫기")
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
    header, row = lecturer.download("응답 내려받기").decode("utf-8-sig").splitlines()
    assert not header.isascii() and row.startswith("Where?,1,1,")
