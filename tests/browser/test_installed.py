import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from tests.harness import ROOT, Server


@pytest.mark.release
def test_the_wheel_runs_outside_the_checkout(visitor, tmp_path):
    def run(*arguments):
        subprocess.run(
            [sys.executable, "-m", *map(str, arguments)], check=True, capture_output=True
        )

    run("build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert top_level == {"linalg_core", "linalg_ui"}
    site = tmp_path / "site"
    run("pip", "install", "--no-deps", "--no-index", "--target", site, wheel)
    command = ["env", f"PYTHONPATH={site}", str(site / "bin" / "linalg-explorer")]
    with Server(command, cwd=tmp_path) as installed:
        app = visitor(installed.url).open("svd?A=3,0;4,5")
        expect(app.readout.locator("span").first).to_have_css("color", "rgb(0, 119, 90)")
        expect(app.readout).to_contain_text("σ₁ = 6.708")
