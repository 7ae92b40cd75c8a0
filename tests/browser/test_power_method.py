from playwright.sync_api import expect


def test_the_power_method_steps_and_its_start_can_be_dragged(app):
    app.open("power_method?step=0")
    app.click("Step")
    expect(app.readout).to_contain_text("estimate 2.8")
    app.expect_address(step="1")
    app.drag_to("start", (1, 0), (0.8, -0.8))
    app.expect_text("Missed the dominant eigenvalue.")
    app.type_cell(0, 1, "0", grid=1)
    app.expect_text("Converged.")
