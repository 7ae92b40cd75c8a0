"""Cuts Streamlit's icon font down to the icons in use: `python -m scripts.icon_font`.

The font is Google's Material Symbols Rounded, under the Apache License 2.0.
"""

import re
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from linalg_ui.app.serving.frontend import FOLDER, ICON_FONT

ROOT = Path(__file__).parent.parent
(FULL_FONT,) = FOLDER.glob("static/media/MaterialSymbols*.woff2")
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


def main() -> None:
    font = TTFont(FULL_FONT, recalcTimestamp=False)
    glyphs = glyphs_by_name(font)
    names = possible_names() & glyphs.keys()
    options = subset.Options(layout_closure=False, layout_features=["*"], name_IDs=["*"])
    cutter = subset.Subsetter(options)
    cutter.populate(glyphs=[glyphs[name] for name in names], text=LETTERS)
    cutter.subset(font)
    font.save(ICON_FONT)
    print(f"{len(names)} icons in {ICON_FONT.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
