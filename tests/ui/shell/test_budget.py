"""The memory budget: who is let in, who waits and who is told that there is no room."""

import asyncio
from contextlib import nullcontext

import pytest
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartParser
from starlette.requests import ClientDisconnect

from linalg_core import InputError
from linalg_core.tables.cost import text_cost
from linalg_ui.shell import arrivals, budget, internals, memory, turns
from linalg_ui.shell.arrivals import Arrival, Door
from linalg_ui.shell.budget import MEGABYTE
from linalg_ui.widgets.results import Results
from tests.event_loop import awaited
from tests.ui.headless import run_page


@pytest.fixture
def room(monkeypatch):
    """Sets how many megabytes are free."""
    monkeypatch.setattr(budget, "resident", lambda: 0)
    monkeypatch.setattr(budget, "_VISITOR", 0)  # those of earlier tests come and go
    monkeypatch.setattr(arrivals, "_LOOK_SECONDS", 0)

    def leave(megabytes):
        monkeypatch.delenv(budget.VARIABLE, raising=False)
        kept = (budget.total() - budget.room()) // MEGABYTE
        monkeypatch.setenv(budget.VARIABLE, str(kept + megabytes))

    return leave


def take_turn(megabytes):
    return turns.turn(megabytes * MEGABYTE, budget.fits, nullcontext)


def test_the_budget_is_that_of_community_cloud_unless_it_is_set(monkeypatch):
    monkeypatch.delenv(budget.VARIABLE, raising=False)
    assert budget.total() == 690 * MEGABYTE
    monkeypatch.setenv(budget.VARIABLE, "4000")
    assert budget.total() == 4000 * MEGABYTE


def test_work_without_room_is_refused_and_holds_up_nobody(room):
    room(100)
    with pytest.raises(InputError, match="no room"), take_turn(101):
        pytest.fail("it was let in")
    with take_turn(70):
        assert budget.room() == 30 * MEGABYTE
    assert budget.room() == 100 * MEGABYTE
    assert turns.is_idle()


def test_a_full_server_still_does_ordinary_work(room):
    room(-10)
    assert not run_page("pca", data="iris").error
    assert budget.fits(300_000)


def test_room_is_made_from_the_pages_that_are_not_shown(room, monkeypatch):
    visit = run_page("pca").session_state["visit"]
    for page in ("pca", "svd"):
        Results(visit.state_of(page), 1).get("result", lambda: "kept")
    room(0)
    monkeypatch.setattr(memory.internals, "is_connected", lambda session: True)
    assert not memory.make_room(50 * MEGABYTE)
    assert Results(visit.pages["pca"], 1).get("result", lambda: "again") == "kept"
    assert Results(visit.pages["svd"], 1).get("result", lambda: "again") == "again"


def test_a_hundred_photos_all_come_in_a_few_at_a_time(room):
    room(200)
    door, unread, most = Door(lambda: 0, budget.fits), [], []
    data = bytes(5 * MEGABYTE)

    async def send():
        async with door.admission(len(data)) as is_admitted:
            await asyncio.sleep(0)
            unread.append(Arrival("photo", data))
        most.append(len(unread))
        for _ in range(10):
            await asyncio.sleep(0)
        unread.pop()
        return is_admitted

    async def everyone():
        return await asyncio.gather(*(send() for _ in range(100)))

    with take_turn(0):
        assert all(awaited(everyone()))
    assert 1 < max(most) <= 6


@pytest.mark.parametrize(("free", "is_let_in"), [(200, True), (60, False)])
def test_an_abandoned_file_is_not_waited_for(room, free, is_let_in):
    room(free)

    async def send():
        async with Door(lambda: 50 * MEGABYTE, budget.fits).admission(50 * MEGABYTE) as answer:
            return answer

    assert awaited(send()) == is_let_in


@pytest.mark.parametrize("hangs_up", [False, True])
def test_a_sender_that_stops_gives_back_its_room(room, monkeypatch, hangs_up):
    room(200)
    monkeypatch.setattr(internals, "_SILENCE_SECONDS", 0.01)

    async def parse(parser):
        return [chunk async for chunk in parser.stream]

    monkeypatch.setattr(MultiPartParser, "parse", parse)  # an earlier test may have wrapped it
    internals.admit_uploads_by(Door(lambda: 0, budget.fits).admission)

    async def body():
        yield b"--cut\r\n"
        if hangs_up:
            raise ClientDisconnect
        await asyncio.Event().wait()

    headers = {"content-type": "multipart/form-data; boundary=cut", "content-length": "2000000"}
    with pytest.raises(HTTPException, match="408"):
        awaited(MultiPartParser(Headers(headers), body()).parse())
    assert budget.room() == 200 * MEGABYTE


@pytest.mark.parametrize("name", ["length", "길이"])
def test_the_table_that_a_refusal_promises_always_fits(monkeypatch, name):
    monkeypatch.delenv(budget.VARIABLE, raising=False)
    assert "2.5 million cells and 20 MB" in str(InputError("table_beyond_memory"))
    data = name.encode() + ((b",".join([b"1234.67"] * 25) + b"\n") * 100_000)[6:]
    assert budget.always_fits(text_cost(data) + 2 * len(data))
    assert not budget.always_fits(text_cost(2 * data))
