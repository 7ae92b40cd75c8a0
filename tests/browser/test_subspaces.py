import re

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core import parse_matrix


def numbers_shown(app):
    """x, Ax, xᵣ, Axᵣ, xₙ and Axₙ."""
    app.next_frames()
    parts = app.readout.locator("span").all_inner_texts()
    return [np.array(re.findall(r"-?[\d.]+", p.replace("−", "-")), dtype=float) for p in parts]


def assert_split(app, text):
    a, (x, image, row_part, _, null_part, zero) = parse_matrix(text).floats, numbers_shown(app)
    assert row_part == pytest.approx(np.linalg.pinv(a) @ a @ x, abs=0.011)
    assert null_part == pytest.approx(x - row_part, abs=0.011)
    assert image == pytest.approx(a @ x, abs=0.011)
    assert not zero.any()
    return x


def test_ax_follows_the_hand_and_stays_while_x_moves_along_the_null_space(app):
    app.open("svd?A=2,1;4,2").click("Subspaces", "radio")
    expect(app.readout).to_contain_text("x = (1, 3) Ax = (5, 10) xᵣ = (2, 1)")
    (x, y), sent = app.settle().centre_of(app.handle("x2")), app.messages_sent
    app.drag((x, y), (x + 53, y + 100), release=False)
    assert assert_split(app, "2,1;4,2")[1] < 1
    expect(app.readout).to_contain_text("Ax = (5, 10)")
    app.page.mouse.move(x - 40, y + 25)
    moved = assert_split(app, "2,1;4,2")
    assert moved[0] < 0 and app.messages_sent == sent
    app.page.mouse.up()
    app.expect_address(x=f"{moved[0]:g},{moved[1]:g}")
    app.handle("x2").press("ArrowUp")
    assert assert_split(app, "2,1;4,2") - moved == pytest.approx([0, 0.2], abs=0.11)


def test_in_space_x_rises_along_the_null_space_and_its_foot_changes_ax(app):
    text = "1,2,3;4,5,6;7,8,9"
    app.open(f"svd?A={text}&view=subspaces")
    (x, y), (_, floor) = (app.centre_of(app.handle(name)) for name in ("x3", "foot"))
    app.drag((x, y), (x + 3, floor))
    app.expect_address(x="2,1,0")
    expect(app.readout).to_contain_text("Axᵣ = (4, 13, 22) xₙ = (0, 0, 0)")
    app.handle("x3").press("Shift+ArrowUp")
    assert assert_split(app, text)[1] > 1
    expect(app.readout).to_contain_text("Ax = (4, 13, 22)")
    x, y = app.settle().centre_of(app.handle("foot"))
    app.drag((x, y), (x - 50, y - 20))
    assert_split(app, text)
    expect(app.readout).not_to_contain_text("Ax = (4, 13, 22)")


@pytest.mark.parametrize("rows", [1, 2, 3])
def test_the_keys_move_x_in_every_shape(app, rows):
    for columns in (1, 2, 3):
        text = ";".join(
            ",".join(map(str, r[:columns])) for r in [[1, 2, 0], [2, 4, 1], [0, 0, 1]][:rows]
        )
        before = assert_split(app.open(f"svd?A={text}&view=subspaces"), text)
        for key in ["ArrowLeft", "ArrowDown"][:columns]:
            app.handle(f"x{columns}").press(key)
            after = assert_split(app, text)
            assert 0 < np.linalg.norm(after - before) < 0.6
            before = after


def test_an_embedded_page_has_rank_k_only_if_its_picture_does(app):
    for text, count in (("3,0;4,5", 0), ("1,2,3,4;0,1,0,1", 1)):
        app.page.goto(f"{app.url}/svd?A={text}&embed=true")
        expect(app.page.locator(".st-key-picture :is(canvas, .js-plotly-plot)")).to_be_visible()
        expect(app.page.get_by_text("Rank k", exact=True)).to_have_count(count)


def test_the_view_of_space_turns_smoothly_to_the_subspaces_at_the_reveal(app):
    link = "svd?A=1,2,3;4,5,6;7,8,9&view=subspaces&lecture=svd&scene=13&projector=1"
    end = app.open(f"{link}&takeaway=1").centre_of(app.handle("x3"))
    app.open(link).handle("x3").evaluate("""(handle) => {
      globalThis.places = new Set();
      new MutationObserver(() => places.add(handle.style.cssText))
        .observe(handle, { attributeFilter: ["style"] });
    }""")
    app.click("Reveal")
    app.until(lambda: app.centre_of(app.handle("x3")) == pytest.approx(end, abs=0.01))
    assert app.page.evaluate("places.size") > 2


@pytest.mark.parametrize("text", ["3,0;4,5", "1,2,3;4,5,6;7,8,9"])
def test_a_laptop_has_the_spectrum_and_all_that_is_said_of_it_in_view(app, text):
    stage = app.open(f"svd?A={text}").page.locator(".st-key-stage")
    for words in ("Singular value", "Eckart–Young", "not A’s eigenvalues"):
        expect(stage.get_by_text(words).last).to_be_in_viewport(ratio=1)


def test_a_drag_ends_although_back_has_removed_its_handle(app):
    app.open("svd?A=2,1;4,2&view=subspaces").choose("3×3: rank 2")
    x, y = app.centre_of(app.handle("x3"))
    app.drag((x, y), (x + 30, y + 20), release=False)
    app.page.go_back()
    expect(app.handle("x2")).to_be_visible()
    app.page.mouse.up()
    before = app.settle().address.get("x")
    x, y = app.centre_of(app.handle("x2"))
    app.drag((x, y), (x - 60, y + 40))
    app.until(lambda: app.address.get("x") != before)
    assert app.address["x"] == ",".join(f"{entry:g}" for entry in numbers_shown(app)[0])
