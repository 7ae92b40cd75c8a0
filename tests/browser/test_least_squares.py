import pytest
from playwright.sync_api import expect


def test_the_fit_follows_a_new_point_and_your_own_line_does_no_better(app):
    app.open("least_squares?own=1&squares=1")
    expect(app.readout).to_contain_text("least sum of squares 3.2")
    expect(app.readout).to_contain_text("yours 16")
    x, y = app.centre_of(app.handle("end2"))
    app.drag((x, y), (x, y - 150), release=False)
    expect(app.readout).not_to_contain_text("yours 16")
    app.page.mouse.up()
    app.until(lambda: "line" in app.address)
    app.page.mouse.click(*app.on_pad(0.15, 0.1))
    expect(app.readout).to_contain_text("n = 5")
    expect(app.readout).not_to_contain_text("squares 3.2")


@pytest.mark.release
def test_typing_b_puts_it_in_the_column_space(app):
    app.open("least_squares?A=1,0;1,1;1,2&b=1,2,0&steps=1&accuracy=1")
    app.expect_text("b is not in the column space")
    app.type_cell(2, 2, "3")
    app.expect_text("b lies in the column space")
