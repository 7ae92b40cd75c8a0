"""The page's own scripts come over the websocket, once, and every component waits for them."""

import shutil
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_ui.components.modules import packet
from tests.browser.lag import LaggingLine, restart
from tests.harness import ROOT, Server


def packets_received(app):
    """A list that gains an item whenever one arrives."""
    packets = []

    def note(frame):
        if packet() in frame:
            packets.append(len(frame))

    app.page.on("websocket", lambda socket: socket.on("framereceived", note))
    return packets


@pytest.mark.parametrize("late", [["BidiComponent"], ["BidiComponent", "Html"]])
def test_nothing_shows_until_the_scripts_run(visitor, late):
    app, held = visitor(new_tab=True), []
    for chunk in late:
        app.page.route(f"**/{chunk}.*.js", lambda route: held.append(route))
    app.page.goto(f"{app.url}/eigen")
    app.expect_text("its eigenspaces are perpendicular")
    app.until(lambda: len(held) == len(late))
    below_menu = {"x": 0, "y": 70, "width": 1300, "height": 600}
    assert len(Image.open(BytesIO(app.page.screenshot(clip=below_menu))).getcolors(10**6)) == 1
    for route in held:
        route.continue_()
    expect(app.handle("x")).to_be_visible()


def test_the_menu_may_be_used_before_the_scripts_run(visitor):
    app, held = visitor(new_tab=True), []
    app.page.route("**/BidiComponent.*.js", lambda route: held.append(route))
    app.page.goto(f"{app.url}/svd")
    app.page.get_by_test_id("stTopNavSection").filter(has_text="Eigenvalues").click()
    app.page.get_by_test_id("stTopNavDropdownLink").filter(has_text="Eigenvectors").click()
    app.expect_text("its eigenspaces are perpendicular")
    held[0].continue_()
    expect(app.handle("x")).to_be_visible()


def test_they_are_sent_once_however_many_pages_use_them(visitor):
    app = visitor(new_tab=True)
    packets = packets_received(app)
    app.open("eigen").choose("Shear")
    app.settle().visit("Data", "Least squares")
    for across in (0.3, 0.4, 0.5):
        app.page.mouse.click(*app.on_pad(across, 0.35))
    app.settle().page.go_back()
    app.settle().visit("Singular values", "Pictures")
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", "20")
    assert len(packets) == 1


def test_they_come_again_if_the_line_dropped_before_they_arrived(visitor, server):
    with LaggingLine(server) as line:
        app, cuts = visitor(line.url, new_tab=True), []

        def cut_once(_frame):
            if not cuts:
                cuts.append(line.cut())

        app.page.on("websocket", lambda socket: socket.on("framesent", cut_once))
        app.page.goto(f"{app.url}/eigen?A=4,1;2,3")
        expect(app.handle("x")).to_be_visible()
        assert cuts and app.settle().address["A"] == "4,1;2,3"


def test_the_mouse_works_if_the_line_dropped_in_the_middle_of_the_first_run(visitor):
    app, lines = visitor(new_tab=True), []

    def relay(socket):
        server, frames = socket.connect_to_server(), []
        lines.append((socket, server))

        def up_to_the_packet(frame):
            if not (frames and packet() in frames[-1]):
                frames.append(frame)
                socket.send(frame)

        if len(lines) == 1:
            server.on_message(up_to_the_packet)

    app.page.route_web_socket("**/stream", relay)
    app.page.goto(f"{app.url}/eigen?A=4,1;2,3")
    app.page.wait_for_selector("html.hears-keys", state="attached")
    for end in lines[0]:
        end.close()
    app.page.get_by_text("Worked steps").click()
    app.expect_address(A="4,1;2,3", steps="1")


@pytest.mark.release
def test_an_open_page_reloads_only_if_the_server_comes_back_with_other_scripts(visitor, tmp_path):
    for folder in ("linalg_core", "linalg_ui", "pages", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    with Server(cwd=tmp_path) as server:
        app, loads = visitor(server.url, new_tab=True).open("eigen?A=4,1;2,3"), []
        app.page.on("load", lambda _: loads.append(True))
        restart(server, app)
        app.page.get_by_text("Worked steps").click()
        app.expect_address(A="4,1;2,3", steps="1")
        assert not loads
        with (tmp_path / "linalg_ui/components/dom.js").open("a") as script:
            script.write("globalThis.isUpgraded = true;\n")
        restart(server, app)
        app.until(lambda: loads)
        assert app.settle().page.evaluate("isUpgraded")
        assert app.address == {"A": "4,1;2,3", "steps": "1"} and len(loads) == 1
