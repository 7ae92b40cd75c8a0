"""A large photo is shrunk in the browser, to what the server would have made of it."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_core import read_image
from linalg_core.applications.image import psnr
from linalg_core.applications.samples import PICTURES
from tests.files import saved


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
