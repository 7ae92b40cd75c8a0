import math

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core import eigen, eigenparts, markov, parse_matrix
from linalg_core.exact.carry import matrix_text
from linalg_core.inverse_power import inverse_power_method
from linalg_ui.shell.links import link_to
from linalg_ui.topics.power_method.examples import EXAMPLES
from linalg_ui.writing.notation import number, percent
from tests.browser.driver import PHONE


def test_the_power_method_steps_and_its_start_can_be_dragged(app):
    app.open("power_method?step=0")
    app.click("Step")
    expect(app.readout).to_contain_text("estimate 2.8")
    app.expect_address(step="1")
    app.drag_to("start", (1, 0), (0.8, -0.8))
    app.expect_text("It missed the dominant eigenvalue.")
    app.type_cell(0, 1, "0", grid=1)
    app.expect_text("The method converged.")


def test_the_parts_follow_the_hand_and_snap_to_an_irrational_line(app):
    app.open("power_method?A=1,1;1,0&view=parts&step=0")
    app.drag_to("start", (1, 0), (0.2, 0.8), release=False)
    live = app.readout.inner_text()
    app.page.mouse.up()
    app.until(lambda: "x0" in app.address)
    start = parse_matrix(app.address["x0"])
    for part in eigenparts.split(eigen("1,1;1,0"), start):
        assert f"= {number(part.weight)}" in live
    app.drag_to("start", start.floats[0], (0.5, -0.81))
    app.expect_text("The first component never appears")
    app.until(lambda: "sqrt(5)" in app.address["x0"])
    app.page.reload()
    expect(app.readout).to_contain_text("no component along v₁")


def test_a_power_of_a_huge_scale_is_bracketed(app):
    app.open("power_method?A=4e20,1e20;2e20,3e20&view=parts")
    expect(app.readout).to_contain_text("A³x₀ / (5×10²⁰)³ = (0.688, 0.624)")


def test_the_walker_moves_from_state_to_state(app):
    text = EXAMPLES["absorbing"]["A"]
    app.open(f"power_method?A={text}&x0=1,0,0,0&view=chain&step=2")
    expect(app.readout).to_contain_text("at the steady state")
    app.drag(app.centre_of(app.handle("start")), app.on_pad(0.75, 0.25), release=False)
    walk = markov.walk(markov.markov_chain(text), parse_matrix("0,1,0,0"))
    gap = abs(walk.path[2] - walk.steady.astype(float)).sum() / 2
    expect(app.readout).to_contain_text(f"{percent(gap)} away")
    app.page.mouse.up()
    app.expect_address(x0="0,1,0,0")
    app.handle("start").press("ArrowRight")
    app.expect_address(x0="0,0,1,0")


def test_pagerank_follows_its_damping_factor_through_back_and_reload(app):
    app.open("power_method?A=0,0;1,0&view=chain")
    app.page.get_by_text("PageRank: A holds links").click()
    app.expect_address(damping="0.85")
    app.page.get_by_role("slider", name="Damping factor d").press("ArrowLeft")
    app.expect_address(damping="0.84")
    app.page.reload()
    app.expect_text("16% of the time")
    app.settle().page.go_back()
    app.expect_text("15% of the time")


def test_a_scene_keeps_the_steady_state_until_reveal(app):
    app.open(link_to("power_method", EXAMPLES["pagerank"]) + "&lecture=eigenvalues&scene=13")
    expect(app.readout).to_have_text("step 3")
    app.click("Reveal")
    expect(app.readout).to_contain_text("steady state")


def test_a_raw_link_opens_the_growth_and_can_be_left(app):
    app.open("power_method?raw=1")
    app.expect_address(view="growth")
    app.click("Iterates", role="radio")
    app.expect_address(view="iterates")
    assert "raw" not in app.address


@pytest.mark.parametrize("view", ["iterates", "chain"])
def test_one_play_is_one_entry_of_the_history(app, view):
    app.open(f"power_method?A=0.6,0.5;0.4,0.5&step=0&view={view}").rest()
    length, play = app.history_length, app.page.get_by_test_id("play")
    play.click()
    app.until(lambda: app.address.get("step") != "0")
    expect(play).to_contain_text("Play")
    assert int(app.rest().address["step"]) > 3
    assert app.history_length == length + 1
    app.click("Back")
    app.until(lambda: app.history_length == length + 2)
    app.page.evaluate("history.go(-2)")
    app.expect_address(step="0")


