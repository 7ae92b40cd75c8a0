"""A large photo is shrunk in the browser, to what the server would have made of it."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_core import read_image
from linalg_core.applications.samples import PICTURES
from tests.browser.driver import PHONE
from tests.files import encoded, saved
from tests.references import psnr


def sideways(kind, mode, **options):
    scene = np.array(Image.fromarray(PICTURES["temple"]()).resize((2400, 600)))
    grain = np.random.default_rng(0).integers(0, 24, (600, 2400, 1), dtype=np.uint8)
    image, exif = Image.fromarray(scene.clip(0, 231) + grain).convert(mode), Image.Exif()
    if mode == "RGBA":
        image.paste((0, 0, 0, 0), (0, 0, 500, 300))
    exif[0x0112] = 6
    return saved(image, kind, exif=exif.tobytes(), quality=97, **options)


@pytest.mark.parametrize(
    ("kind", "mode", "is_shrunk"),
    [
        ("JPEG", "RGB", True),
        pytest.param("JPEG", "L", True, marks=pytest.mark.release),
        pytest.param("PNG", "RGBA", True, marks=pytest.mark.release),
        pytest.param("WEBP", "RGB", False, marks=pytest.mark.release),
        pytest.param("TIFF", "RGB", False, marks=pytest.mark.release),
    ],
)
def test_a_large_photo_comes_out_as_the_server_would_shrink_it(app, kind, mode, is_shrunk):
    data = sideways(kind, mode)
    app.open("image?k=256").click("Upload")
    with app.page.expect_request(lambda request: request.method == "PUT") as put:
        app.upload("photo", data)
    sent = int(put.value.all_headers()["content-length"])
    assert (sent < len(data) / 3) == is_shrunk
    app.expect_text("Scaled down from 600×2400 to 256×1024 pixels.")
    app.expect_text("Identical")
    expected = read_image(data)
    app.expect_text(f"against {expected.size:,}")
    shown = Image.open(BytesIO(app.download("Save PNG"))).convert(mode.removesuffix("A"))
    assert psnr(expected, np.array(shown)) > 33


@pytest.mark.release
def test_a_dropped_photo_that_was_cut_short_is_refused(app):
    app.open("image").click("Upload")
    transfer = app.page.evaluate_handle(
        """(bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], "photo.jpg"));
          return transfer;
        }""",
        list(sideways("JPEG", "RGB")[:510_000]),
    )
    zone = app.page.get_by_test_id("stFileUploaderDropzone")
    zone.dispatch_event("drop", {"dataTransfer": transfer})
    expect(app.page.get_by_test_id("stAlertContentError")).to_contain_text("damaged")


@pytest.mark.release
@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_an_uploaded_photo_survives_twenty_drags_on_a_slow_processor(visitor, device):
    app = visitor(new_tab=True, **device).open("image")
    scene = np.array(Image.fromarray(PICTURES["temple"]()).resize((4000, 3000)))
    grain = np.random.default_rng(0).integers(0, 24, (3000, 4000, 1), dtype=np.uint8)
    slider, canvas = (app.page.get_by_test_id(name) for name in ("rank-slider", "rank-canvas"))
    processor = app.context.new_cdp_session(app.page)
    for drag in range(20 if device is not PHONE else 5):
        if drag % 5 == 0:  # only a new photo has layers that are still to come
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            app.click("Upload")
            app.upload("photo.jpg", encoded(scene.clip(0, 231 - drag) + grain, "JPEG"))
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 6})
        slider.scroll_into_view_if_needed()
        box, held = slider.bounding_box(), slider.element_handle()
        start = slider.evaluate("slider => slider.value / slider.max")
        share = 0.8 if start < 0.6 else 0.3
        places = [(box["x"] + x * box["width"], box["y"] + 18) for x in (start, share)]
        entry = app.page.evaluate("navigation.currentEntry.index")
        app.page.mouse.move(*places[0])
        app.page.mouse.down()
        app.page.mouse.move(*places[1], steps=30)
        app.page.mouse.up()
        assert held.evaluate("slider => slider.isConnected")
        assert slider.evaluate("s => s.value / s.max") == pytest.approx(share, abs=0.04)
        rank = slider.evaluate("slider => slider.ariaValueText")
        expect(canvas).to_have_attribute("data-rank", rank)
        app.until(lambda rank=rank: app.address.get("k", "20") == rank)
        assert app.page.evaluate("navigation.currentEntry.index") == entry + 1
