"""A first visit on a slow phone. Run with `python -m benchmarks.first_picture`."""

import time

from tests.browser.first_visit import CHART, PAD, first_visit
from tests.harness import Server, baseline_server, chromium, launcher

# Chromium's "slow 4G": 1.6 Mbit/s down and 150 ms of latency.
SLOW_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
PICTURE = "[data-testid=rank-canvas][data-rank]"
# A student's first visit has no picture. It is ready when the class's code can be typed.
CODE_BOX = ".st-key-typed-code input"
# The photo is first drawn at a low rank, and then at the one that was asked for.
WHOLE_RANK = "[data-testid=rank-canvas][data-rank='20']"
PICTURES = {"eigen": PAD, "image": PICTURE, "image?k=20": WHOLE_RANK, "join": CODE_BOX}


def measure(browser, unstarted, pictures):
    """Each link's slow visit, after a quick one: a class finds the lecturer's server running."""
    start = time.perf_counter()
    with unstarted as server:
        print(f"  (listening after {time.perf_counter() - start:.1f} s)")
        for link, picture in pictures.items():
            url = f"{server.url}/{link}"
            last = picture if picture == CODE_BOX else CHART
            quick = first_visit(browser, url, picture, last=last)
            print(f"  (/{link} for its first visitor, unthrottled: {quick.picture_seconds:.1f} s)")
            yield link, first_visit(browser, url, picture, SLOW_NETWORK, last)


def report(link, visit, ordinary):
    print(
        f"  /{link}: first picture {visit.picture_seconds:.1f} s"
        f" ({ordinary.picture_seconds / visit.picture_seconds:.1f}× sooner),"
        f" whole page {visit.page_seconds:.1f} s"
        f" ({ordinary.page_seconds / visit.page_seconds:.1f}× sooner),"
        f" {visit.megabytes:.2f} MB, layout shift {visit.layout_shift:.3f}",
        flush=True,
    )


def main():
    with chromium() as browser:
        print("The ordinary page")
        baseline = baseline_server("ordinary_page")
        ((link, ordinary),) = measure(browser, baseline, {"?A=2,1;1,2": CHART})
        report(link, ordinary, ordinary)
        for name, server in (
            ("linalg-explorer", Server(launcher())),
            ("streamlit run app.py", Server()),
        ):
            print(name)
            for link, visit in measure(browser, server, PICTURES):
                report(link, visit, ordinary)


if __name__ == "__main__":
    main()
