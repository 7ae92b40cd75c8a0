"""Watches the memory and the processor time of a process from outside."""

import threading
from contextlib import suppress

import psutil

MEGABYTE = 10**6


class PeakMemory:
    """Resident megabytes, with child processes, sampled every 10 ms while the block runs."""

    def __init__(self, pid):
        self._process, self._done = psutil.Process(pid), threading.Event()

    def now(self):
        resident = self._process.memory_info().rss
        for child in self._process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                resident += child.memory_info().rss
        return resident / MEGABYTE

    @property
    def added(self):
        return self.peak - self.before

    def __enter__(self):
        self.before = self.peak = self.now()
        self._process.cpu_percent()
        self._thread = threading.Thread(target=self._watch)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.cores = self._process.cpu_percent() / 100
        self._done.set()
        self._thread.join()

    def _watch(self):
        while not self._done.wait(0.01):
            self.peak = max(self.peak, self.now())
