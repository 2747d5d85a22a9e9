"""Whether the database is sound, for a monitor that may ask as often as it likes."""

import asyncio
import logging
import time
from pathlib import Path

from storage.errors import StorageError
from storage.schema import check_integrity

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 2
REST_FACTOR = 50  # checking takes at most one part in so many of the time


class HealthCheck:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._sound = True
        self._next_at = 0.0
        self._checking: asyncio.Task[None] | None = None

    async def is_sound(self) -> bool:
        """While a large file is being read, the last verdict stands."""
        if not self._checking and time.monotonic() >= self._next_at:
            self._checking = asyncio.create_task(self._check())
        if self._checking:
            await asyncio.wait([self._checking], timeout=PATIENCE_SECONDS)
        return self._sound

    async def _check(self) -> None:
        began = time.monotonic()
        try:
            await check_integrity(self._path)
            self._sound = True
        except StorageError as error:
            if self._sound:
                log.error("The database is not sound, so restore a backup: %s", error)
            self._sound = False
        finally:
            self._next_at = began + REST_FACTOR * (time.monotonic() - began)
            self._checking = None
