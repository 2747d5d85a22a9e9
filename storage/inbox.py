"""Updates that are confirmed to their platform and not yet handled."""

from collections.abc import Mapping, Sequence

from storage.database import Database, Write

# Less than handled updates are remembered, or one could take effect twice.
KEPT_SECONDS = 24 * 3600


def add(platform: str, now: float, updates: Mapping[str, bytes]) -> Write:
    """One statement for them all: a bot that is behind must not pay for each."""
    values = [value for key, data in updates.items() for value in (key, platform, now, data)]
    return Write("INSERT INTO inbox VALUES " + ", ".join(["(?, ?, ?, ?)"] * len(updates)), values)


def remove(keys: Sequence[str]) -> Write:
    return Write(f"DELETE FROM inbox WHERE id IN ({', '.join('?' * len(keys))})", keys)


def expire(now: float) -> Write:
    return Write("DELETE FROM inbox WHERE at < ?", (now - KEPT_SECONDS,))


async def waiting(database: Database, platform: str, now: float) -> list[tuple[str, bytes]]:
    """Oldest first."""
    return await database.read(
        "SELECT id, data FROM inbox WHERE platform = ? AND at >= ? ORDER BY rowid",
        platform,
        now - KEPT_SECONDS,
    )
