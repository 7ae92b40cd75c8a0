import math

from playwright.sync_api import expect


def drag_x(app, now, target, release=True):
    """From one angle on the circle to another. The circle's centre is above the pad's."""
    (x, y), (x0, _) = app.centre_of(app.handle("x")), app.on_pad(0.5, 0.5)
    radius = (x - x0) / math.cos(math.radians(now))
    y0, turn = y + radius * math.sin(math.radians(now)), math.radians(target)
    app.drag((x, y), (x0 + radius * math.cos(turn), y0 - radius * math.sin(turn)), release)


def test_the_value_follows_x_and_peaks_at_the_eigenvectors(app):
    sent = app.open("symmetric?A=3x^2+4xy+3y^2&view=circle").rest().messages_sent
    expect(app.readout).to_contain_text("xᵀAx = 4")
    drag_x(app, 15, 120, release=False)
    expect(app.readout).to_contain_text("x = (−0.5, 0.87) xᵀAx = 1.268")
    assert app.messages_sent == sent
    app.page.mouse.up()
    app.expect_address(A="3,2;2,3", angle="120")
    drag_x(app, 120, 227)
    expect(app.readout).to_contain_text("x = (−0.71, −0.71) xᵀAx = 5 the maximum, λ₁")
    app.expect_address(angle="225")
    app.page.reload()
    expect(app.readout).to_contain_text("x = (−0.71, −0.71) xᵀAx = 5")


def test_the_arrow_keys_stop_at_an_eigenvector(app):
    app.open("symmetric?A=1,2;2,-2&angle=115").handle("x").press("ArrowUp")
    expect(app.readout).to_contain_text("xᵀAx = −3 the minimum, λ₂")
    app.expect_address(angle="116.565")
    app.handle("x").press("ArrowUp")
    app.expect_address(angle="120")
    expect(app.readout).not_to_contain_text("minimum")
    app.open("symmetric?A=2,-1,0;-1,2,-1;0,-1,2&angle=min")
    expect(app.readout).to_contain_text("θ = 90° xᵀAx = 0.586 the minimum, λ₃")


def test_a_polynomial_is_pasted_into_the_box_or_over_the_grid(app):
    app.open("symmetric").click("Paste")
    box = app.page.get_by_role("textbox", name="A quadratic form as a polynomial")
    box.fill("x² + 2yz − 4y")
    app.click("Use it")
    expect(app.page.get_by_role("alert").filter(has_text="linear term in y")).to_be_visible()
    expect(box).to_have_value("x² + 2yz − 4y")
    box.fill("Q(x) = x² + 2yz")
    app.click("Use it")
    app.expect_address(A="1,0,0;0,0,1;0,1,0")
    app.click_cell(1, 1, 3)
    app.settle().paste("3x^2 + 4xy + 3y^2")
    app.expect_address(A="3,2;2,3")


def test_the_contours_beside_the_surface_have_room(app):
    app.open("symmetric?A=2,1;1,-1&g=1,3&view=surface")
    assert app.page.locator(".st-key-second-view .nsewdrag").bounding_box()["height"] > 120
