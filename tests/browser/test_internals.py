"""What is assumed of Streamlit's server and markup, and might change with an upgrade."""

import re
import tomllib

import pytest
from PIL.ImageColor import getrgb
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.driver import App
from tests.harness import ROOT, Server, streamlit_run

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def probe(browser):
    with Server(streamlit_run("tests/browser/probe.py")) as server:
        app = App(browser, server.url)
        yield app
        app.context.close()
        assert "Traceback" not in server.log()


def test_an_upload_needs_no_temporary_file_and_is_forgotten(probe):
    probe.open("?part=uploads").upload("large", bytes(3_000_000))
    probe.expect_text("held 1, then 0; read 3000000 bytes")


def test_a_run_waits_for_the_one_before_it(probe):
    probe.open("?part=turns").click("Slow")
    probe.expect_text("Busy")
    probe.click("Quick")
    probe.expect_text("Finished: slow, quick")


def test_waking_a_page_repeats_no_press_and_keeps_its_values(probe, browser):
    probe.open("?part=waking").page.get_by_label("Typed").press_sequentially("kept\n")
    probe.settle().click("Press")
    probe.expect_text("1 presses, 0 news")
    other = App(browser, probe.url).open("?part=waking")
    other.click("Announce")
    probe.expect_text("1 presses, 1 news, typed kept, waking")
    other.context.close()


def test_only_a_message_that_the_last_run_used_is_referred_to(probe):
    kinds = []

    def note(payload):
        kinds.append(ForwardMsg.FromString(payload).WhichOneof("type"))

    probe.page.once("websocket", lambda socket: socket.on("framereceived", note))
    probe.open("?part=cache").click("Again")
    probe.settle()
    assert kinds.count("ref_hash") == 1
    probe.page.get_by_text("Doubt").click()
    probe.settle()
    assert (kinds.count("new_session"), kinds.count("ref_hash")) == (3, 1)


def test_a_visitor_who_has_left_is_not_connected(probe):
    probe.open("?part=visitors").expect_text("Connected: [True]")
    probe.open("?part=visitors").click("Again")
    probe.expect_text("Connected: [False, True]")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_placeholders_become_the_colours_of_the_theme(probe, scheme):
    theme = tomllib.loads((ROOT / ".streamlit/config.toml").read_text("utf-8"))["theme"][scheme]
    probe.page.emulate_media(color_scheme=scheme)
    bars = probe.open("?part=colours").page.locator(".bars .point path")
    expect(bars).to_have_count(12)
    shades = [*theme["chartCategoricalColors"], theme["textColor"], theme["backgroundColor"]]
    fills = bars.evaluate_all("bars => bars.map((bar) => bar.style.fill)")
    assert list(map(getrgb, fills)) == list(map(getrgb, shades))


# Test ids and other data attributes, and the names of Streamlit, its grid and its KaTeX.
THEIRS = re.compile(
    r"\[data-test[^\]]+\]|\.st[A-Z]\w+|\.(?:dvn|gdg)-[\w-]+|#portal|\.katex[\w-]*|\.base\b"
)


def selectors_in_use():
    source = ROOT / "linalg_ui"
    files = [*source.rglob("*.css"), *source.glob("components/page/*.js")]
    files.append(source / "components/bridge.js")
    return {found for file in files for found in THEIRS.findall(file.read_text("utf-8"))}


def what_comes_and_goes(app):
    app.open("lectures").click("Start a class")
    app.page.wait_for_selector(".st-key-lobby [data-testid=stText]")
    yield app
    app.open(f"pca?lecture=data&predict=1&room={app.address['room']}")
    app.page.wait_for_selector("[data-testid=stMetricValue]")
    yield app
    app.page.evaluate("localStorage.clear()")
    app.open("image").click("Upload")
    app.page.route("**/upload_file/**", lambda route: route.fulfill(status=500))
    file = {"name": "a.png", "mimeType": "image/png", "buffer": b"a"}
    app.settle().page.locator("input[type=file]").set_input_files(file)
    app.page.wait_for_selector("[data-testid=stFileChipIconError]")
    yield app
    app.page.route("**/static/js/PlotlyChart*", lambda route: None)
    app.page.goto(f"{app.url}/applications?tab=lora")
    app.page.wait_for_selector("[data-testid=stSkeleton]")
    yield app
    app.page.unroute_all(behavior="ignoreErrors")


def tour(app):
    """Pauses wherever there is something new to see."""
    yield app.open("image?noise=20&code=1")
    yield app.open("ratings")
    yield app.open("lectures")
    yield app.open("svd?tab=approximation&headline=$x^$")
    yield app.open("symmetric?A=1,2;0,3")
    app.type_cell(0, 0, "1/0")
    yield app
    app.open("practice?n=9").page.get_by_role("textbox", name="m", exact=True).fill("1")
    yield app.settle()
    yield app.open("eigen?A=4,1;2,3&steps=1&check=1&oops=1")
    app.click_cell(0, 0, 2)
    app.type_keys("1")
    app.page.wait_for_selector("#portal textarea")
    yield app
    app.page.keyboard.press("Escape")
    app.settle().click("Share")
    yield app.settle()
    yield from what_comes_and_goes(app)
    app.page.set_viewport_size({"width": 390, "height": 844})
    app.open("image?predict=1").page.get_by_test_id("stExpandSidebarButton").click()
    yield app.settle()


def test_all_that_the_styles_and_scripts_look_for_is_there(app):
    unseen = selectors_in_use()
    assert {".stDataFrame", '[data-testid="stMain"]', "[data-testid=stMain]"} <= unseen
    for _ in tour(app):
        unseen = {selector for selector in unseen if not app.page.locator(selector).count()}
    assert not unseen, "Streamlit has renamed these, or `tour` does not pass them"
    expect(app.page.locator(".st-key-heading h1")).to_be_visible()
