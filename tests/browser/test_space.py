"""Figures in 3D, and the clicker's playing of stages."""

import numpy as np
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.release

TALL = "svd?A=2,2;-1/2,1/2;-2,-2"
SCENE = "&lecture=svd&scene=3&projector=1"


def drawn(app, expression):
    return app.page.locator(".js-plotly-plot:has(canvas)").evaluate(f"chart => {expression}")


@pytest.mark.parametrize("link", ["svd?A=3,0;4,5", TALL])
def test_the_clicker_plays_each_stage_before_it_reveals(app, link):
    app.open(link + SCENE)
    slider = app.main.get_by_role("slider", name="Position in the animation")
    expect(app.readout).to_contain_text("The unit circle")
    app.page.keyboard.press("PageDown")
    expect(slider).to_have_value("1")
    expect(app.readout).to_contain_text("Vᵀ: rotate")
    app.page.keyboard.press("PageUp")
    expect(slider).to_have_value("0")
    stages = slider.get_attribute("max")
    for _ in range(int(stages)):
        app.page.keyboard.press("PageDown")
    expect(slider).to_have_value(stages)
    assert (app.settle().address["scene"], "takeaway" in app.address) == ("3", False)
    app.page.keyboard.press("PageDown")
    app.expect_address(takeaway="1")
    expect(app.readout).to_contain_text("σ₁ =")


def test_the_pads_controls_move_the_3d_chart(app):
    app.open(TALL)
    tip = "Math.hypot(...[...'xyz'].map((n) => chart.data.find((t) => t.type == 'cone')[n][0]))"
    assert drawn(app, tip) == pytest.approx(4)
    app.main.get_by_role("slider", name="Position in the animation").fill("0")
    app.until(lambda: drawn(app, tip) == pytest.approx(1, abs=1e-4))
    app.expect_address(stage="0")
    assert drawn(app, "chart.layout.scene.xaxis.range[1] / chart.layout.meta.ranges[0][1]") < 0.6
    expect(app.page.locator(".annotation-text", has_text="v₁")).to_be_visible()
    for name in "xyz":
        expect(app.page.locator(".annotation-text").get_by_text(name, exact=True)).to_be_visible()
    expect(app.page.locator(".annotation-text", has_text="σ₁u₁")).to_have_count(0)


def test_a_turned_view_stays_turned_while_the_stages_play(app):
    eye = "chart._fullLayout.scene._scene.getCamera().eye"
    first = drawn(app.open(TALL), eye)
    x, y = app.centre_of(app.page.locator(".js-plotly-plot:has(canvas)"))
    app.drag((x, y), (x + 80, y))
    app.until(lambda: drawn(app, eye) != first)
    app.rest().click("Back")
    app.until(lambda: drawn(app, "chart.layout.meta.time < chart.layout.meta.paths.length"))
    assert drawn(app.rest(), eye) != pytest.approx(first, abs=0.2)


def test_the_surface_follows_a_drag_to_where_python_then_draws_it(app):
    heights = "chart._fullData[0].z.map((row) => [...row])"
    app.open("symmetric")
    bowl = drawn(app, heights)
    app.click("Drag A’s columns")
    app.drag_to("column1", (2, 1), (-1, 1), release=False)
    app.next_frames()
    followed = drawn(app, heights)
    assert not np.allclose(followed, bowl, atol=200)
    app.page.mouse.up()
    app.expect_text("saddle")
    app.until(lambda: drawn(app, "!chart.layout.meta.values"))
    np.testing.assert_allclose(drawn(app, heights), followed, atol=1)
