"""Updates that are confirmed to their platform and not yet handled."""

from storage.database import Database, Write

# Less than handled updates are remembered, or one could take effect twice.
KEPT_SECONDS = 24 * 3600


def add(key: str, platform: str, now: float, data: bytes) -> Write:
    return Write("INSERT INTO inbox VALUES (?, ?, ?, ?)", (key, platform, now, data))


def remove(key: str) -> Write:
    return Write("DELETE FROM inbox WHERE id = ?", (key,))


def expire(now: float) -> Write:
    return Write("DELETE FROM inbox WHERE at < ?", (now - KEPT_SECONDS,))


async def waiting(database: Database, platform: str, now: float) -> list[tuple[str, bytes]]:
    """Oldest first."""
    return await database.read(
        "SELECT id, data FROM inbox WHERE platform = ? AND at >= ? ORDER BY rowid",
        platform,
        now - KEPT_SECONDS,
    )
