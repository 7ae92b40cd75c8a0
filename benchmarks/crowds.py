"""Large files and many visitors at once, under Community Cloud's budget and plain `streamlit run`.

Run with `python -m benchmarks.crowds`, or name some of its rows, as in `... crowds wide five`.
"""

import asyncio
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AsyncExitStack
from io import BytesIO
from itertools import product

from PIL import Image
from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks import visitor as protocol
from benchmarks.behaviour import act
from benchmarks.files import photo, table
from benchmarks.memory import PeakMemory
from benchmarks.visitor import Visitor
from linalg_core.applications.samples import PICTURES
from linalg_core.reading.pictures import read_image
from linalg_ui.shell import budget
from tests.files import saved
from tests.harness import Server

VIEWS = {
    "pca": [{}, {"tab": "sklearn"}, {"tab": "sklearn", "k": "3"}, {"view": "biplot", "code": "1"}],
    "svd": [{}, {"tab": "approximation"}, {"tab": "layers"}],
    "least_squares": [{}, {"accuracy": "1"}, {"accuracy": "1", "code": "1"}],
    "ratings": [{}],
}


class Uploader(Visitor):
    """Also opens the popover for tables, presses buttons, and knows whether its file is shown."""

    def __init__(self, port):
        super().__init__(port)
        self._buttons, self._popovers = {}, []

    @property
    def is_served(self):
        return "upload" in self.address.values() and not self.errors

    async def prepare(self, page):
        await self.open(page, {})
        if page != "image":
            popover = next(name for name in self._popovers if name.endswith(f"{page}-table"))
            await self._run(WidgetState(id=popover, bool_value=True))

    async def press(self, key):
        return await self._run(WidgetState(id=self._buttons[key], trigger_value=True))

    async def _receive(self):
        reply = await super()._receive()
        if popover := reply.delta.add_block.popover.id:
            self._popovers.append(popover)
        if button := reply.delta.new_element.button.id:
            self._buttons[button.split("-", 2)[-1]] = button
        return reply


async def arrive(stack, port, page, count):
    visitors = [await stack.enter_async_context(Uploader(port)) for _ in range(count)]
    await asyncio.gather(*(visitor.prepare(page) for visitor in visitors))
    return visitors


async def opening(stack, port):
    """On slow lines, so that all of them are being sent their layers at once."""
    visitors = [await stack.enter_async_context(Visitor(port)) for _ in range(400)]
    for visitor in visitors:
        visitor.bytes_a_second = 200_000
    await asyncio.gather(*(visitor.open("image", {}) for visitor in visitors))
    first = max(visitor.bytes_received for visitor in visitors)
    await asyncio.gather(*(visitor.drag("k", 400) for visitor in visitors))
    errors = sum(len(visitor.errors) for visitor in visitors)
    return f"at most {first:,} bytes each to open it; {errors} errors"


async def after_much_use(stack, port):
    """Every page, picture and library, and a class. Once they have expired, the largest tables."""
    chance = random.Random(0)

    async def wander(visitor):
        for _ in range(20):
            await act(visitor, chance)

    async with AsyncExitStack() as earlier:
        first, *others = await arrive(earlier, port, "image", 100)
        await first.open("applications", {"tab": "lora"})
        await first.open("eigen", {"A": "1,2,3;4,5,7;1,1,0", "steps": "1"})
        for picture, noise in product(PICTURES, range(0, 50, 10)):
            await first.open("image", {"picture": picture, "noise": str(noise)})
        await asyncio.gather(*(visitor.upload(photo(4000, 3000)) for visitor in others[:5]))
        await asyncio.gather(*map(wander, others))
    await asyncio.sleep(140)
    (visitor,) = await arrive(stack, port, "pca", 1)
    await visitor.upload(table(200_000, 25))
    refusal = visitor.errors[0].split('"')[1]
    return f"200,000×25: {refusal}\n    {await through_every_page(stack, port)}"


async def noise(stack, port):
    visitors = await arrive(stack, port, "image", 9)
    for level, visitor in enumerate(visitors):
        await visitor.open("image", {"noise": str(10 * level)})
        await visitor.drag("k", 400)
        visitor.bytes_received = 0
    seconds = [await visitor.drag("k", k) for k in (30, 300) for visitor in visitors]
    moved = sum(visitor.bytes_received for visitor in visitors) // len(seconds)
    return f"a move takes {moved:,} bytes and at most {max(seconds):.2f} s"


