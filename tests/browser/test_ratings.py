import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("viewers", [6, 20])
def test_a_new_viewer_or_film_comes_into_sight(visitor, screen, viewers):
    app = visitor(**screen).open("ratings?R=" + ";".join(["5,4,3,2,1,2,3,4,5"] * viewers))
    for tool, name in (("Viewer", f"Viewer {viewers + 1}"), ("Film", "Film 10")):
        app.click(tool)
        # The grid lists only the cells that it shows.
        expect(app.page.locator(".st-key-ratings td", has_text=name)).to_be_attached()
        expect(app.page.locator(".st-key-ratings")).to_be_in_viewport(ratio=0.99)
        app.settle()
