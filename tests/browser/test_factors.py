from playwright.sync_api import expect


def test_the_svd_steps_through_its_factors(app):
    app.open("svd")
    expect(app.readout).to_contain_text("σ₁ = 6.708")
    app.click("Back")
    app.click("Back")
    expect(app.readout).to_contain_text("Σ: stretch")
    app.type_cell(0, 0, "0")
    app.expect_text("A has rank 1")


def test_a_dragged_symmetric_matrix_stays_symmetric(app):
    app.open("symmetric?A=2,3;-1,2")
    app.click("Use the symmetric part")
    app.expect_text("Positive definite")
    app.drag_to("column1", (2, 1), (1, 2))
    app.expect_address(A="1,2;2,2")
    app.expect_text("Indefinite")
