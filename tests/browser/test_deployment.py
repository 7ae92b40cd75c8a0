import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core.cloud import parse_cloud
from tests.files import encoded
from tests.harness import ROOT, Server, streamlit_run

pytestmark = pytest.mark.release

CLOUD_PREFIX = "~/+"
SANDBOX = "allow-forms allow-modals allow-popups allow-same-origin allow-scripts allow-downloads"


def cloud_python():
    """Python 3.12, as on Community Cloud, if this machine has one; else the one that is running."""
    candidates = [shutil.which("python3.12"), *Path.home().glob(".pyenv/versions/3.12*/bin/python")]
    working = (
        p
        for p in candidates
        if p and subprocess.run([p, "-V"], capture_output=True).returncode == 0
    )
    return next(working, sys.executable)


def open_in_a_frame(app, link):
    """Returns the frame, in which the app runs as it does on Community Cloud."""
    inner = f"{app.url}/{CLOUD_PREFIX}/{link}"
    host = f'<iframe src="{inner}" sandbox="{SANDBOX}" style="width:98vw;height:96vh">'
    outer = f"{app.url}/{link}"
    app.page.route(
        lambda url: url == outer, lambda route: route.fulfill(content_type="text/html", body=host)
    )
    app.page.goto(outer)
    return app.page.frame_locator("iframe")


def test_community_cloud_rehearsed(visitor, tmp_path):
    """Only requirements.txt, not installed, in a frame under a prefix, and a deep link first."""
    subprocess.run([cloud_python(), "-m", "venv", tmp_path / "venv"], check=True)
    python = str(tmp_path / "venv/bin/python")
    subprocess.run(
        [python, "-m", "pip", "install", "-q", "--no-compile", "-r", ROOT / "requirements.txt"],
        check=True,
    )
    with Server(streamlit_run("app.py", python), f"--server.baseUrlPath={CLOUD_PREFIX}") as cloud:
        app = visitor(cloud.url)
        frame = open_in_a_frame(app, "svd?A=3,0;4,5&steps=1")
        expect(frame.get_by_test_id("readout")).to_contain_text("σ₁ = 6.708", timeout=120_000)
        frame.get_by_role("button", name="Open in").click()
        frame.get_by_role("link", name="Eigenvectors of AᵀA").click()
        expect(frame.get_by_test_id("readout")).to_contain_text("Ax = (25, 20)")
        frame.get_by_role("button", name="Share").click()
        expect(frame.get_by_test_id("stCode")).to_have_text(f"{cloud.url}/eigen?A=25,20;20,25")
        app.page.keyboard.press("Escape")
        expect(frame.get_by_test_id("stCode")).to_be_hidden()
        frame.get_by_test_id("stTopNavSection").filter(has_text="Singular values").click()
        frame.get_by_test_id("stTopNavDropdownLink").filter(has_text="Pictures").click()
        expect(frame.locator("[data-complete=true]")).to_be_visible(timeout=60_000)
        file = {
            "name": "flat.png",
            "mimeType": "image/png",
            "buffer": encoded(np.full((9, 9), 7, np.uint8)),
        }
        frame.get_by_role("button", name="Upload").click()
        frame.locator("input[type=file]").set_input_files(file)
        expect(frame.get_by_test_id("stMain")).to_contain_text("This picture has rank 1")
        assert "Traceback" not in cloud.log()


def test_a_class_meets_inside_community_clouds_frames(visitor):
    with Server(None, f"--server.baseUrlPath={CLOUD_PREFIX}") as cloud:
        lecturer = visitor(cloud.url)
        screen = open_in_a_frame(lecturer, "lectures")
        screen.locator(".st-key-start-class-eigenvalues button").click()
        expect(screen.locator(".st-key-lobby")).to_contain_text(f"127.0.0.1:{cloud.port}/join")
        code = screen.locator(".st-key-room-code").inner_text().strip()
        phone = open_in_a_frame(visitor(cloud.url), f"join?room={code}")
        expect(screen.locator(".st-key-room-count")).to_have_text("1 here")

        # A reload of the outer page, which only the secret in the frame's storage survives.
        scene = f"eigen?A=4,1;2,3&predict=1&projector=1&lecture=eigenvalues&scene=2&room={code}"
        screen = open_in_a_frame(lecturer, scene)
        phone.get_by_text("No line", exact=True).click()
        phone.locator("[class*=-send-guess] button").click()
        expect(screen.locator(".st-key-guess-count")).to_contain_text("1")
        screen.locator(".st-key-next-scene button").click()
        expect(screen.locator(".st-key-bars b")).to_have_text(["0", "0", "1", "0"])
        screen.locator(".st-key-next-scene button").click()
        expect(phone.get_by_test_id("stMain")).to_contain_text(
            "“No line”. Wrong. The answer is “Two lines”."
        )
        assert "Traceback" not in cloud.log()


def test_a_drawing_survives_a_restart_of_the_server(visitor):
    with Server() as server:
        app = visitor(server.url).open("pca?standardize=1&lang=ko")
        app.page.mouse.click(*app.on_pad(0.2, 0.2))
        app.until(lambda: len(parse_cloud(app.address["points"])) == 6)
        app.drag(app.on_pad(0.8, 0.8), app.on_pad(0.7, 0.7), release=False)
        server.stop()
        app.page.wait_for_timeout(500)
        app.page.mouse.up()
        drawn = app.readout.text_content()
        assert "n = 7" in drawn
        server.start()
        app.until(lambda: len(parse_cloud(app.address["points"])) == 7, seconds=40)
        app.expect_address(standardize="1", lang="ko")
        expect(app.readout).to_have_text(drawn)