async def through_every_page(stack, port):
    (visitor,) = await arrive(stack, port, "pca", 1)
    seconds = {"upload and pca": await visitor.upload(table(2_500, 1_000))}
    seconds["scores.csv"] = await visitor.press("make-scores.csv")
    for page, views in VIEWS.items():
        for view in views:
            name = " ".join([page, *(f"{key}={value}" for key, value in view.items())])
            seconds[name] = await visitor.open(page, {"data": "upload", **view})
    times = "".join(f"\n    {name}: {taken:.1f} s" for name, taken in seconds.items())
    refusals = sum("no room" in error or "memory" in error for error in visitor.errors)
    return f"{refusals} refusals for lack of room{times}"


def at_once(count, page, make, name="a"):
    async def scene(stack, port):
        data = make()
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(count))
        *visitors, bystander = await arrive(stack, port, page, count + 1)
        everyone = asyncio.gather(*(visitor.upload(data, name) for visitor in visitors))
        await asyncio.sleep(2)
        waited = await bystander.open("image", {"picture": "flower"})
        longest = max(await everyone)
        served = sum(visitor.is_served for visitor in visitors)
        told = {error.split('"')[1] for visitor in visitors for error in visitor.errors}
        return (
            f"{served} of {count} served in {longest:.0f} s from {len(data) / 10**6:.1f} MB each; "
            f"a built-in picture meanwhile took {waited:.1f} s. {' '.join(told)}"
        )

    return scene


def one_picture(size, kind, **options):
    """Sent as it is, as by a browser that cannot shrink it."""

    def make():
        small = Image.open(BytesIO(photo(1600, 1200)))
        return saved(small.resize(size, Image.Resampling.NEAREST), kind, **options)

    return at_once(1, "image", make)


def shrunk_photo():
    """What shrink.js sends; tests/browser/test_photos.py holds it to that."""
    return saved(Image.fromarray(read_image(photo(4000, 3000))), "JPEG", quality=95)


ROWS = {
    "used": ("2,500×1,000 on a much-used server", after_much_use),
    "hundred": (
        "A hundred 12 MP photos, shrunk by their browsers",
        at_once(100, "image", shrunk_photo, "shrunk-from-3000x4000.jpeg"),
    ),
    "thirty": ("Thirty 12 MP photos, unshrunk", at_once(30, "image", lambda: photo(4000, 3000))),
    "wide": ("2,500×1,000 through every page", through_every_page),
    "five": ("Five visitors with 100,000×25", at_once(5, "pca", lambda: table(100_000, 25))),
    "heic": (
        "48 MP HEIC, in tiles as a phone writes it",
        one_picture((8000, 6000), "HEIF", enc_params={"preset": "ultrafast"}, tile_size=512),
    ),
    "jpeg": ("200 MP progressive JPEG", one_picture((16320, 12240), "JPEG", progressive=True)),
    "webp": ("25 MP WebP", one_picture((5760, 4320), "WEBP", method=0)),
    "opening": ("400 open the picture page, and slide to rank 400", opening),
    "noise": ("Nine noise levels", noise),
}


def measured(name):
    title, scene = ROWS[name]
    protocol.PATIENCE = 900  # the last of a hundred waits for all the others

    async def play(port):
        async with AsyncExitStack() as stack:
            return await scene(stack, port)

    with Server() as server, PeakMemory(server.process.pid) as memory:
        outcome = asyncio.run(play(server.port))
        assert "Traceback" not in server.log(), server.log()
    return f"{title}: peak {memory.peak:.0f} of {budget.DEFAULT_MEGABYTES} MB; {outcome}"


def main():
    os.environ[budget.VARIABLE] = str(budget.DEFAULT_MEGABYTES)
    # Each row has its own server, whose queue keeps one core busy. The longest rows start first.
    with ProcessPoolExecutor(2) as pool:
        for line in pool.map(measured, sys.argv[1:] or ROWS):
            print(line, flush=True)


if __name__ == "__main__":
    main()
