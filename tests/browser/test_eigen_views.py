import re

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core import eigen, parse_matrix
from linalg_core.eigen.determinant import determinant_at
from linalg_core.eigen.powers import matrix_power
from linalg_ui.writing.notation import number, point


def test_the_hunt_keeps_what_was_found_until_the_matrix_changes(app):
    golden, other = eigen(parse_matrix("1,1;1,0")).spaces
    app.open("eigen?A=1,1;1,0&view=hunt")
    app.drag_to("x", (0.94, 0.342), golden.basis[:, 0] + (0.02, 0), release=False)
    expect(app.readout).to_contain_text(f"λ = {number(golden.value)} Found 1 of 2")
    app.page.mouse.up()
    app.expect_address(found="1")
    app.page.reload()
    app.settle()
    for _ in range(5):
        app.handle("x").press("Shift+ArrowUp")
    expect(app.readout).to_contain_text(f"λ = {number(other.value)} Found 2 of 2")
    app.expect_address(found="all")
    app.type_cell(0, 0, "3")
    app.until(lambda: "found" not in app.address)


def test_lambda_slides_along_the_determinant_and_stops_at_a_root(app):
    result = eigen(parse_matrix("1,1;1,0"))
    app.open("eigen?A=1,1;1,0&view=equation")
    x, y = app.centre_of(app.handle("lambda"))
    app.drag((x, y), (app.on_pad(0.6, 0)[0], y))
    app.until(lambda: "lambda" in app.address)
    determinant = determinant_at(result, float(app.address["lambda"]))
    expect(app.readout).to_contain_text(f"det(A − λI) = {number(determinant)}")
    for _ in range(2):
        app.handle("lambda").press("Shift+ArrowRight")
        if "Flat" in app.readout.inner_text():
            break
    expect(app.readout).to_contain_text(f"λ = {number(result.values[0])} det(A − λI) = 0 Flat")
    app.expect_text("along")


def test_the_power_follows_the_hand(app):
    app.open("eigen?A=1,1;1,0&power=3")
    x, y = app.centre_of(app.handle("power"))
    app.drag((x, y), (app.on_pad(0.59, 0)[0], y), release=False)
    expect(app.readout).to_contain_text(point(matrix_power(parse_matrix("1,1;1,0"), 10)[:, 0]))
    app.page.mouse.up()
    app.expect_address(power="10", view="powers")
    app.expect_text("89")


def test_a_closed_form_keeps_within_its_column_and_its_lines_apart(app):
    app.open("eigen?A=0.33,0.5;0.66,0.5&power=100")
    form = app.page.locator(".st-key-closed-form-brief p")
    assert form.evaluate("form => form.scrollWidth <= form.clientWidth")
    first, second = (term.bounding_box() for term in form.locator(".base:has(.mtable)").all())
    assert second["y"] - first["y"] - first["height"] > 4


def test_the_power_goes_below_zero_only_if_there_is_an_inverse(app):
    app.open("eigen?A=1,1;1,0&power=0")
    app.handle("power").press("ArrowLeft")
    expect(app.readout).to_contain_text("k = −1 Aᵏe₁ = (0, 1) Aᵏe₂ = (1, −1)")
    app.expect_address(power="-1")
    app.type_cell(1, 1, "1")
    app.expect_text("no inverse")
    expect(app.readout).to_contain_text("k = 0")


def numbers_in(app):
    text = re.sub("− ?", "-", app.readout.inner_text())
    return np.float64(re.findall(r"-?[0-9.]+", text)).reshape(-1, 2)


def test_x_is_read_in_both_coordinate_systems_as_it_is_dragged(app):
    a, p = np.array([[4, 1], [2, 3]]), np.array([[1, -1], [1, 2]])
    app.open("eigen?A=4,1;2,3&view=diagonalise")
    expect(app.readout).to_contain_text("x = (0, 3) = 1 v₁ + 1 v₂ Ax = (3, 9) = 5 v₁ + 2 v₂")
    (across, down), sent = app.centre_of(app.handle("x")), app.messages_sent
    app.drag((across, down), (across + 130, down + 70), release=False)
    expect(app.readout).not_to_contain_text("x = (0, 3)")
    app.next_frames()
    x, before, image, after = numbers_in(app)
    np.testing.assert_allclose([before, after], np.linalg.solve(p, np.c_[x, a @ x]).T, atol=0.006)
    np.testing.assert_allclose(image, a @ x)
    assert app.messages_sent == sent
    app.page.mouse.up()
    app.expect_address(x=f"{x[0]:g},{x[1]:g}")


def test_the_real_form_is_played_factor_by_factor(app):
    app.open("eigen?A=1,-2;1,-1&view=diagonalise&x=4,3&stage=0")
    app.click("Step")
    app.expect_address(stage="1")
    expect(app.readout).to_contain_text("P⁻¹x = (2, 1)")
    app.click("Step")
    app.expect_address(stage="2")
    expect(app.readout).to_contain_text("rotate by 90° and scale by 1")
    expect(app.readout).to_contain_text("CP⁻¹x = (−1, 2)")
    expect(app.page.locator(".st-key-factor-written-2-acts1")).to_have_css("outline-style", "solid")
    app.handle("x").press("Shift+ArrowRight")
    app.until(lambda: app.address["x"] != "4,3")
    c1, c2 = np.linalg.solve([[2, 0], [1, 1]], np.float64(app.address["x"].split(",")))
    assert c1 > 2 and c2 == pytest.approx(1)
    assert app.settle().address["stage"] == "2"


def test_a_shear_has_no_second_axis(app):
    app.open("eigen?A=3,1;-1,1&view=diagonalise&x=1,-0.9")
    expect(app.readout).to_contain_text("Ax = (2.1, −1.9) = 2 x + 0.1 v")
    for _ in range(5):
        if "no grid" not in app.readout.inner_text():
            app.handle("x").press("ArrowDown")
    expect(app.readout).to_contain_text("= 2 x + 0 v x is on the line of v")
