"""Names on maps and biplots do not overprint, whatever the size of the chart."""

import pytest

from linalg_ui.shell.links import link_to
from linalg_ui.topics.ratings.examples import EXAMPLES
from tests.browser.test_look import lasting

pytestmark = pytest.mark.release

SIZES = [(390, 844), (1024, 768), (1366, 768), (1920, 1080)]
OVERPRINTED = """(chart) => {
  const names = [...chart.querySelectorAll(".annotation-text")];
  const overlap = (p, q) => Math.min(p.right, q.right) - Math.max(p.left, q.left) > 1 &&
    Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top) > 2;
  return names.flatMap((one, index) => names.slice(0, index)
    .filter((other) => overlap(one.getBoundingClientRect(), other.getBoundingClientRect()))
    .map((other) => `${one.textContent} on ${other.textContent}`));
}"""


@pytest.mark.parametrize("settings", ["lang=en", "lang=ko&projector=1"])
@pytest.mark.parametrize(
    ("link", "place", "least_named"),
    [
        (link_to("ratings", EXAMPLES["recommend"]), "second-view", 11),
        ("applications?tab=lsa", "picture", 18),
        ("pca?data=wine&view=biplot&standardize=1", "picture", 11),
        ("pca?data=iris&view=biplot", "picture", 4),
    ],
)
def test_no_name_covers_another(app, link, place, least_named, settings):
    chart = app.open(f"{link}&{settings}").page.locator(f".st-key-{place} .js-plotly-plot")
    labels = chart.locator(".annotation-text")  # names at one point share a label
    app.until(lambda: len(", ".join(labels.all_text_contents()).split(", ")) >= least_named)
    for width, height in SIZES:
        app.page.set_viewport_size({"width": width, "height": height})
        app.next_frames()
        drawn = chart.locator(".main-svg").first
        app.until(
            lambda drawn=drawn: (
                abs(drawn.bounding_box()["width"] - chart.bounding_box()["width"]) < 2
            )
        )
        assert lasting(app, lambda: chart.evaluate(OVERPRINTED)) == []
