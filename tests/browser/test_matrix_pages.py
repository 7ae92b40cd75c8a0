from playwright.sync_api import expect


def test_typing_dragging_and_presets_never_undo_one_another(app):
    app.open("eigen?drag=columns")
    app.type_cell(0, 1, "1/3")
    app.type_cell(1, 1, "√2/2")
    app.expect_address(A="2,1/3;1,√2/2")
    app.drag_to("column1", (2, 1), (-1, 2))
    app.expect_address(A="-1,1/3;2,√2/2")
    expect(app.page.get_by_test_id("glide-cell-0-0")).to_have_text("-1")
    app.type_cell(1, 0, "0")
    app.expect_address(A="-1,1/3;0,√2/2")
    expect(app.readout).to_contain_text("Ae₁ = (−1, 0)")
    app.choose("Shear")
    app.type_cell(0, 0, "3")
    app.expect_address(A="3,1;0,1")


def test_a_bad_cell_is_named_and_the_last_good_picture_stays(app):
    app.open("eigen")
    app.type_cell(1, 0, "1/0")
    app.expect_text("Row 2, column 1: “1/0” divides by zero.")
    expect(app.readout).to_contain_text("Ax = (2, 1)")
    app.type_cell(0, 0, "5")
    app.type_cell(1, 0, "0")
    app.expect_address(A="5,1;0,2")
    expect(app.main.get_by_test_id("stAlert")).to_have_count(0)


def test_resizing_and_pasting(app):
    app.open("eigen")
    app.use_tool("Size", "Increment", "button")
    app.expect_address(A="2,1,0;1,2,0;0,0,1")
    app.click("Paste")
    app.page.get_by_role("textbox").fill("[1 2; 3]")
    app.click("Use it")
    expect(app.page.get_by_test_id("stAlert")).to_contain_text("Row 2 has a length of 1")
    app.page.get_by_role("textbox").fill("np.array([[4, 1],\n [2, 3]])")
    app.click("Use it")
    app.expect_address(A="4,1;2,3")


def test_a_handle_moves_by_arrow_keys(app):
    app.open("eigen")
    app.handle("x").focus()
    for _ in range(20):  # a step is 0.05 on this screen
        app.page.keyboard.press("ArrowUp")
    expect(app.readout).to_contain_text("Ax = λx with λ = 3")
    app.expect_address(x="1,1")


def test_ratings_take_names_rows_and_columns(app):
    app.open("ratings")
    app.type_cell(1, 0, "<b>Kim, J</b>")
    app.expect_address(viewers='"<b>Kim, J</b>",,,')
    expect(app.page.locator(".ytick").first).to_have_text("<b>Kim, J</b>")
    app.click("Film")
    app.until(lambda: app.address["R"].count(",") == 12)
    app.settle().click("Remove")
    app.click("Gran", "menuitem")
    app.until(lambda: app.address["R"].count(";") == 2)
    assert app.address["R"].split(";")[1].startswith("1,1,5")
