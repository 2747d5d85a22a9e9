import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.chat.conftest import chat, host, no_logged_errors

__all__ = ["chat", "host", "no_logged_errors"]


class WallClock:
    """It runs on from wherever it is set, in Warsaw's time."""

    def __init__(self, monkeypatch):
        self._real, self._ahead = time.time, 0
        monkeypatch.setattr(time, "time", lambda: self._real() + self._ahead)

    def set(self, text):
        moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Warsaw"))
        self._ahead = moment.timestamp() - self._real()

    async def reach(self, text, *chats):
        self.set(text)
        for each in chats:
            await each.settle()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A Tuesday, ten days before the last Friday of winter time."""
    wall_clock = WallClock(monkeypatch)
    wall_clock.set("2027-03-16 15:00")
    return wall_clock
