"""A server's clock that a test moves. Run as a module, it is `matchflip` on that clock.

Python's `time` and the event loop's timers follow it. `datetime.now`, Redis and PostgreSQL do not.
"""

import asyncio
import ctypes
import mmap
import runpy
import sys
import time
from pathlib import Path

import uvloop

SECOND = 1_000_000_000
# Short enough that the server never finds that it was frozen.
STRIDE = SECOND // 4


class Offsets(ctypes.Structure):
    """In nanoseconds: how far the date was set, how much time is to pass, and how much has."""

    _fields_ = [(name, ctypes.c_int64) for name in ("jumped", "wanted", "passed")]

    @classmethod
    def shared_through(cls, path):
        with Path(path).open("a+b") as file:
            file.truncate(ctypes.sizeof(cls))
            return cls.from_buffer(mmap.mmap(file.fileno(), 0))


class Clock:
    """The test's end. It keeps its time from a server's `stop` to its `start`."""

    def __init__(self, file):
        self.file = file
        self._offsets = Offsets.shared_through(file)

    @property
    def now(self):
        """In milliseconds, as the rules count."""
        return (time.time_ns() + self._offsets.jumped + self._offsets.passed) // 1_000_000

    def set(self, milliseconds):
        """Set the date. No timer fires for it."""
        self.jump((milliseconds - self.now) / 1000)

    def jump(self, seconds):
        self._offsets.jumped += round(seconds * SECOND)

    def run_for(self, seconds):
        """Let time pass for a running server, many times as fast, with each timer in its turn."""
        self._offsets.wanted += round(seconds * SECOND)
        give_up = time.monotonic() + 30 + seconds
        while self._offsets.passed < self._offsets.wanted:
            assert time.monotonic() < give_up, "Time passes only for a server that is running."
            time.sleep(0.01)


def _follow(offsets):
    wall, steady = time.time_ns, time.monotonic_ns
    time.time_ns = lambda: wall() + offsets.jumped + offsets.passed
    time.monotonic_ns = lambda: steady() + offsets.passed
    time.time = lambda: time.time_ns() / SECOND
    time.monotonic = lambda: time.monotonic_ns() / SECOND

    def new_event_loop():
        loop = asyncio.SelectorEventLoop()

        def stride():
            step = min(STRIDE, offsets.wanted - offsets.passed)
            offsets.passed += step
            loop.call_later(0.005 if step else 0.05, stride)

        loop.call_soon(stride)
        return loop

    def run(main):
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            return runner.run(main)

    # uvloop reads the system's clock itself.
    uvloop.new_event_loop, uvloop.run = new_event_loop, run


if __name__ == "__main__":
    _follow(Offsets.shared_through(sys.argv.pop(1)))
    runpy.run_module("matchflip_app", run_name="__main__")
