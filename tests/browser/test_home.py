from playwright.sync_api import expect


def test_the_figure_follows_the_hand_and_leaves_the_address_alone(app):
    app.open("")
    start = app.main.get_by_role("link", name="Start the course")
    for part in (app.pad, start):
        expect(part).to_be_in_viewport(ratio=1)
    app.drag_to("x", (1, 0), (1, 1))
    expect(app.readout).to_contain_text("λ = 3")
    app.click("Drag A’s columns")
    app.drag_to("column1", (2, 1), (3, 1))
    expect(app.page.locator(".st-key-way-in annotation")).to_contain_text("3 & 1")
    assert app.settle().address == {}
    start.click()
    app.until(lambda: app.path == "eigen")
    app.settle().page.go_back()
    expect(app.page.locator(".st-key-way-in annotation")).to_contain_text("3 & 1")


def test_the_whole_card_is_the_link(app):
    app.open("")
    for stem, part in (("pca", "svg"), ("practice", "[data-testid=stCaptionContainer]")):
        app.page.mouse.click(*app.centre_of(app.page.locator(f".st-key-stop-{stem} {part}")))
        app.until(lambda stem=stem: app.path == stem)
        app.settle().page.go_back()
        app.settle()
