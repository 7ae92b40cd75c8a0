"""A hundred students on one server. Run with `python -m benchmarks.lecture_hall`."""

import asyncio
import random
import time
from contextlib import AsyncExitStack

import numpy as np

from benchmarks.behaviour import PAGES, act, link_for
from benchmarks.files import photo
from benchmarks.memory import PeakMemory
from benchmarks.visitor import Visitor
from tests.harness import Server

STUDENTS, UPLOADERS, SECONDS = 100, 20, 90
PAUSE = (4, 8)
TAKING_TURNS, ROUNDS = 12, 12


async def warm_up(port):
    """Loads what a lecture would have: scikit-learn, SymPy and the default picture."""
    chance = random.Random(0)
    async with Visitor(port) as visitor:
        for page in PAGES:
            await visitor.open(page, link_for(page, chance))
        await visitor.open("applications", {"tab": "lora"})
        await visitor.open("eigen", {"A": "2,1,0;1,3,1;0,1,5"})


async def lone_visitors(port):
    """They pause as long as the students do, but take turns, so each has the server alone."""
    chance, waits = random.Random(0), []
    async with AsyncExitStack() as stack:
        visitors = [await stack.enter_async_context(Visitor(port)) for _ in range(TAKING_TURNS)]
        for visitor in visitors:
            await visitor.open("eigen", link_for("eigen", chance))
        for visitor in visitors * ROUNDS:
            await asyncio.sleep(chance.uniform(*PAUSE) / TAKING_TURNS)
            waits.append(await act(visitor, chance))
    return waits


async def student(port, number, picture, waits, uploads):
    chance, start = random.Random(number), time.monotonic()
    upload_at = chance.uniform(10, SECONDS - 30) if number < UPLOADERS else None
    await asyncio.sleep(chance.uniform(0, PAUSE[1]))  # scanning the QR code
    async with Visitor(port) as visitor:
        waits.append(await visitor.open("eigen", link_for("eigen", chance)))
        while time.monotonic() - start < SECONDS:
            await asyncio.sleep(chance.uniform(*PAUSE))
            if upload_at is not None and time.monotonic() - start > upload_at:
                await visitor.open("image", {})
                uploads.append(await visitor.upload(picture))
                if visitor.address.get("picture") != "upload":
                    visitor.errors.append("lost upload")
                upload_at = None
            else:
                waits.append(await act(visitor, chance))
        return visitor.errors


async def whole_class(port, picture):
    waits, uploads = [], []
    errors = await asyncio.gather(
        *(student(port, n, picture, waits, uploads) for n in range(STUDENTS))
    )
    return waits, uploads, [error for own in errors for error in own]


def quantiles(seconds):
    return np.percentile(seconds, [50, 95]) * 1000


def main():
    picture = photo(4000, 3000)
    with Server() as server:
        asyncio.run(warm_up(server.port))
        alone = quantiles(asyncio.run(lone_visitors(server.port)))
        with PeakMemory(server.process.pid) as memory:
            waits, uploads, errors = asyncio.run(whole_class(server.port, picture))
        errors += ["traceback in the log"] * server.log().count("Traceback")
    together = quantiles(waits)
    print(f"Alone: p50 {alone[0]:.0f} ms, p95 {alone[1]:.0f} ms")
    crowd = f"{STUDENTS} students, {len(waits)} actions"
    print(f"{crowd}: p50 {together[0]:.0f} ms, p95 {together[1]:.0f} ms")
    print(f"p95 against a lone visitor's: {together[1] / alone[1]:.1f}×")
    print(
        f"{len(uploads)} uploads: median {np.median(uploads):.1f} s, longest {max(uploads):.1f} s"
    )
    print(f"Memory: {memory.before:.0f} MB before, peak {memory.peak:.0f} MB")
    print(f"Processor: {memory.cores:.2f} cores on average")
    print(f"Errors and lost inputs: {len(errors)}", *errors[:5])


if __name__ == "__main__":
    main()
