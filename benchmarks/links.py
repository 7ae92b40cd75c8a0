"""How fast links open, beside an ordinary page. Run with `python -m benchmarks.links`."""

import asyncio
import random
import time
from statistics import median

from benchmarks.behaviour import PAGES, link_for
from benchmarks.visitor import Visitor
from tests.harness import Server, baseline_server

AT_ONCE = 8
EACH = 25
TURNS = 3


async def links_per_second(port, page, linked_like):
    """Every link is a new visitor's, with its own input."""
    chance = random.Random(0)

    async def open_links(count):
        for _ in range(count):
            async with Visitor(port) as visitor:
                await visitor.open(page, link_for(linked_like, chance))
                assert not visitor.errors, visitor.errors

    await open_links(3)
    start = time.perf_counter()
    await asyncio.gather(*(open_links(EACH) for _ in range(AT_ONCE)))
    return AT_ONCE * EACH / (time.perf_counter() - start)


def main():
    # A shared machine's speed drifts, so /eigen and the baseline take turns.
    with baseline_server("ordinary_page") as ordinary, Server() as server:
        turns = [
            [
                asyncio.run(links_per_second(*target, "eigen"))
                for target in ((ordinary.port, ""), (server.port, "eigen"))
            ]
            for _ in range(TURNS)
        ]
        baseline, eigen = map(median, zip(*turns, strict=True))
        print(f"{'baseline':16}{baseline:6.1f} links a second")
        for page in [*PAGES, ""]:
            rate = (
                eigen if page == "eigen" else asyncio.run(links_per_second(server.port, page, page))
            )
            print(f"/{page:15}{rate:6.1f}  {rate / baseline:4.1f}×", flush=True)


if __name__ == "__main__":
    main()
