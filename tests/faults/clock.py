"""A clock that moves only when nothing is left to do, and then straight to the next timer.

The whole bot runs on it, with its database, its threads and the loopback servers. Work takes no
time, so `asyncio.sleep(900)` is quick and what a test measures is the same on every machine.
"""

import asyncio
import functools
import time

import aiosqlite

from bot.kriskros.computer.worker import Worker

_TICK = 1e-6  # so that no two turns of the loop have the same time
_REAL_GRACE = 0.001  # for bytes on their way through loopback
_WORKING_ELSEWHERE = {
    aiosqlite.Connection: ("_connect", "_execute", "close"),
    Worker: ("ask", "close"),
}


class VirtualClock:
    def __init__(self, monkeypatch):
        self._monotonic = time.monotonic()
        self._unix = float(int(time.time()))
        self._passed = 0.0
        self._working = 0  # jobs in other threads and processes
        selector = asyncio.get_running_loop()._selector
        monkeypatch.setattr(selector, "select", functools.partial(self._select, selector.select))
        monkeypatch.setattr(time, "monotonic", lambda: self._monotonic + self._passed)
        monkeypatch.setattr(time, "time", lambda: self._unix + self._passed)
        wrap_future = self._counting_futures(asyncio.wrap_future)
        for module in (asyncio, asyncio.futures):
            monkeypatch.setattr(module, "wrap_future", wrap_future)
        for kind, names in _WORKING_ELSEWHERE.items():
            for name in names:
                monkeypatch.setattr(kind, name, self._counting_calls(getattr(kind, name)))

    def jump(self, seconds):
        """The time of day alone changes, as when the machine sleeps or its clock is set."""
        self._unix += seconds

    def _select(self, select, timeout=None):
        self._passed += _TICK
        if not timeout:
            return select(timeout)
        if self._working:
            return select(1)
        events = select(_REAL_GRACE)
        if not events:
            self._passed += timeout
        return events

    def _counting_futures(self, wrap_future):
        def counting(*arguments, **options):
            future = wrap_future(*arguments, **options)
            self._working += 1
            future.add_done_callback(self._finished)
            return future

        return counting

    def _counting_calls(self, method):
        async def counting(*arguments, **options):
            self._working += 1
            try:
                return await method(*arguments, **options)
            finally:
                self._finished()

        return counting

    def _finished(self, _future=None):
        self._working -= 1
