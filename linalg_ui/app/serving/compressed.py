"""Serves the scripts compressed once. Streamlit itself sends its own uncompressed.

Only gzip: browsers accept Brotli on HTTPS and localhost alone, which a classroom's phones lack.
"""

import asyncio
import gzip
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

import streamlit as st
from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from linalg_ui.app.serving import frontend
from linalg_ui.components.assets import asset
from linalg_ui.shell.sitemap import PAGES

# Level 9 is 0.3% smaller.
_LEVEL = 6
# Sent whole, a file would be copied into the buffer of every slow connection.
_PIECE_BYTES = 2**16
_FOR_EVER = "public, immutable, max-age=31536000"
_MEDIA_TYPES = {".js": "application/javascript", ".css": "text/css"}


@dataclass
class _File:
    read: Callable[[], bytes]
    media_type: str
    cache_control: str = _FOR_EVER
    _packing: asyncio.Task[bytes] | None = None

    async def packed(self) -> bytes:
        """Compressed when first asked for, off the event loop, however many are asking."""
        if self._packing is None:
            work = asyncio.to_thread(lambda: gzip.compress(self.read(), _LEVEL))
            self._packing = asyncio.create_task(work)
        return await asyncio.shield(self._packing)


def _files() -> dict[str, _File]:
    """By their address below the app's own."""
    files = dict.fromkeys(("", *PAGES), _File(frontend.page, "text/html", "no-cache"))
    for font in frontend.SMALL_FONTS.values():
        files[frontend.font_address(font)] = _File(font.read_bytes, "font/woff2")
    # Around New Year, Streamlit shows that it is busy with 102 kB of fireworks.
    for path in frontend.FOLDER.glob("static/media/fireworks.*"):
        files[frontend.address_of(path)] = _File(asset("shell/icon.svg").encode, "image/svg+xml")
    for suffix, media_type in _MEDIA_TYPES.items():
        for path in frontend.FOLDER.glob(f"static/*/*{suffix}"):
            files[frontend.address_of(path)] = _File(path.read_bytes, media_type)
    return files


async def _pieces(body: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(body), _PIECE_BYTES):
        yield body[start : start + _PIECE_BYTES]


def _accepts_gzip(scope: Scope) -> bool:
    """Firefox asks for fonts as they are. So, to be safe, does a client that gives weights."""
    return "gzip" in map(str.strip, Headers(scope=scope).get("accept-encoding", "").split(","))


class CompressedFrontend:
    """ASGI middleware. Every request that it does not know goes on to Streamlit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        base = st.get_option("server.baseUrlPath").strip("/")
        root = f"/{base}/" if base else "/"
        self._files = {root + address: file for address, file in _files().items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        if file is None:
            await self._app(scope, receive, send)
            return
        headers = {"Cache-Control": file.cache_control, "Vary": "Accept-Encoding"}
        if _accepts_gzip(scope):
            body, headers["Content-Encoding"] = await file.packed(), "gzip"
        else:
            body = await asyncio.to_thread(file.read)
        headers["Content-Length"] = str(len(body))
        response = StreamingResponse(_pieces(body), headers=headers, media_type=file.media_type)
        await response(scope, receive, send)
