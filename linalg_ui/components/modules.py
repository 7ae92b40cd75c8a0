"""The components' scripts, as one packet of ES modules that each visitor is sent once.

Streamlit sends a component's inline script again whenever its data changes. So that script is only
a call to `loader.js`, whose own data is the packet. Fetched as files, the modules would queue
behind megabytes of Streamlit's own scripts.
"""

import gzip
import json
import re
from functools import cache

from linalg_ui.components.assets import PACKAGE, asset, has_asset

LOADER = "components/loader.js"
_SHARED_STYLES = "components/components.css"
# A quarter of the packet would be comments and indentation. Line numbers stay as they are.
_UNNEEDED = re.compile(r"^ *(//.*|/\*([^*]|\*(?!/))*\*/$)?", re.MULTILINE)

_CALL = """export default async (component) =>
(await customElements.whenDefined("linalg-scripts")).run("{entry}", component);"""


def inline_script(entry: str) -> str:
    """What Streamlit is given for the component whose script is at `entry` in the package."""
    return asset(LOADER) if entry == LOADER else _CALL.format(entry=entry)


@cache
def packet() -> bytes:
    """The modules and their stylesheets by their paths, as compressed JSON."""
    # Finder leaves files such as ._pad.js.
    scripts = sorted(file.relative_to(PACKAGE).as_posix() for file in PACKAGE.rglob("[!.]*.js"))
    sheets = filter(has_asset, (path.removesuffix(".js") + ".css" for path in scripts))
    sources = {path: _shortened(asset(path)) for path in (*scripts, _SHARED_STYLES, *sheets)}
    return gzip.compress(json.dumps(sources, ensure_ascii=False).encode(), mtime=0)


def _shortened(source: str) -> str:
    return _UNNEEDED.sub(lambda found: "\n" * found[0].count("\n"), source)