def test_a_trajectory_follows_the_hand_in_a_window_that_stays(app):
    app.open(link_to("power_method", EXAMPLES["saddle"]))
    expect(app.readout).to_contain_text("Saddle point")
    sent = app.messages_sent
    app.drag_to("start", (3, -2.5), (-1, 2), release=False)
    expect(app.readout).to_contain_text("x₁ = (−0.4, 1.7)")
    assert app.messages_sent == sent
    held = app.centre_of(app.handle("start"))
    app.page.mouse.up()
    app.expect_address(x0="-1,2")
    assert app.centre_of(app.handle("start")) == held
    app.drag_to("start", (-1, 2), (3.05, -2.95))
    app.expect_text("its own rate is 0.7")
    expect(app.readout).to_contain_text(f"x₁₀ = ({number(3 * 0.7**10, 2)}, ")


def test_the_start_of_an_excursion_moves_by_keys(app):
    app.open(link_to("power_method", EXAMPLES["transient"]))
    expect(app.readout).to_contain_text("x₁₀ = (38.74, 0.35)")
    app.handle("start").press("ArrowDown")
    app.until(lambda: 0.9 <= float(app.address["x0"].split(",")[1]) < 1)


def test_the_shift_follows_the_hand_and_stops_at_ties_and_eigenvalues(app):
    app.open("power_method?A=1,1;1,0&shift=0")
    expect(app.readout).to_contain_text("finds λ = −0.618 error × 0.382")
    sent = app.messages_sent
    app.drag(app.centre_of(app.handle("shift")), app.on_pad(0.7, 0.3), release=False)
    expect(app.readout).to_contain_text("finds λ = 1.618")
    live = app.readout.inner_text()
    assert app.messages_sent == sent
    app.page.mouse.up()
    app.until(lambda: app.address.get("shift", "0") != "0")
    rate = inverse_power_method("1,1;1,0", [1, 0], app.address["shift"]).rate
    assert f"× {number(rate)}" in live
    app.expect_text(f"by {number(rate)},")
    app.drag(app.centre_of(app.handle("shift")), app.on_pad(0.503, 0.3))
    app.expect_address(shift="0.5")
    app.expect_text("are equally near to s")
    app.handle("shift").press("ArrowRight")
    app.expect_text("The method finds λ = 1.618")
    app.drag(app.centre_of(app.handle("shift")), app.on_pad(5 / 6, 0.3))
    app.until(lambda: "sqrt(5)" in app.address["shift"])
    app.page.reload()
    expect(app.readout).to_contain_text("has no inverse")
    app.settle().click("Iterates", role="radio")
    app.expect_address(view="iterates")
    app.page.reload()
    expect(app.readout).to_contain_text("estimate")
    app.settle().click("Shift", role="radio")
    expect(app.readout).to_contain_text("s = 1.618")


def test_a_rate_below_one_is_not_rounded_to_one(app):
    app.open("power_method?shift=1000000")
    expect(app.readout).to_contain_text("error × 0.999998 per step")


RECORD_DRAWING = """{
  const pen = CanvasRenderingContext2D.prototype, { arc, fillText } = pen;
  window.dots = [], window.names = {};
  const onPage = ({ canvas }, x, y) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [left + x, top + y];
  };
  pen.arc = function (x, y, ...rest) {
    dots.push([x / this.canvas.clientWidth, y / this.canvas.clientHeight]);
    arc.call(this, x, y, ...rest);
  };
  pen.fillText = function (text, x, y) {
    names[text] = onPage(this, x, y);
    fillText.call(this, text, x, y);
  };
}"""


def test_what_is_drawn_on_a_phone(visitor):
    app = visitor(new_tab=True, **PHONE)
    app.page.add_init_script(RECORD_DRAWING)

    def gap_to_the_start(name):
        x, y = app.page.evaluate("name => names[name]", name)
        box = app.handle("start").bounding_box()
        return math.hypot(x - box["x"] - box["width"] / 2, y - box["y"] - box["height"] / 2)

    app.open("power_method?view=growth&A=2,1;1,2&x0=3,3").rest()
    assert gap_to_the_start("λ = 3") > 60

    ring = np.roll(np.eye(8), 1, axis=0)
    ring[1:3, 1] = 0.25, 0.75
    app.open(f"power_method?view=chain&A={matrix_text(ring)}&x0=0,1,0,0,0,0,0,0").rest()
    assert gap_to_the_start("0.75") > 33

    # No point of the family has a past, though the determinant in floats is not quite zero.
    app.open("power_method?view=growth&A=0.3,0.9;-0.1,-0.3&x0=1,1").rest()
    assert np.abs(np.array(app.page.evaluate("dots")) - 0.5).max() < 0.5
