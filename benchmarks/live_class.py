"""A live class on one server. Run with `python -m benchmarks.live_class`."""

import asyncio
import time
from contextlib import AsyncExitStack

import numpy as np
import psutil

from benchmarks.classmates import Classmate
from benchmarks.memory import PeakMemory
from linalg_ui.classroom.lectures.ready import ready_lecture
from linalg_ui.text import literal
from tests.harness import Server

SIZES = (1, 100, 300)
LECTURE, QUESTIONS = "eigenvalues", 3
# In seconds: everyone guesses within the first, and has long had their turn after the second.
GUESSING, PATIENCE = 10, 60
SETTLING, IDLING = 5, 15


async def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        await asyncio.sleep(0.05)


async def change_scene(lecturer, phones, question):
    """Seconds from the click to each phone."""
    while question not in lecturer.headings:
        clicked = time.monotonic()
        await lecturer.press("-begin-about" if lecturer.page == "lectures" else "-next-about")
        await asyncio.sleep(0.3)
    await until(lambda: all(question in phone.headings for phone in phones))
    await asyncio.sleep(1)
    return [phone.headings.get(question, np.inf) - clicked for phone in phones]


async def gather_guesses(lecturer, phones):
    """Seconds from the nth guess until the projector counts n."""

    async def guess(phone):
        await asyncio.sleep(phone.chance.uniform(0, GUESSING))
        boxes, sent = await phone.prepare_guess(), time.monotonic()
        await phone.press("send-guess", *boxes)
        return sent

    lecturer.counts = [(0, 0)]
    sent = sorted(await asyncio.gather(*map(guess, phones)))
    await until(lambda: lecturer.counts[-1][1] == len(phones))
    return [
        next((shown for shown, count in lecturer.counts if count >= n), np.inf) - at
        for n, at in enumerate(sent, 1)
    ]


async def idle_cores(process):
    """What the server spends on phones that wait for the next question."""
    await asyncio.sleep(SETTLING)
    process.cpu_percent()
    await asyncio.sleep(IDLING)
    return process.cpu_percent() / 100


async def run_class(server, size):
    port = server.port
    scenes = [scene for scene in ready_lecture(LECTURE).scenes if "predict" in scene.link]
    changes, guesses, process = [], [], psutil.Process(server.process.pid)
    async with AsyncExitStack() as room:
        lecturer = await room.enter_async_context(Classmate(port, 0).attending("lectures", {}))
        await lecturer.press(f"start-class-{LECTURE}")
        code, phones = lecturer.address["room"], []
        for number in range(1, size + 1):
            joining = Classmate(port, number).attending("join", {"room": code})
            phones.append(await room.enter_async_context(joining))
        before = sum(process.cpu_times()[:2])
        for scene in scenes[:QUESTIONS]:
            changes += await change_scene(lecturer, phones, literal(scene.question))
            guesses += await gather_guesses(lecturer, phones)
        work = (sum(process.cpu_times()[:2]) - before) / QUESTIONS
        idle = await idle_cores(process)
    errors = [error for each in (lecturer, *phones) for error in each.errors]
    return changes, guesses, work, idle, errors


def main():
    alone = None
    for size in SIZES:
        with Server() as server, PeakMemory(server.process.pid) as memory:
            changes, guesses, work, idle, errors = asyncio.run(run_class(server, size))
            errors += ["traceback in the log"] * server.log().count("Traceback")
        waits = np.percentile([changes, guesses], 95, axis=1, method="higher")
        alone = waits if alone is None else alone
        (scene, guess), (scene_ratio, guess_ratio) = waits, waits / alone
        print(
            f"{size} phones, p95: scene {scene:.2f} s ({scene_ratio:.1f}×),"
            f" guess {guess:.2f} s ({guess_ratio:.1f}×), slowest guess {max(guesses):.2f} s;"
            f" {np.isinf(guesses).sum()} lost, {len(errors)} errors, peak {memory.peak:.0f} MB;"
            f" {work:.1f} core-seconds a question, idle {idle:.3f} cores",
            *errors[:3],
            flush=True,
        )


if __name__ == "__main__":
    main()
