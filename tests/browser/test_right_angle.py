import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core.cloud import parse_cloud
from linalg_core.curve_fit import fit_curve, sum_of_squares_from
from linalg_ui.writing.notation import number

POINTS = "0,6;1,0;2,0"


def test_the_line_snaps_where_the_residual_is_perpendicular(app):
    points = parse_cloud(POINTS).points
    best = fit_curve(points, 1)
    app.open(f"least_squares?points={POINTS}").click("Why it is best", "radio")
    app.expect_address(view="space")
    x, y = app.centre_of(app.handle("end2"))
    app.drag((x, y), (x, y + 50))
    app.until(lambda: "line" in app.address)
    line = parse_cloud(app.address["line"]).points
    expect(app.readout).to_contain_text(f"= {number(sum_of_squares_from(line, points))} angle")

    pixels = 50 / (line[0, 1] - line[1, 1])
    for name, (at, height) in zip(("end1", "end2"), line, strict=True):
        x, y = app.settle().centre_of(app.handle(name))
        almost = y + 3 - pixels * (np.polyval(best.coefficients, at) - height)
        app.drag((x, y), (x, almost), release=name == "end1")
    expect(app.readout).to_contain_text(f"= {number(best.fit.sum_of_squares)} 90°")
    app.page.mouse.up()
    app.expect_text("meets the column space at a right angle")
    line = parse_cloud(app.settle().address["line"]).points
    assert line[:, 1] == pytest.approx(np.polyval(best.coefficients, line[:, 0]))

    for key, shown in (("ArrowUp", "angle"), ("ArrowUp", "angle"), ("ArrowDown", "90°")):
        app.handle("end1").press(key)
        expect(app.readout).to_contain_text(shown)
