import pytest
from playwright.sync_api import expect

from linalg_core.cloud import parse_cloud
from tests.browser.driver import PHONE


def points_in(app):
    return parse_cloud(app.address["points"])


@pytest.mark.release
def test_no_quickly_drawn_point_is_lost(app):
    app.open("pca?points=")
    app.expect_text("No points yet")
    for index in range(40):
        app.page.mouse.click(*app.on_pad(0.1 + index % 8 * 0.1, 0.15 + index // 8 * 0.15))
    app.until(lambda: len(points_in(app)) == 40)
    expect(app.readout).to_contain_text("n = 40")


@pytest.mark.release
def test_spray_erase_undo_clear_and_reload(app):
    app.open("pca")
    app.click("Spray")
    app.drag(app.on_pad(0.2, 0.2), app.on_pad(0.8, 0.8))
    app.until(lambda: len(points_in(app)) > 20)
    sprayed = points_in(app)
    app.click("Erase")
    app.drag(app.on_pad(0.2, 0.2), app.on_pad(0.5, 0.5))
    app.until(lambda: len(points_in(app)) < len(sprayed))
    app.click("Clear")
    app.expect_text("No points yet")
    app.click("Undo")
    app.click("Undo")
    app.until(lambda: points_in(app) == sprayed)
    before = app.settle().readout.text_content()
    app.page.reload()
    expect(app.readout).to_have_text(before)


def test_the_axes_follow_a_dragged_point_and_the_table_moves_one(app):
    app.open("pca?points=-2,-2;0,0;2,2")
    app.expect_text("The points lie on one line")
    app.drag(app.on_pad(0.5, 0.5), app.on_pad(0.3, 0.3), release=False)
    expect(app.readout).not_to_contain_text("PC1 100%")
    app.page.mouse.up()
    app.expect_text("No other line lies closer")
    app.type_cell(0, 0, "1/3")
    app.until(lambda: points_in(app).cells[0] == ("1/3", "-2"))
    assert points_in(app).cells[1] != ("0", "0")


def test_a_cloud_can_be_drawn_by_keyboard(app):
    app.open("pca?points=")
    app.handle("cursor").focus()
    for key in ("Enter", "Shift+ArrowRight", "Shift+ArrowUp", "Enter"):
        app.page.keyboard.press(key)
    app.expect_address(points="0,0;1,1")
    app.page.keyboard.press("Delete")
    app.expect_address(points="0,0")


def test_a_tap_adds_a_point_and_a_swipe_scrolls(visitor):
    app = visitor(**PHONE).open("pca")
    app.page.touchscreen.tap(*app.on_pad(0.2, 0.2))
    expect(app.readout).to_contain_text("n = 6")
    (x, y), before = app.on_pad(0.85, 0.8), app.main.evaluate("main => main.scrollTop")
    swipe(app, (x, y), (x, y - 150))
    app.until(lambda: app.main.evaluate("main => main.scrollTop") > before + 50)
    expect(app.readout).to_contain_text("n = 6")


def test_a_finger_drags_a_handle(visitor):
    app = visitor(**PHONE).open("eigen")
    x, y = app.centre_of(app.handle("x"))
    swipe(app, (x, y), (x, y - (x - app.on_pad(0.5, 0.5)[0])))
    expect(app.readout).to_contain_text("Ax = λx with λ = 3")


def swipe(app, start, end):
    session = app.context.new_cdp_session(app.page)
    for step in range(11):
        x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
