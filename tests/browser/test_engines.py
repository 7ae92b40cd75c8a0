"""One short journey in Firefox and one in WebKit, on the server that `scripts/run` starts."""

import time
from urllib.parse import unquote

import numpy as np
import pytest
from PIL import Image
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from linalg_core.applications.samples import PICTURES
from linalg_ui.shell.sitemap import ICONS
from tests.browser import engines
from tests.browser.driver import PATIENCE
from tests.browser.test_live_class import click_on_to, start_class
from tests.browser.test_look import CUT_OFF, TOPICS
from tests.files import encoded
from tests.harness import Server, launcher

pytestmark = pytest.mark.release

PICTURE = "[data-testid=pad], [data-testid=rank-canvas], .st-key-picture .main-svg"
FIND = """return [document, ...[...document.querySelectorAll("div")].map(
  (host) => host.shadowRoot)].flatMap((root) => [...root?.querySelectorAll(arguments[0]) ?? []])"""
# An icon that is spelt out as its name, and a chart that is not the size of its place.
MISFITS = """const all = (selector) => [...document.querySelectorAll(selector)];
const icons = all("[data-testid=stIconMaterial]").filter((icon) => icon.scrollWidth > 40);
const charts = all(":is(.st-key-second-view, .st-key-picture) > :has(.main-svg)").filter((place) =>
  Math.abs(place.clientHeight - place.querySelector(".main-svg").clientHeight) > 3 &&
  !place.querySelector("[class*=st-key-space-]"));
return [...icons.map((icon) => icon.textContent), ...charts.map((place) => place.className)]"""


class Journey:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                if result := condition():
                    return result
            except WebDriverException:  # what it asked about has just been redrawn
                pass
            time.sleep(0.1)
        return pytest.fail(f"Never happened at {self.browser.current_url}: {self.faults()}")

    def all(self, selector):
        return self.browser.execute_script(FIND, selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def open(self, link):
        self.browser.get(f"{self.url}/{link}")
        self.find(".hears-keys [data-test-script-state=notRunning] h1")  # blank until then
        self.until(lambda: not self.all("[data-testid=stSkeleton]"))

    def box(self, selector):
        script = "return arguments[0].getBoundingClientRect().toJSON()"
        return self.browser.execute_script(script, self.find(selector))

    def point_at(self, selector, across=0.5):
        box, hand = self.box(selector), ActionChains(self.browser, duration=50)
        place = box["x"] + across * box["width"], box["y"] + box["height"] / 2
        hand.w3c_actions.pointer_action.move_to_location(*map(round, place))
        hand.w3c_actions.key_action.pause()
        return hand.pause(0.1)  # no hand arrives and presses in one frame

    def faults(self):
        run = self.browser.execute_script
        errors = [each.text for each in self.all(".stAlert, .stException")]
        return run(f"return ({CUT_OFF})(true)") + run(MISFITS) + errors

    def drag(self, selector, across, down):
        hand = self.point_at(selector).click_and_hold()
        hand.move_by_offset(across // 2, down // 2).move_by_offset(across // 2, down // 2)
        hand.release().perform()

    def expect_address(self, part):
        self.until(lambda: part in unquote(self.browser.current_url))

    def expect_text(self, text):
        self.until(lambda: text in self.find("[data-testid=stMain]").get_property("innerText"))


@pytest.fixture(params=[engines.firefox, engines.webkit], ids=["firefox", "webkit"])
def journey(request):
    with request.param() as browser, Server(launcher()) as server:
        browser.set_window_size(1366, 860)
        yield Journey(browser, server.url)
        assert "Traceback" not in server.log()


def test_a_journey_in_another_engine(journey, visitor, tmp_path):
    for stem in ICONS:
        journey.open(stem * (stem != "home"))
        if stem in TOPICS:
            journey.until(lambda: journey.box(PICTURE)["height"] > 250)
        if journey.all(".st-key-second-view .stPlotlyChart"):
            journey.find(".st-key-second-view .main-svg")
        journey.until(lambda: not journey.faults())

    journey.open("power_method")
    journey.drag("[data-handle=start]", -60, -120)
    journey.expect_address("x0=0.")
    keys = journey.point_at("[data-testid=data-grid-canvas]", across=0.2).click()
    keys.send_keys(Keys.TAB.join(["4", "1/2", "-2", "3", "5", "6"]), Keys.ENTER).perform()
    journey.expect_address("A=4,1/2;-2,3&x0=5,6")

    scene = np.array(Image.fromarray(PICTURES["temple"]()).resize((3000, 2000)))
    grain = np.random.default_rng(0).integers(0, 24, (2000, 3000, 1), dtype=np.uint8)
    (photo := tmp_path / "photo.jpg").write_bytes(encoded(scene.clip(0, 231) + grain, "JPEG"))
    journey.open("image")
    journey.find(".st-key-upload button").click()
    journey.find("input[type=file]").send_keys(str(photo))
    journey.expect_text("Scaled down from 3000×2000 to 1024×683 pixels.")
    journey.drag("[data-testid=rank-slider]", 60, 0)
    journey.expect_address("&k=")
    journey.find(f"[data-rank='{journey.browser.current_url.rpartition('k=')[2]}']")

    lecturer = visitor(journey.url, new_tab=True)
    code = start_class(lecturer, "eigenvalues")
    click_on_to(lecturer, "eigenvalues", 2)
    journey.open("join")
    journey.find("[data-testid=stMain] input[aria-label='Class code']").send_keys(code, Keys.ENTER)
    journey.expect_text("No line")
    journey.browser.find_element(By.XPATH, "//label[.//p='No line']").click()
    journey.find("[class*=-send-guess] button").click()
    journey.expect_text("✓")
    lecturer.until(lambda: "1" in lecturer.page.locator(".st-key-guess-count").inner_text())
