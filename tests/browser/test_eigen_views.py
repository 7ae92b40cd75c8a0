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
    app.drag((x, y), (app.on_pad(0.5, 0)[0], y), release=False)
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
