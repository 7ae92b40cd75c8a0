import numpy as np
from playwright.sync_api import expect

from linalg_core import svd
from linalg_core.svd import feet_on_line
from linalg_ui.writing.notation import number


def test_the_line_turns_under_the_hand_and_snaps_at_v1(app):
    a = np.array([[3.0, 0], [4, 5]])
    app.open("svd?A=3,0;4,5&view=rows&angle=90")
    expect(app.readout).to_contain_text("‖A − B‖ = 5")
    app.drag_to("line", (0, 7), (5, 4.7), release=False)
    expect(app.readout).to_contain_text(f"{number(svd(a).error(1))} = σ₂")
    app.page.mouse.up()
    app.expect_address(angle="v1")
    app.expect_text("This is the line of v₁")
    app.handle("line").press("Shift+ArrowLeft")
    app.expect_address(angle="55")
    expect(app.readout).to_contain_text(number(np.linalg.norm(a - feet_on_line(a, 55))))
