"""Large tables and many uploads at once, under Community Cloud's budget and plain `streamlit run`.

Run with `python -m benchmarks.crowds`, or name some of its rows, as in `... crowds wide five`.
"""

import asyncio
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from streamlit.proto.WidgetStates_pb2 import WidgetState
from threadpoolctl import threadpool_limits

from benchmarks import visitor as protocol
from benchmarks.files import photo, table
from benchmarks.memory import PeakMemory
from benchmarks.visitor import Visitor
from linalg_core import least_squares, pca, read_table, svd
from linalg_core.curve_fit import regression_system
from linalg_core.tables.export import to_csv
from linalg_ui.shell.budget import DEFAULT_MEGABYTES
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


async def through_every_page(port, data):
    async with Uploader(port) as visitor:
        await visitor.prepare("pca")
        seconds = {"upload and pca": await visitor.upload(data)}
        seconds["scores.csv"] = await visitor.press("make-scores.csv")
        for page, views in VIEWS.items():
            for view in views:
                name = " ".join([page, *(f"{key}={value}" for key, value in view.items())])
                seconds[name] = await visitor.open(page, {"data": "upload", **view})
    times = "".join(f"\n    {name}: {taken:.1f} s" for name, taken in seconds.items())
    refusals = sum("no room" in error for error in visitor.errors)
    return f"{refusals} refusals for lack of room{times}"


async def at_once(port, page, data, count):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(count))
    async with AsyncExitStack() as stack:
        visitors = [await stack.enter_async_context(Uploader(port)) for _ in range(count)]
        for visitor in visitors:
            await visitor.prepare(page)
        seconds = await asyncio.gather(*(visitor.upload(data) for visitor in visitors))
    served = sum(visitor.is_served for visitor in visitors)
    told = sum(any("no room" in error for error in visitor.errors) for visitor in visitors)
    return f"{served} served, {told} told that there is no room, longest wait {max(seconds):.0f} s"


def in_the_core(data):
    def timed(name, work):
        start = time.perf_counter()
        with threadpool_limits(1):  # as on the server
            result = work()
        print(f"    linalg_core, {name}: {time.perf_counter() - start:.1f} s")
        return result

    values = timed("read_table", lambda: read_table(data).to_numpy())
    scores = timed("pca", lambda: pca(values).scores)
    timed("scores.csv", lambda: to_csv([], [range(len(scores))], scores))
    timed("svd", lambda: svd(values))
    timed("least_squares", lambda: least_squares(*regression_system(values)))


def row(title, scene, *arguments):
    with Server() as server, PeakMemory(server.process.pid) as memory:
        outcome = asyncio.run(scene(server.port, *arguments))
        assert "Traceback" not in server.log(), server.log()
    print(f"{title}: peak {memory.peak:.0f} of {DEFAULT_MEGABYTES} MB; {outcome}", flush=True)


def alone(rows, columns):
    data = table(rows, columns)
    row(f"{rows:,}×{columns:,} through every page", through_every_page, data)
    in_the_core(data)


def tables(count, digits=4):
    data = table(200_000, 25, digits)
    title = f"{count} visitors with 200,000×25 ({len(data) / 10**6:.0f} MB)"
    row(title, at_once, "pca", data, count)


def photos(count):
    data = photo(4000, 3000).ljust(5 * 10**6, b"\0")
    row(f"{count} photos of 12 megapixels and 5 MB, not shrunk", at_once, "image", data, count)


ROWS = {
    "wide": lambda: alone(5_000, 1_000),
    "long": lambda: alone(200_000, 25),
    "two": lambda: tables(2),
    "five": lambda: tables(5),
    "twenty": lambda: tables(20, digits=6),
    "photos": lambda: photos(100),
}

if __name__ == "__main__":
    protocol.PATIENCE = 900  # the last of a hundred waits for all the others
    for name in sys.argv[1:] or ROWS:
        ROWS[name]()
