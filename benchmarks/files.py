"""Large and swelling files. Run with `python -m benchmarks.files` (the caps need Linux)."""

import subprocess
import sys
import tempfile
import time
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.memory import PeakMemory
from linalg_core.applications.samples import PICTURES
from tests.browser.driver import App
from tests.files import SWELLING_WORKBOOKS, png_claiming, with_parts
from tests.harness import Server, chromium

# Reads standard input with 300 MB more address space than it has after its imports, and 10 s.
CAPPED = """
import resource, sys, time, psutil, linalg_core
data = sys.stdin.buffer.read()
linalg_core.read_table(b"a,b\\n1,2")
cap = psutil.Process().memory_info().vms + 300 * 2**20
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
start = time.perf_counter()
try:
    getattr(linalg_core, sys.argv[1])(data)
except linalg_core.InputError as error:
    print(f"{time.perf_counter() - start:.2f} s: {error}")
"""


def photo(width, height, **options):
    """With grain, so that it is as hard to compress as a camera's."""
    grain = np.random.default_rng(0).integers(0, 12, (height, width, 1), dtype=np.uint8)
    scene = np.array(Image.fromarray(PICTURES["temple"]()).resize((width, height)))
    file, exif = BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(scene.clip(0, 243) + grain).save(file, "JPEG", quality=90, exif=exif, **options)
    return file.getvalue()


def table(rows, columns=20, digits=4):
    file, header = BytesIO(), ",".join(f"c{index}" for index in range(columns))
    values = np.random.default_rng(0).normal(50, 10, (rows, columns))
    np.savetxt(file, values, f"%.{digits}f", ",", header=header, comments="")
    return file.getvalue()


def upload_cost(browser, link, warm_up, data, sign):
    """Seconds and added megabytes for one upload, on a fresh server that has seen a small one."""
    with Server() as server, tempfile.TemporaryDirectory() as folder:
        app = App(browser, server.url).open(link)

        def send(content):
            app.click("Upload")
            file = Path(folder, str(len(content)))  # Playwright is slow to pass bytes
            file.write_bytes(content)
            app.page.locator("input[type=file]").set_input_files(file)

        send(warm_up)
        app.expect_text("Only you can see your file")
        app.settle()
        with PeakMemory(server.process.pid) as memory:
            start = time.perf_counter()
            send(data)
            app.main.get_by_text(sign).first.wait_for(timeout=120_000)
            seconds = time.perf_counter() - start
            app.settle()
        app.context.close()
        return seconds, memory.added


def refusals():
    cases = {f"xlsx, {name}": ("read_table", make()) for name, make in SWELLING_WORKBOOKS.items()}
    cases |= {
        "xlsx of 400 MB unpacked": ("read_table", with_parts(sheet=b" " * 400 * 2**20)),
        "CSV of 20 million rows": ("read_table", b"1\n" * 20_000_000),
        "CSV of 20 million cells": ("read_table", (b"1," * 999 + b"1\n") * 20_000),
        "CSV of one line": ("read_table", b"1," * 20_000_000),
        "PNG of 3,600 megapixels": ("read_image", png_claiming(60_000)),
    }
    for name, (reader, data) in cases.items():
        done = subprocess.run(
            [sys.executable, "-c", CAPPED, reader], input=data, capture_output=True
        )
        print(f"  {name}: {done.stdout.decode().strip() or f'NOT REFUSED ({done.returncode})'}")


def main():
    with chromium() as browser:
        for kind, options in (("baseline", {}), ("progressive", {"progressive": True})):
            data = photo(8000, 6000, **options)
            seconds, added = upload_cost(browser, "image", photo(80, 60), data, "of the 768 terms")
            size = len(data) / 2**20
            print(f"48-megapixel {kind} JPEG ({size:.0f} MB): {seconds:.1f} s, +{added:.0f} MB")
        small, large = (
            upload_cost(browser, "pca", table(30), table(rows), f"of the {rows:,} rows")
            for rows in (10_000, 100_000)
        )
    for rows, (seconds, added) in (("10,000", small), ("100,000", large)):
        print(f"PCA of {rows}×20: {seconds:.1f} s, +{added:.0f} MB")
    print(f"Growth: time {large[0] / small[0]:.1f}×, memory {large[1] / small[1]:.1f}×")
    print("Refusals under a cap of 300 MB and 10 s:")
    refusals()


if __name__ == "__main__":
    main()
