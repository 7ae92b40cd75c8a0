"""Scripts and styles, read from the package: Community Cloud does not install or build it."""

import posixpath
import re
from functools import cache
from importlib.resources import files

_IMPORT = re.compile(r'^import \{[^}]*\} from "([^"]+)";\r?\n', re.MULTILINE)


@cache
def asset(path: str) -> str:
    return files("linalg_ui").joinpath(path).read_text(encoding="utf-8")


def has_asset(path: str) -> bool:
    return files("linalg_ui").joinpath(path).is_file()


@cache
def bundle(entry: str) -> str:
    """An ES module with its imports inlined. The modules share one scope, so names must differ."""
    sources: dict[str, str] = {}

    def include(path: str) -> None:
        if path not in sources:
            for target in _IMPORT.findall(asset(path)):
                include(posixpath.normpath(posixpath.join(posixpath.dirname(path), target)))
            sources[path] = _IMPORT.sub("", asset(path))

    include(entry)
    return "".join(sources.values())
