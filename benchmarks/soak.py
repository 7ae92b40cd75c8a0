"""Six minutes of visitors coming and going. Run with `python -m benchmarks.soak`."""

import asyncio
import random
import time

from benchmarks.behaviour import act
from benchmarks.files import photo
from benchmarks.lecture_hall import warm_up
from benchmarks.memory import PeakMemory
from benchmarks.visitor import Visitor
from tests.harness import Server

MINUTES, AT_ONCE, UPLOAD_EVERY = 6, 8, 25


async def come_and_go(port, picture, end, visits):
    while time.monotonic() < end:
        visits.append(errors := [])
        chance, uploads = random.Random(len(visits)), len(visits) % UPLOAD_EVERY == 0
        async with Visitor(port) as visitor:
            if uploads:
                await visitor.open("image", {})
                await visitor.upload(picture)
            for _ in range(5):
                await act(visitor, chance)
                await asyncio.sleep(1)
            errors += visitor.errors


async def soak(server):
    await warm_up(server.port)
    picture, visits, end = photo(4000, 3000), [], time.monotonic() + 60 * MINUTES
    crowd = asyncio.gather(
        *(come_and_go(server.port, picture, end, visits) for _ in range(AT_ONCE))
    )
    for minute in range(1, MINUTES + 1):
        with PeakMemory(server.process.pid) as memory:
            await asyncio.sleep(60)
        print(f"Minute {minute:2}: {len(visits):4} visits, peak {memory.peak:.0f} MB", flush=True)
    await crowd
    print(f"Errors and lost inputs: {sum(map(len, visits))}")


if __name__ == "__main__":
    with Server() as running:
        asyncio.run(soak(running))
