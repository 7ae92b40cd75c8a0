from playwright.sync_api import expect


def test_the_svd_steps_through_its_factors(app):
    app.open("svd")
    expect(app.readout).to_contain_text("σ₁ = 6.708")
    app.click("Back")
    expect(app.readout).to_contain_text("Σ: stretch")
    app.expect_address(stage="2")
    app.page.reload()
    expect(app.page.get_by_test_id("equation").locator("[aria-current]")).to_have_text("Σ")
    expect(app.page.locator(".st-key-factor-acts1")).to_have_css("outline-style", "solid")
    app.click("Step")
    expect(app.readout).to_contain_text("U: rotate by 71.6°")
    app.until(lambda: "stage" not in app.address)
    app.type_cell(0, 0, "0")
    app.expect_text("A has rank 1")


def test_the_columns_have_handles_only_when_asked_for(app):
    tool = app.open("svd").page.get_by_role("button", name="Drag A’s columns")
    expect(app.handle("column1")).to_have_count(0)
    tool.click()
    app.drag_to("column1", (3, 4), (3, 0))
    app.expect_address(A="3,0;0,5")
    expect(app.readout).to_contain_text("σ₁ = 5 σ₂ = 3")
    expect(tool).to_have_attribute("aria-pressed", "true")
    app.click("Back")
    expect(tool).to_be_disabled()
    expect(app.handle("column1")).to_have_count(0)


def test_a_dragged_symmetric_matrix_stays_symmetric(app):
    app.open("symmetric?A=2,3;-1,2")
    app.click("Use the symmetric part")
    app.expect_text("Positive definite")
    app.click("Drag A’s columns")
    app.drag_to("column1", (2, 1), (1, 2))
    app.expect_address(A="1,2;2,2")
    app.expect_text("Indefinite")
