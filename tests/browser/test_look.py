"""Nothing is clipped or off screen, and the picture has its share of it."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.ready import NAMES
from linalg_ui.shell.sitemap import ICONS, SCENE_PAGES
from tests.browser.driver import PHONE
from tests.lectures import scene_numbers

PROJECTORS = [(1280, 720), (1024, 768), (1920, 1080)]
TOPICS = [stem for stem in SCENE_PAGES if stem != "practice"]

# Words and controls that reach past the window or past a box that clips or scrolls them.
CUT_OFF = """(belowTheFoldIsFine) => {
  const within = (root) => [...root.querySelectorAll("*")].flatMap(
    (node) => [node, ...(node.shadowRoot ? within(node.shadowRoot) : [])]);
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const SEEN = "h1, p, td, dd, label, button:not(.handle), canvas, .base, .main-svg text," +
    "input:is([type=text], [type=number], [type=range]):not(.stSlider *)";
  const UNSEEN = ".katex-mathml, .stDataFrame, details:not([open]) > div, [inert]";
  const main = document.querySelector("[data-testid=stMain]");
  return within(main).filter((node) => {
    const box = node.getBoundingClientRect();
    if (!node.matches(SEEN) || node.closest(UNSEEN)) return false;
    if (box.width < 2 || box.height < 2) return false;
    if (!node.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let outer = parentOf(node); outer; outer = parentOf(outer)) {
      const style = getComputedStyle(outer), edge = outer.getBoundingClientRect();
      if (style.overflow === "visible" || style.display === "contents") continue;
      if (box.left < edge.left - 2 || box.right > edge.right + 2) return true;
      if (outer === main && belowTheFoldIsFine) return false;
      if (box.top < edge.top - 6 || box.bottom > edge.bottom + 6) return true;
    }
    return false;
  }).map((node) => `${node.localName}: ${node.textContent.slice(0, 40)}`);
}"""
# The union of what is drawn, without its buttons.
PICTURE = """(stage) => {
  const within = (root) => [...root.querySelectorAll("*")].flatMap(
    (node) => [node, ...(node.shadowRoot ? within(node.shadowRoot) : [])]);
  const boxes = within(stage).filter((node) => node.matches("canvas, .main-svg, img"))
    .map((node) => node.getBoundingClientRect()).filter((box) => box.width);
  const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((b) => b[side])));
  return boxes.length ? { width: right - left, height: bottom - top, top, bottom } : null;
}"""


def picture(app):
    box = app.page.locator(".st-key-picture").evaluate(PICTURE)
    return box or {"width": 0, "height": 0, "top": 0, "bottom": 0}


def faults_on_a_projector(app):
    size, box = app.page.viewport_size, picture(app)
    faults = app.page.evaluate(CUT_OFF, False)
    if app.main.evaluate("main => main.scrollHeight > main.clientHeight + 1"):
        faults.append("it scrolls")
    if app.page.locator(".st-key-board").count():  # the algebra has the stage
        return faults
    if (share := box["width"] * box["height"] / (size["width"] * size["height"])) < 0.45:
        faults.append(f"the picture has {share:.0%}")
    return faults


def lasting(app, find_faults):
    """A chart takes a moment to follow the window."""
    for _ in range(20):
        if not (faults := find_faults()):
            break
        app.page.wait_for_timeout(150)
    return faults


@pytest.mark.release
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", NAMES)
def test_every_ready_scene_fits_every_projector(app, name, language):
    app.open(f"lectures?projector=1&lang={language}")
    app.page.locator(f".st-key-present-{name} button").click()
    found, last = {}, scene_numbers(name)[-1]
    app.until(lambda: app.path != "lectures")
    while app.path != "lectures":
        scene = int(app.settle().address.get("scene", "1"))
        for width, height in PROJECTORS:
            app.page.set_viewport_size({"width": width, "height": height})
            app.next_frames()
            if faults := lasting(app, lambda: faults_on_a_projector(app)):
                found[app.page.url, width] = faults
        address = app.page.url
        app.page.locator(".st-key-next-scene button").click()
        app.until(lambda address=address: app.page.url != address)
    assert (found, scene) == ({}, last)


@pytest.mark.parametrize("stem", ICONS)
@pytest.mark.release
def test_every_page_fits_a_phone(visitor, stem):
    app = visitor(**PHONE, locale="ko-KR", color_scheme="dark").open(stem * (stem != "home"))
    assert lasting(app, lambda: app.page.evaluate(CUT_OFF, True)) == []
    assert app.main.evaluate("main => main.scrollWidth <= main.clientWidth")
    expect(app.main.get_by_test_id("stAlert")).to_have_count(0)
    if stem in TOPICS:
        app.until(lambda: picture(app)["width"] > 340)
        assert picture(app)["top"] + 300 < PHONE["viewport"]["height"]
    for matrix in app.page.locator(".st-key-input [class*=st-key-matrix-], .st-key-ratings").all():
        expect(matrix).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("stem", ["eigen", "power_method", "image", "ratings", "pca"])
@pytest.mark.release
def test_a_laptop_has_input_picture_answer_and_a_chart_in_view(app, stem):
    app.open(stem)
    for part in (".st-key-side", ".st-key-picture", ".st-key-notice", ".stPlotlyChart"):
        expect(app.page.locator(part).first).to_be_in_viewport(ratio=0.98)
    assert app.page.locator(".st-key-controls").get_by_role("switch").count() <= 3
    before = picture(app)
    app.page.set_viewport_size({"width": 1920, "height": 1080})
    app.until(lambda: picture(app)["height"] > 1.25 * before["height"])


@pytest.mark.parametrize("link", ["svd?A=5,5,1,2;4,5,1,0", "applications?tab=lora"])
@pytest.mark.parametrize(("width", "height", "projector"), [(390, 844, 0), (1920, 1080, 1)])
def test_words_under_a_small_chart_leave_it_room(app, link, width, height, projector):
    app.page.set_viewport_size({"width": width, "height": height})
    view = app.open(f"{link}&projector={projector}").page.locator(".st-key-second-view")
    expect(view.locator(".ytitle")).to_be_visible()
    assert lasting(app, lambda: app.page.evaluate(CUT_OFF, True)) == []


def test_a_link_brings_its_control_into_view(app):
    switch = app.open("eigen").page.get_by_text("Gershgorin discs")
    expect(switch).to_be_hidden()
    app.open("eigen?discs=1")
    expect(switch).to_be_visible()


def test_a_projected_matrix_can_still_be_edited(app):
    app.open("eigen?A=2,1;1,2&lecture=eigenvalues&projector=1")
    app.page.locator(".st-key-typeset-A button").click()
    app.settle().click_cell(0, 1, 2)
    app.type_keys("7\n")
    app.expect_address(A="2,7;1,2")
    app.click("Done")
    expect(app.page.locator(".st-key-typeset-A")).to_contain_text("7")


def test_the_clicker_reveals_worked_steps_one_at_a_time(app):
    app.open("eigen?A=4,1;2,3&steps=1&lecture=eigenvalues&scene=3&projector=1")
    steps = app.page.locator(".st-key-solution li")
    expect(steps).to_have_count(0)
    for key, step in (("PageDown", 1), ("PageDown", 2), ("PageUp", 1)):
        app.page.keyboard.press(key)
        app.expect_text(f"Step {step} of")
        expect(steps).to_have_count(1)
        app.settle()


def test_on_a_phone_the_order_is_question_picture_action_verdict(visitor):
    app = visitor(**PHONE).open("eigen?A=4,1;2,3&predict=1")
    parts = [app.page.locator(f".st-key-{key}") for key in ("question", "picture", "action")]
    tops = [part.bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    app.page.get_by_text("Two lines").tap()
    app.settle().click("Commit my guess")
    app.expect_text("Drag the rings on the picture")
    app.drag_to("guess1", (2.8, 0.84), (2, -1))
    app.until(lambda: "sketch" in app.address)
    app.settle().click("Commit my guess")
    verdict = app.page.locator(".st-key-verdict")
    expect(verdict).to_contain_text("not where you drew it")
    expect(verdict).to_be_in_viewport()


def test_a_phones_menu_closes_and_projector_mode_has_a_way_out(visitor):
    app = visitor(**PHONE).open("eigen?projector=1")
    app.page.get_by_text("Projector").tap()
    app.until(lambda: "projector" not in app.address)
    app.page.get_by_test_id("stExpandSidebarButton").tap()
    app.page.get_by_test_id("stSidebarNavLink").filter(has_text="PCA").tap()
    app.until(lambda: app.path == "pca")
    expect(app.page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")


@pytest.mark.parametrize("link", ["eigen?view=equation", "svd", "pca"])
def test_save_png_covers_neither_the_picture_nor_its_tools(app, link):
    save = app.open(link).page.get_by_role("button", name="Save PNG").bounding_box()
    pad, tools = app.pad.bounding_box(), app.page.locator(".pad .toolbar").bounding_box()
    assert save["y"] >= pad["y"] + pad["height"] and save["x"] >= tools["x"] + tools["width"]


@pytest.mark.parametrize(("link", "credit"), [("pca?data=wine", "UCI"), ("image?k=9", "Flickr")])
def test_a_projector_shows_the_result_before_the_menu_and_the_credits(app, link, credit):
    page = app.open(f"{link}&projector=1").page
    parts = [".st-key-answer", ".st-key-example", f".st-key-stage p:has-text('{credit}')"]
    tops = [page.locator(part).bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)


def test_figures_leave_the_app(app):
    app.open("eigen")
    saved = Image.open(BytesIO(app.download("Save PNG")))
    assert saved.width == 2400 and saved.getextrema()[3] == (255, 255)
    assert len(saved.getcolors(2**24)) > 100
    # The blue of the readout's "x = (1, 0)", and of the ring round the tip of x.
    pad, blue = app.pad.bounding_box(), (11, 101, 177, 255)
    for part in (app.readout, app.handle("x")):
        box, scale = part.bounding_box(), 2400 / pad["width"]
        left, top = box["x"] - pad["x"], box["y"] - pad["y"]
        upper_part = [scale * edge for edge in (left, top, left + box["width"], top + 12)]
        assert blue in [colour for _, colour in saved.crop(upper_part).getcolors(2**24)]
    assert "sketch" not in app.address and app.address["A"] == "2,1;1,2"
    app.page.locator(".stPlotlyChart").hover()
    drawing = app.download("Save SVG").decode()
    assert drawing.startswith("<svg") and "det(A − λI)" in drawing


def test_an_embedded_page_is_its_figure_and_controls(app):
    app.page.set_viewport_size({"width": 700, "height": 500})
    app.open("least_squares?embed=true")
    assert lasting(app, lambda: faults_on_a_projector(app)) == []
    expect(app.page.locator(".stDataFrame, .stPlotlyChart, .st-key-notice")).to_have_count(0)
    expect(app.page.locator("h1")).to_be_hidden()
    app.page.get_by_text("Squared residuals").click()
    app.expect_address(squares="1", embed="true")


@pytest.mark.release
@pytest.mark.parametrize(
    ("link", "result"),
    [
        ("eigen?A=1,3,3;-3,-5,-3;3,3,1", r"\lambda_{1}"),
        ("symmetric?A=3,-2,4;-2,6,2;4,2,3&lang=ko", r"\lambda_{1}"),
        ("svd?A=4,11,14;8,7,-2", r"\sigma_1"),
    ],
)
def test_the_clicker_goes_through_a_hand_calculation_with_nothing_hidden(app, link, result):
    app.page.set_viewport_size({"width": 1024, "height": 768})
    app.open(f"{link}&steps=1&projector=1")
    forward, has_result = app.page.locator(".st-key-next-scene button"), False
    while forward.is_enabled():
        reached = int(app.address.get("reached", 0))
        has_result |= result in " ".join(app.page.locator(".st-key-solution").all_text_contents())
        assert has_result or not (result in app.main.text_content() or app.readout.count()), reached
        app.page.keyboard.press("PageDown")
        app.expect_address(reached=str(reached + 1))
        assert lasting(app, lambda: app.page.evaluate(CUT_OFF, False)) == [], reached
    assert has_result
