"""Streamlit's HTML page, rearranged for the first picture. Check it when upgrading Streamlit."""

import json
import re
import zlib
from functools import cache
from pathlib import Path

import streamlit as st

from linalg_ui.components.assets import asset

FOLDER = Path(st.__file__).parent / "static"
# Streamlit's own two take 545 kB, and hold up the first picture. scripts/fonts.py cuts them down.
ICON_FONT = Path(__file__).with_name("icons.woff2")
TEXT_FONT = Path(__file__).with_name("letters.woff2")
SMALL_FONTS = {"MaterialSymbols": ICON_FONT, "SourceSansVF-Upright": TEXT_FONT}
# A picture is a component, and the page's styles are HTML.
_FIRST_ELEMENTS = ("BidiComponent", "Html")

_FONT_LINK = re.compile(r'<link\s+rel="preload"\s+href="[^"]+"\s+as="font"[^>]*>')
_STYLE_LINK = re.compile(r'<link rel="stylesheet" crossorigin href="([^"]+)">')
_MAIN_SCRIPT = re.compile(r'<script type="module" crossorigin src="([^"]+)">')
_FULL_FONT = re.compile(rf"static/media/({'|'.join(SMALL_FONTS)})[^)]+")
_IMPORT = re.compile(r'(?:from|import)"\./([^"]+\.js)"')


def address_of(path: Path) -> str:
    return path.relative_to(FOLDER).as_posix()


def font_address(font: Path) -> str:
    """Named after its content, since browsers keep it for ever."""
    return f"static/media/{font.stem}.{zlib.crc32(font.read_bytes()):08x}.woff2"


@cache
def cell_editor_address() -> str:
    """The script that a grid fetches when its first cell is opened."""
    return address_of(next(FOLDER.glob("static/js/data-grid-overlay-editor.*.js")))


def page() -> bytes:
    """Nothing shares the network with the main script, and the rest follows without a pause."""
    html = (FOLDER / "index.html").read_text(encoding="utf-8")
    (main,) = _MAIN_SCRIPT.findall(html)
    plan = {
        "main": main,
        "scripts": [*map(address_of, _first_scripts(FOLDER / main))],
        "allowedOrigins": st.get_option("client.allowedOrigins"),
    }
    script = f"{asset('app/serving/head_start.js')}headStart({json.dumps(plan)});"
    html = _FONT_LINK.sub(lambda _: f"<script>{{{script}}}</script>", html)
    html = _STYLE_LINK.sub(lambda link: f"<style>{_styles(FOLDER / link[1])}</style>", html)
    return html.encode()


def _styles(sheet: Path) -> str:
    rules = sheet.read_text(encoding="utf-8").replace("url(../", "url(static/")
    return _FULL_FONT.sub(lambda full: font_address(SMALL_FONTS[full[1]]), rules)


def _first_scripts(main: Path) -> list[Path]:
    """Those of the first elements, with all that they import."""
    found = [path for name in _FIRST_ELEMENTS for path in main.parent.glob(f"{name}.*.js")]
    for script in found:  # which grows meanwhile
        for name in _IMPORT.findall(script.read_text(encoding="utf-8")):
            if main.with_name(name) not in (main, *found):
                found.append(main.with_name(name))
    return found
