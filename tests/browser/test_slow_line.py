"""What a visitor sees, and goes on using, while the server's answer is on its way."""

import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from linalg_ui.text import catalogue
from tests.browser.driver import PHONE
from tests.browser.test_live_class import click_on, start_class


class Line:
    """Between `hold` and `let_through`, the server answers but the browser hears nothing."""

    def __init__(self, app):
        self.app, self._held, self._first_to_hold = app, None, None
        app.page.route_web_socket("**/stream", self._relay)

    def _relay(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, reply):
        if self._first_to_hold and self._first_to_hold in reply:
            self._held, self._first_to_hold = [], None
        if self._held is None:
            self._socket.send(reply)
        else:
            self._held.append(reply)

    def hold(self):
        self.app.rest()
        self._held = []

    def hold_from(self, text):
        self._first_to_hold = text.encode()

    def wait_for_page_with(self, text):
        def is_answered():
            ends = [ForwardMsg.FromString(reply) for reply in self._held[-2:]]
            is_over = any(reply.HasField("script_finished") for reply in ends)
            return is_over and any(text.encode() in reply for reply in self._held)

        self.app.until(is_answered, seconds=20)

    def forget(self):
        self._held = None

    def let_through(self):
        replies, self._held = self._held, None
        for reply in replies:
            self._socket.send(reply)


@pytest.fixture
def line(visitor):
    return Line(visitor(new_tab=True))


def test_the_old_language_switch_does_not_undo_back(line):
    app = line.app.open("eigen?lang=ko")
    app.click("English", "radio")
    app.expect_address(lang="en")
    line.hold()
    app.page.go_back()
    line.wait_for_page_with("고유값")
    app.page.get_by_text("Worked steps").click()
    line.wait_for_page_with("steps=1")
    line.let_through()
    app.expect_address(steps="1")
    assert app.rest().address["lang"] == "ko"


def test_a_grid_that_was_resized_and_then_left_does_no_harm(line):
    app = line.app.open("svd")
    app.type_cell(0, 0, "7")
    line.hold()
    app.page.get_by_role("combobox", name="Example").click()
    app.page.get_by_role("option", name=catalogue("en")["svd.examples.tall"]).click()
    line.wait_for_page_with("svd?A=2,2;")
    app.main.get_by_role("link", name="Next").click()
    line.wait_for_page_with("image?picture=")
    app.click("한국어", "radio")
    line.wait_for_page_with("lang=ko")
    line.let_through()
    app.expect_address(lang="ko")
    assert app.rest().path == "image"


def test_a_slider_whose_script_comes_late_starts_at_its_value(visitor):
    app, held = visitor(new_tab=True), []
    app.page.route("**/Slider*.js", lambda route: held.append(route))
    app.page.goto(f"{app.url}/applications?k=4", wait_until="commit")
    query = app.page.get_by_role("textbox", name="Query")
    query.press_sequentially("zz\n")
    app.expect_text(catalogue("en")["applications.notice.unknown"])
    app.until(lambda: held)
    held[0].continue_()
    expect(app.page.get_by_role("slider")).to_have_value("4")


def test_a_late_check_or_call_for_help_stays_with_its_problem(line):
    app = line.app.open("practice?n=1&help=1")
    for name, value in (("λ₁", "5"), ("λ₂", "2")):
        app.page.get_by_role("textbox", name=name).fill(value)
    line.hold()
    app.click("Next problem")
    line.wait_for_page_with("n=2")
    app.click("Worked steps")
    app.click("Check")
    line.wait_for_page_with("Problem 1: solved")
    line.let_through()
    app.expect_address(n="2")
    assert app.rest().address == {"seed": "course", "n": "2"}


def test_a_late_guess_does_not_reveal_the_next_example(line):
    app = line.app.open("svd?predict=1")
    line.hold()
    app.page.get_by_role("combobox", name="Example").click()
    app.page.get_by_role("option").nth(2).click()
    line.wait_for_page_with("svd?A=1,1;0,1")
    app.page.get_by_role("textbox", name="Your guess").fill("6.5")
    app.click(catalogue("en")["predict.commit"])
    line.wait_for_page_with("guess=6.5")
    line.let_through()
    app.expect_address(A="1,1;0,1")
    assert "revealed" not in app.rest().address


def test_a_repeated_or_late_press_of_the_lecturers_does_nothing(line):
    app, scene = line.app, "lecture=eigenvalues&scene=4&predict=1&shown=1"
    app.open(f"eigen?A=1,1;0,1&room={start_class(app, 'eigenvalues')}&{scene}")
    line.hold()
    app.page.keyboard.press("PageDown")
    line.wait_for_page_with("revealed=1")
    app.page.keyboard.press("PageDown")
    app.click("Discuss, and ask again")
    app.click("한국어", "radio")
    line.wait_for_page_with("lang=ko")
    line.let_through()
    app.expect_address(lang="ko", scene="4", revealed="1")
    assert "round" not in app.address


def test_a_phones_guess_outlasts_a_change_of_language(line, visitor):
    lecturer = visitor()
    phone = line.app.open(f"join?room={start_class(lecturer, 'svd')}")
    click_on(lecturer.settle())
    phone.page.get_by_role("textbox", name="Your guess").fill("6.5")
    line.hold()
    phone.click("한국어", "radio")
    line.wait_for_page_with("lang=ko")
    phone.click("Send my guess")
    expect(lecturer.page.locator(".st-key-guess-count")).to_contain_text("1")


def test_a_second_press_neither_refuses_a_pasted_table_nor_adds_a_blank_scene(line):
    app, words = line.app.open("pca"), catalogue("en")

    def press_twice(button, first_answer):
        line.hold()
        app.click(button)
        line.wait_for_page_with(first_answer)
        app.click(button)
        line.let_through()
        app.rest()

    app.click(words["editor.upload"])
    app.page.get_by_label(words["table.paste"]).fill("a,b\n1,2\n4,5\n2,9")
    press_twice(words["editor.paste_use"], "data=upload")
    expect(app.main).not_to_contain_text("is empty")
    app.click("Share")
    app.page.get_by_text(words["lectures.add_view"]).click()
    app.page.get_by_label(words["lectures.question"]).fill("Why?")
    press_twice(words["lectures.add"], "Added as scene 1")
    expect(app.page.get_by_text("Added as scene 1")).to_be_visible()


def test_a_phone_keeps_the_pictures_place_until_it_arrives(visitor):
    line = Line(visitor(**PHONE))
    app = line.app
    line.hold_from("eigen-drawing")
    app.page.goto(f"{app.url}/eigen")
    app.page.get_by_role("radio", name="Find").wait_for()
    expect(app.pad).to_have_count(0)
    below = app.page.get_by_text("More options")
    before = below.bounding_box()["y"]
    line.let_through()
    app.settle()
    assert below.bounding_box()["y"] == pytest.approx(before, abs=2)
