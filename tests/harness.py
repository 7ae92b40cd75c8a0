"""A real server on loopback and a real browser, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Loopback by another name, which a browser trusts no more than a lecturer's laptop: no Brotli.
CLASSROOM_HOST = "classroom.test"
BROWSER_FLAGS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    "--use-fake-device-for-media-stream",
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1,"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def browser_path():
    """$CHROMIUM names another browser; otherwise the first one on PATH."""
    names = [os.environ.get("CHROMIUM", "chromium"), "google-chrome", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        arguments = [*BROWSER_FLAGS, *flags]
        browser = playwright.chromium.launch(executable_path=browser_path(), args=arguments)
        yield browser
        browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def streamlit_run(script="app.py", python=sys.executable):
    return [python, "-m", "streamlit", "run", str(script), "--server.address=127.0.0.1"]


def launcher():
    """What `scripts/run` and `linalg-explorer` start."""
    return [sys.executable, "-m", "linalg_ui.app.launcher"]


class Server:
    def __init__(self, command=None, *flags, cwd=ROOT):
        self.port, self.cwd = free_port(), cwd
        self.url = f"http://127.0.0.1:{self.port}"
        # Only where it listens, and that it opens no browser. All else is as users get it.
        own = [f"--server.port={self.port}", "--server.headless=true"]
        self.command = [*(command or streamlit_run()), *own, *flags]

    def start(self):
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (open until `stop`)
        self.process = subprocess.Popen(
            self.command, cwd=self.cwd, stdout=self._log, stderr=subprocess.STDOUT
        )
        deadline = time.monotonic() + 300
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        self.process.kill()
        raise RuntimeError(f"The server did not start:\n{self.log()}")

    def stop(self):
        self.process.kill()
        self.process.wait()
        self._log.close()

    def log(self):
        self._log.seek(0)
        return self._log.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def baseline_server(name):
    """Away from the project's configuration, so that it has Streamlit's own defaults."""
    folder = ROOT / "benchmarks" / "baselines"
    return Server(streamlit_run(f"{name}.py"), "--browser.gatherUsageStats=false", cwd=folder)
