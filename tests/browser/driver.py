"""Uses the app as a person does: by typing, dragging and clicking."""

import re
import time
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

expect.set_options(timeout=20_000)
IDLE = "[data-test-script-state=notRunning]"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class App:
    def __init__(self, browser, url, **options):
        self.url = url
        self.context = browser.new_context(**{"viewport": LAPTOP, "locale": "en-GB", **options})
        self.page = self.context.new_page()
        self.errors, self.foreign_requests, self.messages_sent = [], [], 0
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", self._note_request)
        self.page.on("websocket", lambda socket: socket.on("framesent", self._note_message))
        self.main = self.page.get_by_test_id("stMain")
        self.pad = self.page.get_by_test_id("pad")
        self.readout = self.page.get_by_test_id("readout")

    def _note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "blob:", "data:")):
            self.foreign_requests.append(request.url)

    def _note_message(self, _payload):
        self.messages_sent += 1

    def open(self, link):
        self.page.goto(f"{self.url}/{link}")
        return self.settle()

    def settle(self):
        self.page.wait_for_selector("h1", timeout=60_000)
        self.page.wait_for_timeout(250)
        self.page.wait_for_selector(IDLE, timeout=60_000)
        expect(self.page.get_by_test_id("stSkeleton")).to_have_count(0)
        return self

    def rest(self):
        """Until the page and the server have said nothing to each other for a while."""
        self.page.wait_for_selector("h1", timeout=60_000)
        while True:
            sent = self.messages_sent
            self.settle().page.wait_for_timeout(200)
            if sent == self.messages_sent and self.page.locator(IDLE).count():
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
            self.page.wait_for_timeout(delay)

    def paste(self, text):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+V")

    @property
    def address(self):
        return dict(parse_qsl(urlsplit(self.page.url).query, keep_blank_values=True))

    def until(self, condition, seconds=20):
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
        self.page.get_by_role(role, name=label).first.click()

    def choose(self, option, box="Example"):
        self.settle().page.get_by_role("combobox", name=box).scroll_into_view_if_needed()
        self.page.wait_for_timeout(200)  # scrolling closes a list that has just opened
        self.page.get_by_role("combobox", name=box).click()
        self.page.get_by_role("option", name=option, exact=True).click()
        self.settle()

    def visit(self, section, title):
        self.page.get_by_test_id("stTopNavSection").filter(has_text=section).click()
        self.page.get_by_test_id("stTopNavDropdownLink").filter(has_text=title).click()
        self.settle()

    def type_cell(self, row, column, text, grid=0):
        """Counting from 0. The grid is a canvas, which needs a moment to see a move."""
        canvas = self.page.get_by_test_id("data-grid-canvas").nth(grid)
        canvas.scroll_into_view_if_needed()
        box = canvas.bounding_box()
        self.page.mouse.move(box["x"] + 20, box["y"] + 35 * row + 52)
        self.page.wait_for_timeout(200)
        self.page.mouse.down()
        self.page.mouse.up()
        self.page.wait_for_timeout(200)
        editor = self.page.locator("#portal textarea")
        if editor.count():  # a click on the selected cell opens it
            self.page.keyboard.press("Escape")
        for key in ["ArrowRight"] * column + ["Enter" if text else "Delete"]:
            self.page.wait_for_timeout(100)
            self.page.keyboard.press(key)
        if text:
            editor.fill(text)
            self.page.wait_for_timeout(100)
            self.page.keyboard.press("Enter")
        self.page.wait_for_timeout(300)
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
        self.page.locator("input[type=file]").first.set_input_files(file)
        self.page.wait_for_timeout(500)
        self.settle()

    def download(self, name):
        with self.page.expect_download() as started:
            self.click(name)
        return started.value.path().read_bytes()
