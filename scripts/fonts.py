"""Cuts two of Streamlit's fonts down to what the app shows: `python -m scripts.fonts`.

The icons are Google's Material Symbols Rounded, under the Apache License 2.0. The letters are
Adobe's Source Sans 3, under the SIL Open Font License 1.1.
"""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from linalg_ui.app.serving.frontend import FOLDER, ICON_FONT, TEXT_FONT

ROOT = Path(__file__).parent.parent
(FULL_ICON_FONT,) = FOLDER.glob("static/media/MaterialSymbols*.woff2")
(FULL_TEXT_FONT,) = FOLDER.glob("static/media/SourceSansVF-Upright*.woff2")
# What a lecturer may write: Latin, Greek, punctuation, raised and lowered signs, and operators.
COMMON_BLOCKS = (
    (0x20, 0x180),
    (0x391, 0x3CA),
    (0x2010, 0x2034),
    (0x2070, 0x209D),
    (0x2200, 0x2300),
)
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


def glyphs_by_name(font: TTFont) -> dict[str, str]:
    """An icon is the ligature of its name."""
    letters = {font.getBestCmap()[ord(letter)]: letter for letter in LETTERS}
    lookups = font["GSUB"].table.LookupList.Lookup
    tables = [getattr(table, "ExtSubTable", table) for item in lookups for table in item.SubTable]
    return {
        "".join(letters[glyph] for glyph in (first, *ligature.Component)): ligature.LigGlyph
        for table in tables
        for first, ligatures in getattr(table, "ligatures", {}).items()
        for ligature in ligatures
    }


def possible_names() -> set[str]:
    """Every word in quotes counts in our own code, where icons also go by their bare names."""
    ours = [*ROOT.glob("linalg_ui/**/*.py"), *ROOT.glob("pages/*.py")]
    catalogues = ROOT.glob("linalg_ui/text/**/*.toml")
    streamlits = [*FOLDER.glob("static/js/*.js"), *FOLDER.parent.glob("elements/**/*.py")]
    marked = _matches(r":material/(\w+):", [*ours, *catalogues, *streamlits])
    return marked | _matches(r'"(\w+)"', ours)


def _matches(pattern: str, paths: list[Path]) -> set[str]:
    return {name for path in paths for name in re.findall(pattern, path.read_text("utf-8"))}


def possible_characters() -> set[int]:
    """The browser takes any other character from one of the system's fonts."""
    suffixes = {".py", ".js", ".css", ".toml"}
    ours = [path for path in ROOT.glob("linalg_*/**/*") if path.suffix in suffixes]
    common = {code for start, stop in COMMON_BLOCKS for code in range(start, stop)}
    return common | set(map(ord, _matches(r"[^ -~]", ours)))


def cut_icon_font() -> None:
    font = TTFont(FULL_ICON_FONT, recalcTimestamp=False)
    glyphs = glyphs_by_name(font)
    names = possible_names() & glyphs.keys()
    options = subset.Options(layout_closure=False, layout_features=["*"], name_IDs=["*"])
    cutter = subset.Subsetter(options)
    cutter.populate(glyphs=[glyphs[name] for name in names], text=LETTERS)
    cutter.subset(font)
    font.save(ICON_FONT)
    print(f"{len(names)} icons in {ICON_FONT.stat().st_size / 1000:.0f} kB")


def cut_text_font() -> None:
    font = TTFont(FULL_TEXT_FONT, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(name_IDs=["*"]))
    cutter.populate(unicodes=possible_characters())
    cutter.subset(font)
    # The licence reserves the name "Source" for the whole font.
    for record in font["name"].names:
        record.string = str(record).replace("SourceSans3", "LinalgSans")
    font.save(TEXT_FONT)
    print(f"{len(font.getBestCmap())} characters in {TEXT_FONT.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    cut_icon_font()
    cut_text_font()
