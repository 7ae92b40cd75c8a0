import os

import pytest

from tests.browser.driver import App
from tests.harness import Server, browser_path, chromium


@pytest.fixture(scope="session")
def browser():
    if browser_path() is None:
        reason = "No Chromium or Chrome on PATH; set CHROMIUM to run the browser tests."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with Server() as running:
        yield running
        assert "Traceback" not in running.log()


@pytest.fixture
def visitor(browser, server):
    """Makes visitors, and afterwards checks that none met an error or called another host."""
    apps = []

    def arrive(url=server.url, **options):
        apps.append(App(browser, url, **options))
        return apps[-1]

    yield arrive
    for app in apps:
        broken = app.page.locator("[data-testid=stException], .katex-error").count()
        app.context.close()
        assert (app.errors, app.foreign_requests, broken) == ([], [], 0)


@pytest.fixture
def app(visitor):
    return visitor()
