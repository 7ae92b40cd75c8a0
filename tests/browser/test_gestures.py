from playwright.sync_api import expect


def test_each_drag_is_one_step_that_back_undoes(app):
    entries = app.open("eigen?A=4,1;2,3").history_length
    app.drag_to("x", (1, 0), (1, 1))
    app.expect_address(x="1,1")
    app.drag_to("x", (1, 1), (2, 2))
    app.expect_address(x="2,2")
    assert app.history_length == entries + 2
    app.page.go_back()
    expect(app.readout).to_contain_text("x = (1, 1)")
    app.settle().drag_to("x", (1, 1), (2, 2))
    app.expect_address(x="2,2")
    app.type_cell(0, 0, "1")
    app.expect_address(A="1,1;2,3", x="2,2")
    expect(app.readout).to_contain_text("Ax = (4, 10)")


def test_the_picture_stays_where_it_first_appears(visitor):
    app = visitor(new_tab=True, viewport={"width": 390, "height": 844})
    held = []
    app.page.route("**/static/js/{DataFrame,PlotlyChart}*", lambda route: held.append(route))
    app.page.goto(f"{app.url}/eigen")
    expect(app.readout).to_contain_text("Ax")
    expect(app.page.locator(".st-key-input .katex")).to_be_visible()
    before = app.pad.bounding_box()
    assert held and not app.page.get_by_test_id("data-grid-canvas").count()
    app.page.unroute_all(behavior="ignoreErrors")
    expect(app.page.get_by_test_id("data-grid-canvas")).to_be_visible()
    assert app.settle().pad.bounding_box() == before
