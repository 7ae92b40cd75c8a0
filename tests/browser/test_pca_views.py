import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core import pca
from linalg_core.applications.samples import data_set
from linalg_ui.writing.notation import percent
from tests.browser.driver import PHONE

FIVE = np.array([[2, 1], [3, 2], [4, 4], [5, 4], [6, 6]])


def test_the_line_keeps_the_variance_of_its_shadows_and_snaps_at_pc1(app):
    result = pca(FIVE)
    app.open("pca?view=turn")
    (x, y), start = app.on_pad(0.5, 0.5), app.centre_of(app.handle("line"))
    app.drag(start, (x, y - 150), release=False)
    expect(app.readout).to_contain_text(percent(FIVE[:, 1].var() / FIVE.var(axis=0).sum()))
    near = result.angle + 0.02
    app.page.mouse.move(x + 200 * np.cos(near), y - 200 * np.sin(near))
    expect(app.readout).to_contain_text(f"No line keeps more than {percent(result.ratios[0])}")
    app.page.mouse.up()
    app.expect_address(angle="pc1")
    app.handle("line").press("ArrowUp")
    app.expect_address(angle="52")
    app.handle("line").press("ArrowDown")
    app.expect_address(angle="pc1")


def test_the_four_moves_are_stepped_through_and_kept_in_the_link(app):
    app.open("pca?view=moves")
    expect(app.readout).to_contain_text("As drawn mean (4, 3.4)")
    app.click("Step")
    expect(app.readout).to_contain_text("subtract the mean mean (0, 0)")
    for _ in range(3):
        app.click("Step")
    app.expect_address(moment="4")
    app.page.reload()
    expect(app.readout).to_contain_text("undo 2 and 1 mean (4, 3.4)")


def test_two_uploaded_columns_can_be_turned_and_moved(app):
    app.open("pca?view=turn")
    app.click("Upload")
    app.upload("two.csv", b"height,weight\n1,2\n2,1\n4,5\n5,4\n")
    app.page.keyboard.press("Escape")
    app.expect_text("x height · y weight")
    expect(app.readout).to_contain_text("keeps 50%")
    app.drag_to("line", (1, 0), (1, 1))
    expect(app.readout).to_contain_text("No line keeps more than 90%")
    app.expect_text("This is PC1")
    app.click("Four steps", "radio")
    expect(app.readout).to_contain_text("As drawn mean (3, 3)")


def test_a_digit_is_built_up(app):
    result = pca(data_set("digits").values)
    app.open("pca?data=digits&view=build&digit=7")
    app.click("Step")
    expect(app.readout).to_contain_text(f"k = 3 {percent(result.shares_recovered(7)[2])}")
    app.expect_address(k="3")


def test_the_clouds_tools_fit_one_row_on_a_phone_in_korean(visitor):
    app = visitor(**PHONE).open("pca?lang=ko")
    tools = app.page.locator("[data-tool]")
    expect(tools).to_have_count(5)
    assert len({tool.bounding_box()["y"] for tool in tools.all()}) == 1


@pytest.mark.release
def test_the_best_plane_can_be_turned(app):
    app.open("pca?data=iris3")
    app.expect_text(f"keeps {percent(pca(data_set('iris3').values).ratios[:2].sum())}")
    plot = app.page.locator(".st-key-picture .js-plotly-plot")
    name = plot.get_by_text("PC2")
    before, (x, y) = name.bounding_box(), app.centre_of(plot)

    def has_turned():
        """The names are written before WebGL has drawn anything that could be grabbed."""
        app.drag((x, y), (x + 150, y))
        app.next_frames()
        return (box := name.bounding_box()) and abs(box["x"] - before["x"]) > 2

    app.until(has_turned)
