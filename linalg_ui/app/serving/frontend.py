"""Streamlit's HTML page, rearranged for the first picture. Check it when upgrading Streamlit."""

import json
import re
import zlib
from functools import cache
from pathlib import Path

import streamlit as st

from linalg_ui.components.assets import asset
from linalg_ui.components.modules import addresses_for

FOLDER = Path(st.__file__).parent / "static"
# Streamlit's own has every icon there is, in 375 kB. scripts/icon_font.py makes this one.
ICON_FONT = Path(__file__).with_name("icons.woff2")
# A picture is a component, and the page's styles are HTML.
_FIRST_ELEMENTS = ("BidiComponent", "Html")
# The components that every page waits for, and those that draw each page's first picture.
_OF_EVERY_PAGE = ("components/page/address.js", "components/page/page.js")
_FIRST_COMPONENT = {
    "eigen": "topics/eigen/drawing.js",
    "symmetric": "components/pad/factors.js",
    "power_method": "topics/power_method/drawing.js",
    "svd": "components/pad/factors.js",
    "image": "components/picture/rank_view.js",
    "pca": "topics/pca/drawing.js",
    "least_squares": "topics/least_squares/drawing.js",
    "join": "classroom/live/keys.js",
}

_FONT_LINK = re.compile(r'<link\s+rel="preload"\s+href="([^"]+)"\s+as="font"[^>]*>')
_STYLE_LINK = re.compile(r'<link rel="stylesheet" crossorigin href="([^"]+)">')
_MAIN_SCRIPT = re.compile(r'<script type="module" crossorigin src="([^"]+)">')
_FULL_ICON_FONT = re.compile(r"static/media/MaterialSymbols[^)]+")
_IMPORT = re.compile(r'(?:from|import)"\./([^"]+\.js)"')


def address_of(path: Path) -> str:
    return path.relative_to(FOLDER).as_posix()


def icon_font_address() -> str:
    """Named after its content, since browsers keep it for ever."""
    return f"static/media/icons.{zlib.crc32(ICON_FONT.read_bytes()):08x}.woff2"


@cache
def cell_editor_address() -> str:
    """The script that a grid fetches when its first cell is opened."""
    return address_of(next(FOLDER.glob("static/js/data-grid-overlay-editor.*.js")))


def page(stem: str) -> bytes:
    """Nothing shares the network with the main script, and the rest follows without a pause."""
    html = (FOLDER / "index.html").read_text(encoding="utf-8")
    (text_font,), (main,) = _FONT_LINK.findall(html), _MAIN_SCRIPT.findall(html)
    plan = {
        "main": main,
        "scripts": [*map(address_of, _first_scripts(FOLDER / main)), *_first_modules(stem)],
        "font": text_font,
        "allowedOrigins": st.get_option("client.allowedOrigins"),
    }
    script = f"{asset('app/serving/head_start.js')}headStart({json.dumps(plan)});"
    html = _FONT_LINK.sub(lambda _: f"<script>{{{script}}}</script>", html)
    html = _STYLE_LINK.sub(lambda link: f"<style>{_styles(FOLDER / link[1])}</style>", html)
    return html.encode()


def _styles(sheet: Path) -> str:
    rules = sheet.read_text(encoding="utf-8").replace("url(../", "url(static/")
    return _FULL_ICON_FONT.sub(icon_font_address(), rules)


def _first_modules(stem: str) -> list[str]:
    entries = filter(None, (*_OF_EVERY_PAGE, _FIRST_COMPONENT.get(stem)))
    addresses = (f"media/{address}" for entry in entries for address in addresses_for(entry))
    return list(dict.fromkeys(addresses))


def _first_scripts(main: Path) -> list[Path]:
    """Those of the first elements, with all that they import."""
    found = [path for name in _FIRST_ELEMENTS for path in main.parent.glob(f"{name}.*.js")]
    for script in found:  # which grows meanwhile
        for name in _IMPORT.findall(script.read_text(encoding="utf-8")):
            if main.with_name(name) not in (main, *found):
                found.append(main.with_name(name))
    return found
