from playwright.sync_api import expect

from tests.browser.driver import PHONE

MARKS = "grid => getComputedStyle(grid).backgroundImage"


def verdict(app):
    return app.page.locator(".st-key-own-verdict")


def test_an_answer_is_typed_mended_and_left_behind_on_a_phone(visitor):
    app = visitor(**PHONE).open("eigen?A=2,1,1;1,2,1;1,1,2")
    app.page.get_by_role("button", name="Check work").tap()
    expect(verdict(app)).to_be_in_viewport()
    app.settle().click_cell(0, 0, 3, grid=1)
    app.type_keys("1 2 0 -1 2 1 0 2 1 1    4    1\n")
    expect(verdict(app)).to_contain_text("Column 3 of P is not an eigenvector")
    grids = app.page.locator(".st-key-own-factors .dvn-scroller")
    assert [grid.evaluate(MARKS) != "none" for grid in grids.all()] == [True, False]
    assert verdict(app).bounding_box()["y"] - grids.first.bounding_box()["y"] < 320
    app.type_cell(2, 2, "-1", grid=1)
    expect(verdict(app)).to_contain_text("Right.")
    app.type_cell(2, 2, "x", grid=1)
    app.expect_text("Row 3, column 3")
    expect(verdict(app)).not_to_contain_text("Right.")
    app.click("Clear my answer")
    app.until(lambda: app.cells(1) == [[""] * 3] * 3 and "P" not in app.address)


def test_the_factors_follow_the_form_and_the_size_of_the_matrix(app):
    app.open("svd?A=2,0;0,1;0,0&U=1,0,0;0,1,0;0,0,1&S=2,0;0,1;0,0&V=1,0;0,1")
    app.choose("Reduced: U 3×2, Σ 2×2, V 2×2", box="The size of your answer")
    app.expect_address(U="1,0;0,1;0,0", S="2,0;0,1")
    expect(verdict(app)).to_contain_text("Right.")
    app.click("Size")
    app.page.get_by_role("spinbutton", name="Columns").press("ArrowUp")
    app.expect_address(V="1,0,?;0,1,?;?,?,?")
