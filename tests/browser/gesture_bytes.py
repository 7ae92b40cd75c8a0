"""What the server sends for one gesture that changes the answer, for the tests and benchmarks."""


def _type_a_cell(app):
    app.type_cell(1, 1, "4")


def _add_a_point(app):
    app.page.mouse.click(*app.on_pad(0.3, 0.35))


def _move_the_rank(app):
    app.page.get_by_test_id("rank-slider").press("ArrowLeft")


def _move_the_slider(app):
    app.page.get_by_test_id("stSlider").get_by_role("slider").first.press("ArrowRight")


GESTURES = {
    "eigen": _type_a_cell,
    "symmetric": _type_a_cell,
    "power_method": _type_a_cell,
    "svd": _type_a_cell,
    "image": _move_the_rank,
    "image?noise=10": _move_the_slider,
    "ratings": _type_a_cell,
    "applications": _move_the_slider,
    "pca": _add_a_point,
    "least_squares": _add_a_point,
}


def bytes_for_a_gesture(app, page, language):
    """The first one, on the page's first example. A picture's layers come by another way."""
    app.open(f"{page}{'&' if '?' in page else '?'}lang={language}").rest()
    address, before = app.address, app.traffic.bytes_received
    GESTURES[page](app)
    app.until(lambda: app.address != address)
    return app.rest().traffic.bytes_received - before
