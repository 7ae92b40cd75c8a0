import random
import subprocess
import sys

import pytest

from benchmarks.behaviour import PAGES, act, link_for
from benchmarks.files import photo
from benchmarks.visitor import Visitor
from tests.event_loop import awaited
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

    with Server() as server:
        visitor = awaited(study(server.port))
    assert (visitor.errors, visitor.address["picture"]) == ([], "upload")
