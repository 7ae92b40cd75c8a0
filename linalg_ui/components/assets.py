"""Scripts and styles, read from the package: Community Cloud does not install or build it."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


@cache
def asset(path: str) -> str:
    return (PACKAGE / path).read_text(encoding="utf-8")


def has_asset(path: str) -> bool:
    return (PACKAGE / path).is_file()
