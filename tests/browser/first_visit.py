"""A phone with an empty cache opens a page, for the tests and the benchmarks."""

from dataclasses import dataclass

from tests.browser.driver import PHONE
from tests.harness import CLASSROOM_HOST

PAD = "[data-testid=readout] span"
CHART = ".js-plotly-plot .main-svg"
_PATIENCE_MS = 120_000
_NOTE_SHIFTS = """
globalThis.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries()))
  .observe({ type: "layout-shift", buffered: true });
"""
_SHIFT_SINCE = """(seconds) => shifts.filter((shift) => shift.startTime > 1000 * seconds)
  .reduce((sum, shift) => sum + shift.value, 0)"""
# A locator would look only every half second, and querySelector does not enter components.
_WHEN_SHOWN = """(selector) => {
  const page = document.querySelector(".st-key-page");
  const style = page && getComputedStyle(page); // hidden until it is styled and hears keys
  if (style && (style.display !== "contents" || style.visibility === "hidden")) return false;
  const hosts = [...document.querySelectorAll("[data-testid^=stBidiComponent]")];
  const roots = [document, ...hosts.map((host) => host.shadowRoot)];
  return roots.some((root) => root?.querySelector(selector)) && performance.now() / 1000;
}"""
_FINISHED = "[data-test-script-state=notRunning]:not(:has([data-testid=stSkeleton]))"


@dataclass
class FirstVisit:
    picture_seconds: float
    page_seconds: float
    megabytes: float
    layout_shift: float
    """From the first picture on."""
    addresses: list[str]


def first_visit(browser, url, picture, network=None, last=CHART):
    """`picture` and `last` are selectors. The page is whole when both are drawn."""
    with browser.new_context(**PHONE, locale="en-GB") as context:
        page, sizes, addresses = context.new_page(), [], []
        page.add_init_script(_NOTE_SHIFTS)
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda it: sizes.append(len(it))))
        session = context.new_cdp_session(page)
        session.on("Network.loadingFinished", lambda it: sizes.append(it["encodedDataLength"]))
        session.send("Network.enable")
        if network:
            session.send("Network.emulateNetworkConditions", network)
        page.goto(url.replace("127.0.0.1", CLASSROOM_HOST), wait_until="commit")
        first, _, whole = (
            page.wait_for_function(_WHEN_SHOWN, arg=selector, timeout=_PATIENCE_MS).json_value()
            for selector in (picture, last, _FINISHED)
        )
        page.wait_for_timeout(1000)  # for the fonts that the last elements ask for
        shift = page.evaluate(_SHIFT_SINCE, first)
        return FirstVisit(first, whole, sum(sizes) / 1e6, shift, addresses)
