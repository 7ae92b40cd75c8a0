"""What `loader.js` takes for granted of the scripts in the packet."""

import gzip
import json
import posixpath
import re
from graphlib import TopologicalSorter

from linalg_ui.components.assets import asset
from linalg_ui.components.modules import packet

SOURCES = json.loads(gzip.decompress(packet()))
SCRIPTS = [path for path in SOURCES if path.endswith(".js")]
IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"([^"]+)"', re.MULTILINE)
ANY_IMPORT = re.compile(r'(?:from |import |import\()"\.')


def imported_by(path):
    targets = IMPORT.findall(SOURCES[path])
    assert len(targets) == len(ANY_IMPORT.findall(SOURCES[path])), f"{path} cannot be linked"
    return [posixpath.normpath(posixpath.join(posixpath.dirname(path), to)) for to in targets]


def test_every_import_is_in_the_packet_and_none_goes_in_a_circle():
    order = TopologicalSorter({path: imported_by(path) for path in SCRIPTS}).static_order()
    assert sorted(order) == sorted(SCRIPTS)


def test_a_script_loses_only_comments_and_indentation_and_keeps_its_line_numbers():
    for path in SCRIPTS:
        is_in_a_template = False
        for sent, written in zip(SOURCES[path].split("\n"), asset(path).split("\n"), strict=True):
            is_comment = not is_in_a_template and written.lstrip().startswith(("//", "/*", "*"))
            assert sent == written.lstrip() or (not sent and is_comment), (path, written)
            is_in_a_template ^= sent.count("`") % 2 == 1


def test_a_stylesheet_keeps_every_rule():
    def rules(sheet):
        return re.sub(r"(?s)/\*.*?\*/", "", sheet).split()

    for path in SOURCES.keys() - SCRIPTS:
        assert rules(SOURCES[path]) == rules(asset(path)), path
