import os
import signal
from urllib.request import urlopen

import pytest
from fontTools.ttLib import TTFont

from linalg_ui.app import launcher
from linalg_ui.app.serving.frontend import ICON_FONT, TEXT_FONT
from linalg_ui.shell import budget
from scripts import fonts
from tests.harness import Server
from tests.harness import launcher as launcher_command


@pytest.mark.parametrize(
    ("machine", "limit", "megabytes"),
    [
        (16e9, None, 8000),
        (16e9, "max\n", 8000),
        (16e9, "9223372036854771712\n", 8000),
        (16e9, "4000000000\n", 2000),
        (16e9, "1000000000\n", 690),
        (1e9, None, 690),
    ],
)
def test_the_budget_is_half_of_the_memory(tmp_path, machine, limit, megabytes):
    file = tmp_path / "memory.max"
    if limit:
        file.write_text(limit)
    assert launcher.memory_megabytes(int(machine), [file]) == megabytes


@pytest.mark.parametrize(("given", "used"), [({}, "2000"), ({budget.VARIABLE: "900"}, "900")])
def test_a_budget_that_the_user_set_is_kept(monkeypatch, given, used):
    monkeypatch.setattr(os, "environ", dict(given))
    monkeypatch.setattr("sys.argv", ["linalg-explorer"])
    monkeypatch.setattr(launcher, "memory_megabytes", lambda *_: 2000)
    monkeypatch.setattr(launcher.cli, "main", lambda *_, **__: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    launcher.main()
    assert os.environ[budget.VARIABLE] == used


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_server_is_no_failure(stop):
    with Server(launcher_command()) as server:
        urlopen(f"{server.url}/_stcore/health").close()
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.log()


@pytest.mark.release
def test_the_small_font_has_every_icon_in_use():
    full, small = (fonts.glyphs_by_name(TTFont(it)) for it in (fonts.FULL_ICON_FONT, ICON_FONT))
    missing = (fonts.possible_names() & full.keys()) - small.keys()
    assert not missing, "run `python -m scripts.fonts`"


@pytest.mark.release
def test_the_small_font_has_every_character_in_use():
    full, small = (TTFont(it).getBestCmap().keys() for it in (fonts.FULL_TEXT_FONT, TEXT_FONT))
    assert not (fonts.possible_characters() & full) - small, "run `python -m scripts.fonts`"
