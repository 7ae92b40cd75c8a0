import os
from collections import defaultdict

import pytest

from tests.browser.driver import App
from tests.harness import Server, browser_path, chromium

# Not for the benchmarks, which measure a browser as it comes.
THRIFT = [
    # Drawing directly costs less than emulating a graphics card.
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    # Keep compiled scripts from one page to the next, and collect garbage seldom.
    "--js-flags=--no-flush-bytecode --no-maglev --min-semi-space-size=64"
    " --initial-old-space-size=1000",
]


@pytest.fixture(scope="session")
def browser():
    if browser_path() is None:
        reason = "No Chromium or Chrome on PATH; set CHROMIUM to run the browser tests."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with chromium(*THRIFT) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running
        if running.process.poll() is not None or "Traceback" in running.log():
            pytest.fail(f"Exit code {running.process.poll()}:\n{running.log()}")


@pytest.fixture(scope="session")
def spare_tabs():
    """By their options. A page opens in a used tab in a third of the time."""
    return defaultdict(list)


@pytest.fixture
def visitor(browser, server, spare_tabs, request):
    """Makes visitors, and afterwards checks that none met an error or called another host.

    A test that changes its tab for good, as by an init script or throttling, asks for a `new_tab`.
    """
    visits, failures = [], request.session.testsfailed

    def arrive(url=server.url, *, new_tab=False, **options):
        is_shared = url == server.url and not new_tab
        spare = spare_tabs[url, repr(options)] if is_shared else None
        app = spare.pop() if spare else App(browser, url, **options)
        visits.append((app, spare))
        return app

    yield arrive
    faults = []
    for app, spare in reversed(visits):
        broken = app.page.locator("[data-testid=stException], .katex-error").all_inner_texts()
        faults += [*app.errors, *app.traffic.foreign_requests, *broken]
        if spare is None or faults or request.session.testsfailed > failures:
            app.context.close()
        else:
            app.start_afresh()
            spare.append(app)
    assert faults == []


@pytest.fixture
def app(visitor):
    return visitor()
