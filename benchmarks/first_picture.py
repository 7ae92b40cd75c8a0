"""How soon a picture appears. Run with `python -m benchmarks.first_picture`."""

import time

from tests.browser.driver import PHONE, App
from tests.harness import Server, baseline_server, chromium

# Chromium's "slow 4G": 1.6 Mbit/s down and 150 ms of latency.
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
FIRST_PICTURE = "[data-testid=rank-canvas][data-rank]"


def from_server_start(browser, unstarted, link, selector):
    start = time.perf_counter()
    with unstarted as server:
        app = App(browser, server.url)
        app.page.goto(f"{server.url}/{link}")
        app.page.wait_for_selector(selector, timeout=60_000)
        seconds = time.perf_counter() - start
        app.context.close()
    return seconds


def on_a_slow_phone(browser, server, *, returning):
    """Seconds and websocket bytes until the first picture, the chosen rank, and every rank."""
    app, received = App(browser, server.url, **PHONE), []
    if returning:
        app.open("image")
    session = app.context.new_cdp_session(app.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    app.page.on(
        "websocket",
        lambda socket: socket.on("framereceived", lambda data: received.append(len(data))),
    )
    start, marks = time.perf_counter(), []
    app.page.goto(f"{server.url}/image", wait_until="commit")
    for name, selector in (
        ("first picture", FIRST_PICTURE),
        ("every rank", "[data-complete=true]"),
    ):
        app.page.wait_for_selector(selector, timeout=180_000)
        marks.append(f"{name} {time.perf_counter() - start:.1f} s ({sum(received) / 1e6:.2f} MB)")
    app.context.close()
    return ", ".join(marks)


def main():
    with chromium() as browser:
        ordinary = baseline_server("ordinary_page")
        baseline = from_server_start(browser, ordinary, "?A=2,1;1,2", ".js-plotly-plot")
        print(f"Server start to first picture, baseline: {baseline:.1f} s")
        for link, selector in (("eigen", "[data-testid=readout] span"), ("image", FIRST_PICTURE)):
            seconds = from_server_start(browser, Server(), link, selector)
            print(f"  /{link}: {seconds:.1f} s, {seconds / baseline:.2f}×")
        with Server() as server:
            print(
                "Slow phone, Streamlit's scripts cached:",
                on_a_slow_phone(browser, server, returning=True),
            )
            print("Slow phone, first visit:", on_a_slow_phone(browser, server, returning=False))


if __name__ == "__main__":
    main()
