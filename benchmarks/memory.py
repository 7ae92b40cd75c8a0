"""Watches the memory of a process from outside."""

import threading

import psutil

MEGABYTE = 2**20


class PeakMemory:
    """Resident megabytes, sampled every 5 ms while the block runs."""

    def __init__(self, pid):
        self._process, self._done = psutil.Process(pid), threading.Event()

    def now(self):
        return self._process.memory_info().rss / MEGABYTE

    @property
    def added(self):
        return self.peak - self.before

    def __enter__(self):
        self.before = self.peak = self.now()
        self._thread = threading.Thread(target=self._watch)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        self._thread.join()

    def _watch(self):
        while not self._done.wait(0.005):
            self.peak = max(self.peak, self.now())
