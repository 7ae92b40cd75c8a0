"""A slow and unreliable line between a browser and a server on loopback."""

import asyncio
import threading
import time
from contextlib import suppress

from tests.harness import free_port


class LaggingLine:
    """Adds `seconds` to every round trip. While it `is_stalled`, what is sent is lost."""

    def __init__(self, server, seconds=0.15):
        self._target, self._delay, self.port = server.port, seconds / 2, free_port()
        self.url, self.is_stalled = f"http://127.0.0.1:{self.port}", False
        self._writers, self._loop = set(), asyncio.new_event_loop()

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._do(asyncio.start_server(self._relay, "127.0.0.1", self.port))
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def cut(self):
        """Drops every connection, and lets new ones through."""

        async def drop():
            for writer in list(self._writers):
                writer.transport.abort()
            await asyncio.sleep(2 * self._delay + 0.05)
            self.is_stalled = False

        self._do(drop())

    def _do(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _relay(self, from_browser, to_browser):
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
            self._writers |= {to_browser, to_server}
            await asyncio.gather(
                self._carry(from_browser, to_server), self._carry(from_server, to_browser)
            )
            self._writers -= {to_browser, to_server}
        to_browser.close()

    async def _carry(self, reader, writer):
        queue = asyncio.Queue()

        async def deliver():
            while (item := await queue.get())[1]:
                await asyncio.sleep(item[0] - time.monotonic())
                if not writer.is_closing():
                    writer.write(item[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while piece := await reader.read(2**16):
                if not self.is_stalled:
                    queue.put_nowait((time.monotonic() + self._delay, piece))
        queue.put_nowait((0, b""))
        await delivering


def restart(server, app):
    """As after a long sleep: the connection comes back to a session that knows nothing."""
    server.stop()
    app.page.wait_for_selector(
        "[data-test-connection-state]:not([data-test-connection-state=CONNECTED])"
    )
    server.start()
    app.page.wait_for_selector("[data-test-connection-state=CONNECTED]", timeout=90_000)
