"""Work that is planned for a moment of the wall clock."""

from typing import NamedTuple

from storage.database import Database, Write

PLAN = "INSERT OR REPLACE INTO jobs VALUES (?, ?, ?, ?)"


class Job(NamedTuple):
    """It moves and is erased with its `owner`, a chat. `due` is in Unix time."""

    owner: str
    kind: str
    name: str
    due: float


def plan(job: Job) -> Write:
    """In the place of any with the same owner, kind and name."""
    return Write(PLAN, job)


def cancel(owner: str, kind: str, name: str) -> Write:
    return Write("DELETE FROM jobs WHERE owner = ? AND kind = ? AND name = ?", (owner, kind, name))


def finish(job: Job) -> Write:
    """Leaves it alone if it has been planned anew."""
    return Write("DELETE FROM jobs WHERE owner = ? AND kind = ? AND name = ? AND due = ?", job)


async def earliest(database: Database) -> Job | None:
    rows = await database.read("SELECT * FROM jobs ORDER BY due LIMIT 1")
    return Job(*rows[0]) if rows else None
