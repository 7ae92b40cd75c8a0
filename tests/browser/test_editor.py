import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.lag import LaggingLine


def expect_matrix(app, text, name="A"):
    app.until(lambda: app.address.get(name) == text)
    cells = [row.split(",") for row in text.split(";")]
    app.until(lambda: app.rest().cells()[: len(cells)] == cells)
    assert app.address[name] == text


@pytest.mark.parametrize(
    "delay", [0, *(pytest.param(ms, marks=pytest.mark.release) for ms in (125, 300))]
)
def test_a_matrix_typed_with_tab_loses_no_cell(app, delay):
    app.open("eigen?A=2,1,0;1,2,1;0,1,2").click_cell(0, 0, 3)
    app.page.mouse.move(900, 500)  # the hand leaves the mouse elsewhere
    app.type_keys("11 -2 3 4 1/5 6 7 8 9\n", delay)
    expect_matrix(app, "11,-2,3;4,1/5,6;7,8,9")


def test_tab_goes_back_with_shift_and_leaves_from_the_last_cell(app):
    app.open("eigen").click_cell(1, 0, 2)
    app.page.keyboard.press("Shift+Tab")
    app.type_keys("7  8 ")
    expect_matrix(app, "2,7;1,8")
    expect(app.page.get_by_role("button", name="Size")).to_be_focused()


@pytest.mark.parametrize("delay", [0, pytest.param(200, marks=pytest.mark.release)])
def test_tab_goes_on_from_the_matrix_to_the_start_vector(app, delay):
    app.open("power_method").click_cell(0, 1, 2, grid=1)
    app.click_cell(0, 0, 2)
    app.type_keys("4 1 2 3 5 6 7", delay)
    app.until(lambda: app.address.get("x0") == "5,6")
    expect_matrix(app, "4,1;2,3")
    assert app.address["x0"] == "5,6"


def test_points_are_typed_past_the_last_row(app):
    app.open("pca?points=1,1;2,3").click_cell(2, 0, 2)
    app.type_keys(" ".join(f"{x} {x * x}" for x in range(3, 12)) + "\n", 40)
    app.expect_address(points="1,1;2,3;" + ";".join(f"{x},{x * x}" for x in range(3, 12)))


def test_a_click_on_a_header_sorts_nothing(app):
    app.open("pca?points=9,1;2,3").click_cell(-1, 0, 2)
    app.click_cell(0, 1, 2)
    app.type_keys("5\n")
    expect_matrix(app, "9,5;2,3", "points")


def test_a_pasted_block_grows_the_matrix_or_is_refused_aloud(app):
    app.open("eigen").click_cell(1, 1, 2)
    app.paste("1\t2\t3\n4\t5\t6\n7\t8\t10\n")
    expect_matrix(app, "1,2,3;4,5,6;7,8,10")
    app.click_cell(1, 1, 3)
    app.paste("[[0, -1], [1, 0]]")
    expect_matrix(app, "1,2,3;4,0,-1;7,1,0")
    app.click_cell(0, 0, 3)
    app.paste("1\t2\t3\t4")
    app.expect_text("Nothing was pasted.")
    expect_matrix(app, "1,2,3;4,0,-1;7,1,0")


def test_the_grid_grows_for_the_projector(app):
    canvas = app.open("eigen").rest().page.get_by_test_id("data-grid-canvas")
    height = canvas.bounding_box()["height"]
    app.page.get_by_text("Projector").click()
    app.expect_address(projector="1")
    app.page.locator(".st-key-typeset-A button").click()
    app.rest()
    assert canvas.bounding_box()["height"] > 1.1 * height


def test_an_edit_that_is_still_on_its_way_does_not_follow_back(app):
    app.open("eigen?A=1,2;3,4").choose("Shear")
    app.click_cell(0, 0, 2)
    app.paste("5\t6\n7\t8")
    app.type_keys("9\n")
    app.page.evaluate("history.back()")
    app.page.wait_for_timeout(800)
    assert app.rest().address["A"] in ("1,2;3,4", "1,1;0,1", "5,6;7,8")


def test_a_cell_that_is_typed_back_before_the_answer_keeps_the_last_value(server, visitor):
    with LaggingLine(server, 1) as line:
        app = visitor(line.url).open("eigen?A=2,1;1,2")
        for row, keys in ((0, "7\n"), (1, "5\n"), (0, "2\n")):
            app.click_cell(row, 0, 2)
            app.type_keys(keys, delay=100)
        app.expect_address(A="2,1;5,2")
        assert app.rest().cells() == [["2", "1"], ["5", "2"]]
        app.visit("Singular values", "SVD")
        app.page.go_back()
        app.until(lambda: app.cells() == [["2", "1"], ["5", "2"]])


def test_a_cell_that_is_tapped_straight_after_enter_costs_no_edit(visitor):
    app = visitor(**PHONE).open("svd?A=1,1;0,1;1,0")
    cell = app.page.locator("#portal textarea")
    for column, text in enumerate("78"):
        box = app.page.get_by_test_id("data-grid-canvas").first.bounding_box()
        for _ in range(2):  # the first tap selects it
            app.page.touchscreen.tap(box["x"] + (column + 0.5) * box["width"] / 2, box["y"] + 52)
            app.page.wait_for_timeout(180)
        expect(cell).to_be_focused()
        cell.fill(text)
        app.page.keyboard.press("Enter")
        expect(cell).to_have_count(0)
    expect_matrix(app, "7,8;0,1;1,0")
