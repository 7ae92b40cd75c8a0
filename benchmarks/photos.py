"""The picture page's bytes and memory, with the Cloud budget.

Run with `python -m benchmarks.photos`, or name some of: opening, noise, large, thirty, hundred.
"""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from io import BytesIO

from PIL import Image

from benchmarks.files import photo
from benchmarks.memory import MEGABYTE, PeakMemory
from benchmarks.visitor import Visitor
from linalg_core.reading.pictures import read_image
from linalg_ui.shell import budget
from tests.files import saved
from tests.harness import Server


async def arrive(stack, server, count):
    visitors = [await stack.enter_async_context(Visitor(server.port)) for _ in range(count)]
    await asyncio.gather(*(visitor.open("image", {}) for visitor in visitors))
    return visitors


async def opening(stack, server):
    visitors = await arrive(stack, server, 100)
    return f"at most {max(visitor.bytes_received for visitor in visitors):,} bytes each"


async def noise(stack, server):
    visitors, opened = await arrive(stack, server, 9), []
    for level, visitor in enumerate(visitors):
        visitor.bytes_received = 0
        await visitor.open("image", {"noise": str(10 * level)})
        opened.append(visitor.bytes_received)
        await visitor.drag("k", 400)
        visitor.bytes_received = 0
    seconds = [await visitor.drag("k", k) for k in (30, 300) for visitor in visitors]
    moved = sum(visitor.bytes_received for visitor in visitors) // len(seconds)
    return f"opens in {max(opened):,} bytes; a move takes {moved:,} bytes, {max(seconds):.2f} s"


def uploads(count, data, name="photo"):
    async def row(stack, server):
        *visitors, bystander = await arrive(stack, server, count + 1)
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(count))
        everyone = asyncio.gather(*(visitor.upload(data, name) for visitor in visitors))
        await asyncio.sleep(2)
        waited = await bystander.open("image", {"picture": "flower"})
        longest = max(await everyone)
        served = sum(visitor.picture["isOwn"] and not visitor.errors for visitor in visitors)
        refusals = {error for visitor in visitors for error in visitor.errors}
        return (
            f"{served} of {count} served in {longest:.1f} s from {len(data):,} bytes each; "
            f"a built-in picture meanwhile took {waited:.1f} s {' '.join(refusals)}"
        )

    return row


def enlarged(size, kind, **options):
    small = Image.open(BytesIO(photo(1600, 1200)))
    return saved(small.resize(size, Image.Resampling.NEAREST), kind, **options)


def large_files():
    """Each is sent as it is, as by a browser that cannot shrink it."""
    yield "200 MP progressive JPEG", uploads(1, enlarged((16320, 12240), "JPEG", progressive=True))
    yield "25 MP WebP", uploads(1, enlarged((5760, 4320), "WEBP", method=0))
    # In tiles, as a phone writes it.
    quickly = {"enc_params": {"preset": "ultrafast"}, "tile_size": 512}
    yield "48 MP HEIC", uploads(1, enlarged((8000, 6000), "HEIF", **quickly))


def rows(names):
    if "opening" in names:
        yield "100 open the page", opening
    if "noise" in names:
        yield "Nine noise levels", noise
    if "large" in names:
        yield from large_files()
    if "thirty" in names:
        yield "Thirty 12 MP photos, unshrunk", uploads(30, photo(4000, 3000))
    if "hundred" in names:
        # What shrink.js sends; tests/browser/test_photos.py holds it to that.
        shrunk = saved(Image.fromarray(read_image(photo(4000, 3000))), "JPEG", quality=95)
        yield "A hundred 12 MP photos", uploads(100, shrunk, "shrunk-from-3000x4000.jpeg")


async def measure(row, server):
    async with AsyncExitStack() as stack:
        return await row(stack, server)


def main():
    os.environ[budget.VARIABLE] = str(budget.DEFAULT_MEGABYTES)
    for title, row in rows(sys.argv[1:] or ("opening", "noise", "large", "thirty", "hundred")):
        with Server() as server, PeakMemory(server.process.pid) as memory:
            outcome = asyncio.run(measure(row, server))
        peak = memory.peak * MEGABYTE / budget.MEGABYTE
        print(f"{title}: peak {peak:.0f} MB; {outcome}", flush=True)


if __name__ == "__main__":
    main()
