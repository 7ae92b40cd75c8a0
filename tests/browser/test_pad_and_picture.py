"""What the hand does on a canvas agrees with the rest of the page."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_core import svd
from linalg_core.applications.samples import PICTURES
from linalg_core.cloud import parse_cloud

SALES = "1,1200;2,1900;3,3100;4,3900;5,5200"


def points_of(app):
    return parse_cloud(app.address["points"]).points


@pytest.mark.parametrize("link", ["least_squares?", "least_squares?compare=1&", "pca?"])
def test_moving_a_point_upwards_keeps_its_x(app, link):
    app.open(f"{link}points={SALES}")
    x, y = app.on_pad(0.5, 0.51)
    app.drag((x + 6, y), (x + 9, y - 25))
    app.until(lambda: points_of(app)[2, 1] > 3100)
    assert points_of(app)[:, 0].tolist() == [1, 2, 3, 4, 5]


def test_each_axis_has_its_own_scale_for_pointer_keyboard_and_brush(app):
    app.open(f"least_squares?points={SALES}")
    app.page.mouse.click(*app.on_pad(0.75, 0.75))
    app.until(lambda: len(points_of(app)) == 6)
    assert points_of(app)[-1] == pytest.approx([4.44, 1760], rel=0.03)
    app.click("Spray")
    for down in (0.1, 0.9):
        app.drag(app.on_pad(0.05, down), app.on_pad(0.3, down))
    app.until(lambda: len(points_of(app)) > 35)
    assert app.address["points"].startswith("~")
    assert len(set(points_of(app)[:, 0])) > 20
    app.click("Add or move")
    for key in ("ArrowDown", "ArrowDown", "Enter", "Shift+ArrowUp", "Enter"):
        app.handle("cursor").press(key)
    app.until(lambda: points_of(app)[2, 1] > 3100)
    assert points_of(app)[2, 0] == 3


def test_table_and_address_follow_play_in_three_dimensions(app):
    app.open("power_method?A=2,1,0;1,2,1;0,1,2&x0=1,0,0")
    app.page.get_by_test_id("play").click()
    app.until(lambda: int(app.address.get("step", 3)) > 4)
    app.page.get_by_role("button", name="Pause").click()
    app.expect_address(step=app.page.get_by_label("Position in the animation").input_value())
    step, estimate, _ = app.main.locator("td strong").all_inner_texts()
    assert step == app.address["step"]
    expect(app.readout).to_contain_text(f"estimate {estimate}")


def test_a_rank_that_was_just_typed_is_the_one_saved(app):
    app.open("image?picture=flower&k=2")
    app.page.get_by_role("spinbutton", name="Rank k").fill("37")
    with app.page.expect_download() as started:
        app.click("Save PNG")
    saved, pixels = Image.open(started.value.path()).convert("RGB"), PICTURES["flower"]()
    assert started.value.suggested_filename == "rank-37.png"
    assert (
        np.abs(np.array(saved)[..., 0] - svd(pixels[..., 0]).approximation(37).clip(0, 255)).max()
        < 1
    )


@pytest.mark.release
def test_a_click_while_a_photo_is_read_does_not_hide_it(app):
    file = BytesIO()
    Image.new("RGB", (6000, 4000), "teal").save(file, "PNG")
    app.open("image?picture=tartan").click("Upload")
    photo = {"name": "large.png", "mimeType": "image/png", "buffer": file.getvalue()}
    app.page.locator("input[type=file]").first.set_input_files(photo)
    app.page.wait_for_selector("[data-test-script-state=running]")
    app.page.get_by_test_id("rank-slider").press("ArrowLeft")
    app.expect_text("Scaled down from 6000×4000")
    app.expect_address(picture="upload")


@pytest.mark.release
def test_a_click_while_a_table_is_read_does_not_hide_it(app):
    rows = "".join(f"{i % 97},{i % 89},{i % 83}\n" for i in range(150_000))
    table = {"name": "long.csv", "mimeType": "text/csv", "buffer": f"a,b,c\n{rows}".encode()}
    app.open("least_squares").click("Upload")
    app.page.locator("input[type=file]").first.set_input_files(table)
    app.page.wait_for_selector("[data-test-script-state=running]")
    app.page.get_by_text("Projector").click()
    app.expect_address(data="upload")
