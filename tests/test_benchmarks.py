import asyncio
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.behaviour import PAGES, act, link_for
from benchmarks.files import photo
from benchmarks.visitor import Visitor
from tests.harness import ROOT, Server

pytestmark = pytest.mark.release


def test_the_benchmarks_import():
    modules = [f"benchmarks.{path.stem}" for path in (ROOT / "benchmarks").glob("*.py")]
    subprocess.run([sys.executable, "-c", f"import {', '.join(modules)}"], cwd=ROOT, check=True)


def test_a_simulated_student_is_heard_on_every_page():
    async def study(port):
        chance = random.Random(0)
        async with Visitor(port) as visitor:
            for page in PAGES:
                await visitor.open(page, link_for(page, chance))
                await act(visitor, chance, [page])
            await visitor.open("image", {})
            await visitor.upload(photo(80, 60))
            return visitor

    # After a browser test, Playwright's event loop is running in this thread.
    with Server() as server, ThreadPoolExecutor() as threads:
        visitor = threads.submit(asyncio.run, study(server.port)).result()
    assert (visitor.errors, visitor.address["picture"]) == ([], "upload")
