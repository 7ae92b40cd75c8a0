from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_core import svd
from linalg_core.applications.samples import PICTURES
from tests.files import encoded
from tests.references import psnr


def upload(app, name, data):
    app.click("Upload")
    app.upload(name, data)


def test_the_picture_repaints_while_the_slider_moves(app):
    app.open("image?k=1")
    expect(app.page.locator("[data-complete=true]")).to_be_visible()
    canvas, box = (
        app.page.get_by_test_id("rank-canvas"),
        app.page.get_by_test_id("rank-slider").bounding_box(),
    )
    before, sent, y = canvas.screenshot(), app.messages_sent, box["y"] + box["height"] / 2
    app.drag((box["x"] + 5, y), (box["x"] + box["width"], y), release=False)
    expect(canvas).to_have_attribute("data-rank", "427")
    app.expect_text("Identical")
    assert canvas.screenshot() != before
    expect(app.page.locator(".st-key-second-view .shape-label-text")).to_have_text("k = 427")
    marker = app.page.locator(".st-key-second-view .shape-group path")
    app.settle()
    moved_to = marker.bounding_box()["x"]
    assert app.messages_sent == sent + 1  # for the later layers
    app.page.mouse.up()
    app.expect_address(k="427")
    app.settle().page.reload()
    expect(marker).to_be_attached()
    app.until(lambda: abs(marker.bounding_box()["x"] - moved_to) < 2)


def test_reveal_shows_the_photo_at_the_rank_where_it_is_clear(app):
    app.open("image?picture=temple&predict=1&lecture=svd&scene=4&projector=1").click("Reveal")
    expect(app.page.locator(".st-key-verdict")).to_contain_text("79")
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", "79")
    expect(app.page.locator(".st-key-second-view .shape-label-text")).to_have_text("k = 79")


def test_an_upload_is_rebuilt_as_numpy_would_and_can_be_saved(app):
    pixels = PICTURES["flower"]()[100:220, 200:400]
    upload(app.open("image"), "flower.png", encoded(pixels))
    app.expect_address(picture="upload")
    app.page.get_by_role("spinbutton", name="Rank k").fill("37")
    app.page.keyboard.press("Enter")
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", "37")
    saved = np.array(Image.open(BytesIO(app.download("Save PNG"))).convert("RGB"))
    exact = np.dstack([svd(pixels[..., c]).approximation(37) for c in range(3)]).clip(0, 255)
    assert np.abs(saved - exact).max() < 0.55
    app.expect_text(f"{psnr(pixels, saved):.1f} dB")
    app.expect_text("35,631 against 72,000. It saves up to rank 74.")


def test_a_bad_file_is_refused_and_the_last_picture_stays(app):
    upload(app.open("image?picture=tartan"), "photo.jpg", b"height,weight\n1,2\n")
    app.expect_text("This is not a JPEG")
    app.expect_text("This picture has rank 2")


@pytest.mark.release
def test_an_upload_survives_page_and_language_and_is_private(app, visitor):
    upload(app.open("image"), "flat.png", encoded(np.full((30, 40), 77, np.uint8)))
    app.expect_text("This picture has rank 1")
    app.visit("Data", "PCA")
    app.visit("Singular values", "Pictures")
    app.click("한국어", "radio")
    app.expect_text("이 이미지의 랭크는 1입니다")
    app.expect_text("원본과 같음")
    other = visitor().open("image?picture=upload")
    other.expect_text("which a link does not carry")
    other.expect_text("of the 427 terms")


@pytest.mark.release
def test_the_camera_takes_a_picture(visitor):
    app = visitor(permissions=["camera"]).open("image")
    app.click("Camera")
    shutter = app.page.get_by_test_id("stCameraInputButton")
    expect(shutter).to_be_enabled()
    # Until the camera has sent frames, the shutter takes nothing.
    app.page.wait_for_function("document.querySelector('video')?.currentTime > 0.5")
    app.rest()
    shutter.click()
    app.expect_address(picture="upload")


def test_a_sideways_photo_is_turned_and_said_to_be_scaled(app):
    file, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.new("L", (3000, 30), 90).save(file, "JPEG", exif=exif)
    upload(app.open("image"), "no-extension", file.getvalue())
    app.expect_text("Scaled down from 30×3000 to 10×1024 pixels.")
    app.expect_text("Identical")


def test_a_picture_that_the_browser_once_held_is_sent_again(app):
    complete = app.page.locator("[data-complete=true]")
    app.open("image?picture=tartan&k=1")
    expect(complete).to_be_visible()
    app.page.get_by_test_id("rank-slider").press("ArrowRight")
    app.expect_address(k="2")
    app.choose("Noise", "Picture")
    app.choose("Tartan", "Picture")
    app.expect_text("Identical")
    expect(complete).to_be_visible()
