"""The browser goes on sending the widgets that it sees, after Python has replaced them."""

import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from linalg_ui.text import catalogue


class Line:
    """Between `hold` and `let_through`, the server answers but the browser hears nothing."""

    def __init__(self, app):
        self.app, self._held = app, None
        app.page.route_web_socket("**/stream", self._relay)

    def _relay(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._pass_on)

    def _pass_on(self, reply):
        if self._held is None:
            self._socket.send(reply)
        else:
            self._held.append(reply)

    def hold(self):
        self.app.rest()
        self._held = []

    def wait_for_page_with(self, text):
        def is_answered():
            ends = [ForwardMsg.FromString(reply) for reply in self._held[-2:]]
            is_over = any(reply.HasField("script_finished") for reply in ends)
            return is_over and any(text.encode() in reply for reply in self._held)

        self.app.until(is_answered, seconds=20)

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
