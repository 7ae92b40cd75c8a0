"""Runs a coroutine from a test."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def awaited(coroutine):
    """After a browser test, Playwright's event loop is running in the test's own thread."""
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, coroutine).result()
