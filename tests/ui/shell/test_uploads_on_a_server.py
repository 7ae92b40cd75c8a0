"""Uploads on a real server, where Streamlit has its own hold on them."""

import time

from PIL import Image

from benchmarks.crowds import Uploader
from benchmarks.files import table
from linalg_ui.shell import budget
from tests.event_loop import awaited
from tests.files import saved
from tests.harness import Server, streamlit_run

# The app, which leaves a file behind for each part of an upload that is freed.
WATCHED = """
import weakref
from pathlib import Path
from linalg_ui.shell.address import visit
from linalg_ui.app.run import run
from linalg_ui.widgets.tables.upload import SHELF

run()
if file := visit().site.scratch[SHELF].good:
    kept = visit().pages["pca"].results
    results = {"selection": kept["file"][1]["selection"][1], "result": kept["input"][1]["pca"][1]}
    parts = {"file": file, "table": file.table, **results}
    for name in ("file", "table", "selection", "result"):
        weakref.finalize(parts[name], Path(__file__).with_name(f"{name}.freed").touch)
    del file, kept, results, parts
"""


def upload(server, *files, page="pca"):
    async def visit():
        async with Uploader(server.port) as visitor:
            await visitor.prepare(page)
            for data in files:
                await visitor.upload(data)
            return visitor

    return awaited(visit())


def test_a_file_that_could_never_fit_is_told_so(monkeypatch):
    monkeypatch.setenv(budget.VARIABLE, "100")
    with Server() as server:
        (error,) = upload(server, b"1,2\n" * 50_000).errors
        assert "table needs more memory than this server can spare" in error
        (error,) = upload(server, saved(Image.new("L", (99, 99)), "PNG"), page="image").errors
        assert "picture is too large for this server" in error
        assert upload(server, table(30)).is_served


def test_a_table_is_freed_after_its_visitor_though_nobody_else_comes(tmp_path):
    """Through `drop_downloads`, `drop_unused_downloads` and `session_eraser`."""
    (tmp_path / "app.py").write_text(WATCHED)
    command = streamlit_run(tmp_path / "app.py")
    with Server(command, "--server.disconnectedSessionTTL=1") as server:
        assert upload(server, table(30)).is_served
        give_up = time.monotonic() + 25
        while len(list(tmp_path.rglob("*.freed"))) < 4 and time.monotonic() < give_up:
            time.sleep(0.2)
    freed = {path.stem for path in tmp_path.rglob("*.freed")}
    assert freed == {"file", "table", "selection", "result"}
