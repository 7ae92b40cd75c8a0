"""The memory budget: who is let in, and who is told that there is no room."""

import pytest

from linalg_core import InputError
from linalg_core.tables.cost import text_cost
from linalg_ui.shell import budget, memory
from linalg_ui.shell.budget import MEGABYTE
from linalg_ui.shell.heavy_work import _turn, heavy_work
from linalg_ui.widgets.results import Results
from tests.ui.headless import run_page


@pytest.fixture
def room(monkeypatch):
    """Sets how many megabytes are free."""
    monkeypatch.setattr(budget, "resident", lambda: 0)

    def leave(megabytes):
        monkeypatch.delenv(budget.VARIABLE, raising=False)
        kept = (budget.total() - budget.room()) // MEGABYTE
        monkeypatch.setenv(budget.VARIABLE, str(kept + megabytes))

    return leave


def test_the_budget_is_that_of_community_cloud_unless_it_is_set(monkeypatch):
    monkeypatch.delenv(budget.VARIABLE, raising=False)
    assert budget.total() == 690 * MEGABYTE
    monkeypatch.setenv(budget.VARIABLE, "4000")
    assert budget.total() == 4000 * MEGABYTE


def test_work_without_room_is_refused_and_holds_up_nobody(room):
    room(100)
    with pytest.raises(InputError, match="no room"), heavy_work("", 101 * MEGABYTE):
        pytest.fail("it was let in")
    with heavy_work("", 100 * MEGABYTE):
        assert _turn.locked()
    assert not _turn.locked()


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


@pytest.mark.parametrize("name", ["length", "길이"])
def test_the_table_that_a_refusal_promises_always_fits(monkeypatch, name):
    monkeypatch.delenv(budget.VARIABLE, raising=False)
    assert "2.5 million cells and 20 MB" in str(InputError("table_beyond_memory"))
    data = name.encode() + ((b",".join([b"1234.67"] * 25) + b"\n") * 100_000)[6:]
    assert budget.always_fits(text_cost(data) + 2 * len(data))
    assert not budget.always_fits(text_cost(2 * data))
