"""The components' scripts as ES modules, which a browser fetches once.

Streamlit sends a component's inline script again whenever its data changes. So that script is only
a few lines, which import the rest.
"""

import json
import posixpath
import re
import zlib
from functools import cache

from linalg_ui.components.assets import PACKAGE, asset, has_asset

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"([^"]+)";', re.MULTILINE)
_SHARED_STYLES = "components/components.css"

# A browser never asks again for a module that it failed to fetch. So the page reloads as soon as
# the server answers, unless it was reloaded within the last minute and might do so for ever.
_INLINE = """const loaded = import(new URL("media/{address}", location.href));
const reload = () => setTimeout(() => fetch(location.pathname)
  .then(({{ ok }}) => ok ? location.reload() : reload(), reload), 1000);
loaded.catch(() => (performance.now() > 6e4
  || performance.getEntriesByType("navigation")[0].type != "reload") && reload());
export default async (component) => (await loaded).default(component);"""

# It names every module that the script needs, so that the browser asks for them all at once.
_STARTER = """{imports}
import update from "{script}";
export default (component) => {{
  const root = component.parentElement;
  if (!root.adoptedStyleSheets.length) root.adoptedStyleSheets = [{sheets}];
  return update(component);
}};"""

_SHEET = "const sheet = new CSSStyleSheet();\nsheet.replaceSync({rules});\nexport default sheet;"


def inline_script(entry: str) -> str:
    """What Streamlit is given for the component whose script is at `entry` in the package."""
    return _INLINE.format(address=f"{_version()}/{_starter_path(entry)}")


def addresses_for(entry: str) -> list[str]:
    """Of every module that a component loads."""
    sheets = [f"{sheet}.js" for sheet in _sheets_of(entry)]
    return [f"{_version()}/{path}" for path in (_starter_path(entry), *_needed_by(entry), *sheets)]


@cache
def all_modules() -> dict[str, bytes]:
    """By their address below `media/`."""
    return {f"{_version()}/{path}": source.encode() for path, source in _sources().items()}


@cache
def _version() -> str:
    """It changes with any script, so that a browser may keep them all for ever."""
    return f"{zlib.crc32(json.dumps(_sources()).encode()):08x}"


@cache
def _sources() -> dict[str, str]:
    # Finder leaves files such as ._pad.js.
    paths = sorted(file.relative_to(PACKAGE).as_posix() for file in PACKAGE.rglob("[!.]*.js"))
    sources = {path: asset(path) for path in paths}
    for entry in (path for path in paths if "export default" in asset(path)):
        sources[_starter_path(entry)] = _starter(entry)
        for sheet in _sheets_of(entry):
            sources[f"{sheet}.js"] = _SHEET.format(rules=json.dumps(asset(sheet)))
    return sources


def _starter_path(entry: str) -> str:
    return f"start-{entry.replace('/', '-')}"


def _starter(entry: str) -> str:
    sheets = {f"sheet{number}": path for number, path in enumerate(_sheets_of(entry))}
    imports = [f'import "./{path}";' for path in _needed_by(entry)]
    imports += [f'import {name} from "./{path}.js";' for name, path in sheets.items()]
    return _STARTER.format(imports="\n".join(imports), script=f"./{entry}", sheets=",".join(sheets))


def _needed_by(entry: str) -> list[str]:
    """The script itself, and all that it imports."""
    found = [entry]
    for path in found:  # which grows meanwhile
        for target in _IMPORT.findall(asset(path)):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            if imported not in found:
                found.append(imported)
    return found


def _sheets_of(entry: str) -> list[str]:
    """The shared rules if it draws anything, and the stylesheet that has the script's name."""
    if entry.startswith("components/page/") or "components/dom.js" not in _needed_by(entry):
        return []
    return list(filter(has_asset, (_SHARED_STYLES, entry.removesuffix(".js") + ".css")))
