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


def test_a_dragged_symmetric_matrix_stays_symmetric(app):
    app.open("symmetric?A=2,3;-1,2")
    app.click("Use the symmetric part")
    app.expect_text("Positive definite")
    app.drag_to("column1", (2, 1), (1, 2))
    app.expect_address(A="1,2;2,2")
    app.expect_text("Indefinite")


def test_an_emptied_rating_is_predicted(app):
    app.open("ratings")
    app.type_cell(1, 2, "")
    app.expect_address(R="5,?,1;4,5,1;1,1,5;1,2,4")
    app.expect_text("Mum: recommend Aliens")


def test_typed_documents_are_searched(app):
    app.open("applications")
    app.page.get_by_label("Documents, one to a line").fill("배가 바다를\n선박과 바다\n*빵* 밀가루")
    app.page.get_by_label("Query", exact=True).fill("배가")
    app.page.keyboard.press("Enter")
    app.expect_text("D2, “선박과 바다”, shares no word")
    app.click("Fine-tuning (LoRA)", "radio")
    app.expect_text("LoRA itself trains the two thin factors directly")
