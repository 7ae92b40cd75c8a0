"""A file that is still on its way while its visitor carries on."""

import pytest

from benchmarks.files import photo, table


@pytest.mark.parametrize(
    ("page", "make", "sign"),
    [
        ("image", lambda: photo(2400, 1200), "Scaled down from 1200×2400"),
        ("pca", lambda: table(30, 3), "Only you can see your file"),
    ],
)
def test_a_click_elsewhere_does_not_lose_the_file(app, page, make, sign):
    held = []
    app.open(page).click("Upload")
    app.settle().page.route("**/upload_file/**", lambda route: held.append(route))
    file = {"name": "mine", "mimeType": "application/octet-stream", "buffer": make()}
    app.page.locator("input[type=file]").first.set_input_files(file)
    app.page.get_by_role("heading", level=1).click()
    app.until(lambda: held, seconds=10)
    app.page.get_by_text("Predict first").click()
    app.settle()
    held[0].continue_()
    app.expect_text(sign)
    app.until(lambda: app.page.locator("body[data-st-overlay-root]").count() == 0, seconds=10)
