"""Firefox, and WebKit, which is Safari's engine. Playwright drives only builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver

# Nothing is fetched or reported, by Selenium or by Firefox.
_OFFLINE = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
_FIREFOX_PREFERENCES = {
    "network.dns.forceResolve": "127.0.0.1",
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,",
}


def _program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    reason = f"No {names[0]} on PATH; .ci/run shows how to install it."
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@contextmanager
def _screen():
    """The environment of a program that draws on a virtual screen."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield os.environ | _OFFLINE | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        finally:
            screen.terminate()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with _screen() as environment:
        service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
        with webdriver.Firefox(options, service) as browser:
            yield browser


@contextmanager
def webkit():
    with _screen() as environment:
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser
