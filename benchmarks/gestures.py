"""The bytes that answer one gesture. Run with `python -m benchmarks.gestures`."""

from linalg_ui.text import LANGUAGES
from tests.browser.driver import App
from tests.browser.gesture_bytes import GESTURES, bytes_for_a_gesture
from tests.harness import Server, chromium


def main():
    with Server() as server, chromium() as browser:
        app = App(browser, server.url)
        for page in GESTURES:
            sizes = {code: bytes_for_a_gesture(app, page, code) for code in LANGUAGES}
            print(f"/{page:15}", *(f"{code} {size / 1000:.1f} kB" for code, size in sizes.items()))


if __name__ == "__main__":
    main()
