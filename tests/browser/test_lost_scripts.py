"""The page's own scripts are fetched apart from the page, so they can be late or lost."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect


def lose(route):
    route.abort("connectionreset")


def test_nothing_shows_while_the_scripts_are_on_their_way(visitor):
    app, held = visitor(new_tab=True), []
    app.page.route("**/media/**/address.js", lambda route: held.append(route))
    app.page.goto(f"{app.url}/eigen")
    app.expect_text("its eigenspaces are perpendicular")
    app.until(lambda: held)
    below_menu = {"x": 0, "y": 70, "width": 1300, "height": 600}
    assert len(Image.open(BytesIO(app.page.screenshot(clip=below_menu))).getcolors(10**6)) == 1
    held[0].continue_()
    expect(app.handle("x")).to_be_visible()


@pytest.mark.parametrize("script", ["components/bridge.js", "components/pad/pad.js"])
def test_the_page_recovers_from_a_script_that_was_lost(visitor, script):
    app = visitor(new_tab=True)
    app.page.route(f"**/media/*/{script}", lose, times=1)
    app.page.goto(f"{app.url}/eigen?A=4,1;2,3")
    expect(app.handle("x")).to_be_visible()
    assert app.settle().address["A"] == "4,1;2,3"


def test_a_script_that_never_comes_causes_only_one_reload(visitor):
    app, loads = visitor(new_tab=True), []
    app.page.on("load", lambda _: loads.append(True))
    app.page.route("**/media/*/components/pad/pad.js", lose)
    app.page.goto(f"{app.url}/eigen")
    app.until(lambda: len(loads) == 2)
    app.expect_text("its eigenspaces are perpendicular")
    app.page.wait_for_timeout(3000)
    assert len(loads) == 2
