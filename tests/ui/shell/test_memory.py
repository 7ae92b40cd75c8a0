import gc
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache

from starlette.formparsers import MultiPartParser

from linalg_core import limits
from linalg_ui.shell import memory
from linalg_ui.shell.address import Visit
from linalg_ui.shell.memory import forget_those_who_left
from linalg_ui.topics.image.chooser import PHOTO
from tests.ui.headless import run_page


class Upload:
    pass


def test_an_upload_is_freed_once_its_visitor_has_left_for_good():
    visit, upload = run_page("image", picture="flag").session_state["visit"], Upload()
    visit.pages["image"].scratch[PHOTO], kept = upload, weakref.ref(upload)
    del upload
    later = time.monotonic() + 1000
    forget_those_who_left(lambda session: True, later)
    forget_those_who_left(lambda session: False, later + 60)
    assert kept() is not None
    forget_those_who_left(lambda session: False, later + 200)
    gc.collect()
    assert kept() is None


def test_the_sweeper_outlives_a_failure(monkeypatch, caplog):
    endings = [MemoryError, SystemExit]

    def sweep_once(thaw):
        if threading.current_thread() is sweeper:  # the process may have one of its own
            raise endings.pop(0)

    def sweep():
        with suppress(SystemExit):
            memory._sweep()

    sweeper = threading.Thread(target=sweep)
    monkeypatch.setattr(memory, "_SWEEP_SECONDS", 0.01)
    monkeypatch.setattr(memory, "_sweep_once", sweep_once)
    sweeper.start()
    sweeper.join()
    assert endings == []
    assert "A sweep failed" in caplog.text


def test_no_upload_is_large_enough_to_be_spooled_to_disk():
    run_page("eigen")
    assert MultiPartParser.spool_max_size > limits.FILE_MEGABYTES * 2**20


def test_visitors_who_arrive_together_set_the_server_up_once(monkeypatch):
    calls = []
    slow_set_up = cache(lambda: (calls.append(1), time.sleep(0.05)))
    monkeypatch.setattr(memory, "_set_up", slow_set_up)
    monkeypatch.setattr(memory, "_stays", {})
    for name in ("session_id", "session_eraser"):
        monkeypatch.setattr(memory.internals, name, str)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(memory.look_after, [Visit() for _ in range(8)]))
    assert calls == [1]
