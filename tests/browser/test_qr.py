import numpy as np
from playwright.sync_api import expect

from linalg_core import parse_matrix
from linalg_ui.writing.notation import number


def expect_the_readout_of(app, column):
    r = np.linalg.qr(parse_matrix(app.address["A"]).floats)[1][:, column]
    p, v, k = number(np.linalg.norm(r[:column])), number(abs(r[column])), "₁₂₃"[column]
    expect(app.readout).to_contain_text(f"‖p{k}‖ = {p} ‖v{k}‖ = {v}")


def test_a_dragged_column_loses_its_projection_and_can_become_dependent(app):
    app.open("least_squares?view=qr&A=3,1;1,2&b=5,5")
    expect_the_readout_of(app, 1)
    (x1, y1), (x2, y2) = (app.centre_of(app.handle(f"column{i}")) for i in (1, 2))
    unit, sent = (x1 - x2) / 2, app.messages_sent
    app.drag((x2, y2), (x2 + unit, y2), release=False)
    expect(app.readout).to_contain_text(f"‖v₂‖ = {number(4 / 10**0.5)}")
    assert app.messages_sent == sent
    app.page.mouse.move(x1, y1)
    expect(app.readout).to_contain_text("v₂ = 0")
    app.page.mouse.up()
    app.expect_address(A="3,3;1,1")
    app.expect_text("leaves nothing of a₂")


def test_longer_columns_move_within_their_span_by_hand_and_by_key(app):
    start = "2,2,4;2,2,1;2,-1,2;2,-1,-1"
    app.open(f"least_squares?view=qr&A={start}&b=5,0,4,3")
    x, y = app.centre_of(app.handle("column3"))
    app.drag((x, y), (x - 40, y + 60))
    app.until(lambda: app.address["A"] != start)
    expect_the_readout_of(app.settle(), 2)
    dragged = app.address["A"]
    app.handle("column2").press("ArrowUp")
    app.until(lambda: app.address["A"] != dragged)
    expect_the_readout_of(app.settle(), 1)
    both = np.hstack([parse_matrix(text).floats for text in (start, app.address["A"])])
    assert np.linalg.matrix_rank(both) == 3
    app.click("Back")
    app.expect_address(stage="2")


def test_the_chart_marks_your_line_with_the_sum_that_the_pad_shows(app):
    chart = app.open("least_squares?own=1").page.locator(".st-key-second-view .legend")
    expect(chart).to_contain_text("Yours: 16")
    x, y = app.centre_of(app.handle("end2"))
    app.drag((x, y), (x, y - 100), release=False)
    app.next_frames()
    yours = app.readout.inner_text().split()[-1]
    assert yours != "16"
    expect(chart).to_contain_text(f"Yours: {yours}")
    plot = app.page.locator(".st-key-second-view .js-plotly-plot")
    place = "chart => ['x', 'y'].map((name) => chart._fullData.at(-1)[name][0])"
    followed = plot.evaluate(place)
    app.page.mouse.up()
    app.until(lambda: "line" in app.address and plot.evaluate("chart => !chart.layout.meta.shown"))
    np.testing.assert_allclose(plot.evaluate(place), followed)
    expect(chart).to_contain_text(f"Yours: {yours}")
    app.page.go_back()
    expect(chart).to_contain_text("Yours: 16")
