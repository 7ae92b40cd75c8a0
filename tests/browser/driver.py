"""Uses the app as a person does: by typing, dragging and clicking."""

import re
import time
from copy import copy
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.browser.traffic import Traffic

PATIENCE = 60
expect.set_options(timeout=PATIENCE * 500)
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# In milliseconds: the longest that a widget holds back an edit, and that anything else is put off.
_DEBOUNCE, _AFTERTHOUGHT = 250, 500
_IS_DRAWN = """async (longest) => {
  for (const _ of [1, 2]) {
    await new Promise(requestAnimationFrame);
    const isBusy = hasTimerWithin(longest) || document.querySelector("[data-testid=stSkeleton]");
    const title = document.querySelector("[data-test-script-state=notRunning] h1");
    if (isBusy || !title || getComputedStyle(title).visibility === "hidden") return false;
  }
  return true;
}"""


class App:
    def __init__(self, browser, url, **options):
        self.url, self._options = url, {"viewport": LAPTOP, "locale": "en-GB", **options}
        self.context = browser.new_context(**self._options)
        self._open_tab()

    def beside(self):
        """Another tab of the same browser."""
        other = copy(self)
        other._open_tab()
        return other

    def _open_tab(self):
        self.page = self.context.new_page()
        self.page.add_init_script(path=Path(__file__).with_name("timers.js"))
        self.errors, self.traffic = [], Traffic(self.page)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.main = self.page.get_by_test_id("stMain")
        self.pad = self.page.get_by_test_id("pad")
        self.readout = self.page.get_by_test_id("readout")

    def start_afresh(self):
        """As a new visitor, but with the scripts compiled, which is most of a first visit."""
        for other in self.context.pages[1:]:
            other.close()
        self.page.unroute_all()
        self.page.goto(f"{self.url}/_stcore/health")  # on the same site, to keep the process
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        self.page.set_viewport_size(self._options["viewport"])
        self.page.mouse.move(0, 0)
        session = self.context.new_cdp_session(self.page)
        session.send("Page.resetNavigationHistory")
        session.detach()

    @property
    def messages_sent(self):
        return self.traffic.messages_sent

    def open(self, link):
        self.page.goto(f"{self.url}/{link}")
        return self.settle()

    def settle(self):
        """Until the last action has been sent and answered, and the answer is drawn."""
        return self._outlast(_DEBOUNCE)

    def rest(self):
        """Until nothing more is about to happen either."""
        return self._outlast(_AFTERTHOUGHT)

    def _outlast(self, longest_timer):
        def is_over():
            sent = self.messages_sent
            is_drawn = self.traffic.is_quiet and self.page.evaluate(_IS_DRAWN, longest_timer)
            return is_drawn and self.traffic.is_quiet and sent == self.messages_sent

        self.until(is_over)
        return self

    def next_frames(self):
        frame = "new Promise(requestAnimationFrame)"
        self.page.evaluate(f"{frame}.then(() => {frame})")

    @property
    def path(self):
        return urlsplit(self.page.url).path.strip("/")

    @property
    def history_length(self):
        return self.page.evaluate("history.length")

    def cells(self, grid=0):
        """What the grid shows, from the table that it keeps for screen readers."""
        rows = self.page.get_by_test_id("data-grid-canvas").nth(grid).locator("tbody tr")
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")

    def click_cell(self, row, column, columns, grid=0):
        """Row -1 is the header."""
        canvas = self.page.get_by_test_id("data-grid-canvas").nth(grid)
        canvas.scroll_into_view_if_needed()
        box = canvas.bounding_box()
        x, y = box["x"] + (column + 0.5) * box["width"] / columns, box["y"] + 35 * row + 52
        self.page.mouse.move(x - 2, y)
        self.next_frames()
        self.page.mouse.click(x, y)

    def type_keys(self, text, delay=0):
        """A space is Tab and a line break Enter."""
        for character in text:
            self.page.keyboard.press({" ": "Tab", "\n": "Enter"}.get(character, character))
            if delay:
                self.page.wait_for_timeout(delay)

    def paste(self, text):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+V")

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.url).query, keep_blank_values=True))

    def until(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"Never happened; the address is {self.address}"
            self.page.wait_for_timeout(50)

    def expect_address(self, **parameters):
        self.until(lambda: parameters.items() <= self.address.items())
        self.settle()

    def expect_text(self, text):
        expect(self.main).to_contain_text(text)

    def click(self, name, role="button"):
        """By its whole label, which may follow the name of an icon."""
        label = re.compile(rf"(^|icon ){re.escape(name)}( expand_\w+)?$")
        # A fold that is opening would carry its button away between press and release.
        expect(self.page.locator("details[style*=hidden]")).to_have_count(0)
        self.page.get_by_role(role, name=label).first.click()

    def use_tool(self, tool, name, role="link"):
        """Something in one of the popovers below the input."""
        self.settle().click(tool)
        self.click(name, role)

    def choose(self, option, box="Example"):
        self.settle().page.get_by_role("combobox", name=box).scroll_into_view_if_needed()
        self.next_frames()  # scrolling closes a list that has just opened
        self.page.get_by_role("combobox", name=box).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        self.settle()

    def visit(self, section, title):
        self.page.get_by_test_id("stTopNavSection").filter(has_text=section).click()
        self.page.get_by_test_id("stTopNavDropdownLink").filter(has_text=title).click()
        self.settle()

    def type_cell(self, row, column, text, grid=0):
        """Counting from 0. Columns may differ in width, so the arrow keys find the cell."""
        self.click_cell(row, 0, columns=10, grid=grid)
        self.settle()
        editor = self.page.locator("#portal textarea")
        if editor.count():  # a click on the selected cell opens it
            self.page.keyboard.press("Escape")
            expect(editor).to_have_count(0)  # `fill` presses no keys, so it would jump their queue
        for key in ["ArrowRight"] * column + ["Enter" if text else "Delete"]:
            self.page.keyboard.press(key)
        if text:
            expect(editor).to_be_focused()
            editor.fill(text)
            self.page.keyboard.press("Enter")
            expect(editor).to_have_count(0)
        self.settle()

    def handle(self, name):
        return self.page.locator(f"[data-handle={name}]")

    def centre_of(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_pad(self, across, down):
        """A place on the pad, as fractions of its width and height."""
        self.pad.scroll_into_view_if_needed()
        box = self.pad.bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def drag(self, start, end, release=True):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=8)
        if release:
            self.page.mouse.up()

    def drag_to(self, name, now, target, release=True):
        """Move a handle from `now` to `target`, on a pad that is centred on the origin."""
        (x, y), (x0, y0) = self.centre_of(self.handle(name)), self.on_pad(0.5, 0.5)
        scale = ((x - x0) * now[0] - (y - y0) * now[1]) / (now[0] ** 2 + now[1] ** 2)
        self.drag((x, y), (x0 + scale * target[0], y0 - scale * target[1]), release)

    def upload(self, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        asked = self.settle().traffic.runs_asked
        self.page.locator("input[type=file]").first.set_input_files(file)
        self.until(lambda: self.traffic.runs_asked > asked)
        self.settle()

    def download(self, name):
        with self.page.expect_download() as started:
            self.click(name)
        return started.value.path().read_bytes()
