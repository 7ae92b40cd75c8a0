"""How fast links open, beside an ordinary page. Run with `python -m benchmarks.links`."""

import asyncio
import random
import time
from statistics import median

from benchmarks.behaviour import PAGES, link_for
from benchmarks.visitor import Visitor
from tests.harness import Server, baseline_server, streamlit_run

AT_ONCE = 8
EACH = 15
TURNS = 5


async def links_per_second(port, page, linked_like):
    """Every link is a new visitor's, with its own input unless `linked_like` is empty."""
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


async def gestures_per_second(port, name):
    """On /eigen, where moving x changes only the pad and moving a column changes everything."""

    async def drag(chance):
        async with Visitor(port) as visitor:
            await visitor.open("eigen", link_for("eigen", chance))
            for _ in range(EACH):
                await visitor.drag(name, [chance.randint(1, 999) / 100, 1])
            assert not visitor.errors, visitor.errors

    start = time.perf_counter()
    await asyncio.gather(*(drag(random.Random(seed)) for seed in range(AT_ONCE)))
    return AT_ONCE * EACH / (time.perf_counter() - start)


def main():
    # From the project's root, the ordinary page gets the project's config.toml.
    configured = Server(streamlit_run("benchmarks/baselines/ordinary_page.py"))
    with baseline_server("ordinary_page") as ordinary, configured, Server() as server:
        # A shared machine's speed drifts, so /eigen and the baselines take turns.
        targets = ((ordinary.port, ""), (configured.port, ""), (server.port, "eigen"))
        turns = [
            [asyncio.run(links_per_second(*target, "eigen")) for target in targets]
            for _ in range(TURNS)
        ]
        default, tuned, eigen = map(median, zip(*turns, strict=True))
        print(f"Ordinary page: {default:.1f} links a second, and {tuned:.1f} with our settings")
        for page in [*PAGES, ""]:
            rate = (
                eigen if page == "eigen" else asyncio.run(links_per_second(server.port, page, page))
            )
            print(f"/{page:15}{rate:6.1f} {rate / default:4.1f}× {rate / tuned:4.1f}×", flush=True)
        alike = asyncio.run(links_per_second(server.port, "eigen", ""))
        print(f"/eigen, one example: {alike:.1f} {alike / default:.1f}× {alike / tuned:.1f}×")
        pad, whole = (asyncio.run(gestures_per_second(server.port, x)) for x in ("x", "column1"))
        print(f"Gestures a second: x {pad:.0f}, a column {whole:.0f}: {pad / whole:.1f}×")


if __name__ == "__main__":
    main()
