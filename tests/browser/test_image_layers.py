import re
from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_core import svd
from linalg_core.applications.samples import PICTURES


def test_the_layer_follows_the_slider_and_is_the_cores(app):
    app.open("image?picture=flower&view=layers&k=1")
    expect(app.page.locator("[data-complete=true]")).to_be_visible()
    canvas = app.page.get_by_test_id("layer-canvas")
    box, sent = app.page.get_by_test_id("rank-slider").bounding_box(), app.messages_sent
    y = box["y"] + box["height"] / 2
    app.drag((box["x"] + 5, y), (box["x"] + box["width"] / 6, y), release=False)
    app.next_frames()
    k = int(canvas.get_attribute("data-rank"))
    assert k > 1
    assert app.messages_sent == sent
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", str(k))

    caption = app.page.get_by_test_id("layer-caption").text_content()
    *sigmas, _zero, gain = map(float, re.findall(r"[0-9.]+", caption.partition("=")[2]))
    channels = [svd(plane) for plane in PICTURES["flower"]().transpose(2, 0, 1)]
    assert sigmas == pytest.approx([channel.s[k - 1] for channel in channels], rel=1e-3)
    png = b64decode(canvas.evaluate("canvas => canvas.toDataURL()").partition(",")[2])
    layer = np.dstack([channel.layer(k - 1) for channel in channels])
    shown = np.array(Image.open(BytesIO(png)).convert("RGB"))
    assert np.abs(shown - (128 + gain * layer).clip(0, 255)).max() < 0.6
    app.page.mouse.up()
    app.expect_address(k=str(k), view="layers")


@pytest.mark.parametrize("k", [1, 7, 427])
def test_the_energy_kept_is_that_of_the_first_singular_values(app, k):
    planes = PICTURES["flower"]().transpose(2, 0, 1).astype(float)
    squares = np.linalg.svd(planes, compute_uv=False) ** 2
    app.open(f"image?picture=flower&k={k}")
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", str(k))
    shown = float(app.page.locator("dd").first.inner_text().partition("%")[0])
    assert shown == pytest.approx(100 * squares[:, :k].sum() / squares.sum(), abs=0.1)


def test_layers_that_a_dropped_line_lost_are_fetched_again(app):
    app.page.route("**/media/*", lambda route: route.abort(), times=3)
    app.open("image?k=200")
    expect(app.page.get_by_test_id("rank-canvas")).to_have_attribute("data-rank", "200")
