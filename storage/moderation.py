"""A chat's moderators, whom they keep out, and the log of what they did."""

from typing import NamedTuple

from storage.database import Database, Write

LOG_ENTRIES = 500


class Exclusion(NamedTuple):
    """`aliases` are marks too, separated by spaces. `at` is Unix time."""

    mark: str
    name: str
    aliases: str
    at: float


class LogEntry(NamedTuple):
    at: float
    action: str
    actor: str
    actor_name: str
    subject: str
    subject_name: str
    detail: str


def exclude(chat: str, exclusion: Exclusion) -> Write:
    return Write("INSERT OR REPLACE INTO exclusions VALUES (?, ?, ?, ?, ?)", (chat, *exclusion))


def readmit(chat: str, mark: str) -> Write:
    return Write("DELETE FROM exclusions WHERE chat = ? AND mark = ?", (chat, mark))


async def exclusions(database: Database, chat: str) -> list[Exclusion]:
    """Latest first."""
    sql = "SELECT mark, name, aliases, at FROM exclusions WHERE chat = ? ORDER BY at DESC"
    return [Exclusion(*row) for row in await database.read(sql, chat)]


def appoint(chat: str, person: str, name: str) -> Write:
    return Write("INSERT OR REPLACE INTO moderators VALUES (?, ?, ?)", (chat, person, name))


def dismiss(chat: str, person: str) -> Write:
    return Write("DELETE FROM moderators WHERE chat = ? AND person = ?", (chat, person))


async def moderators(database: Database, chat: str) -> dict[str, str]:
    """Their names, by person."""
    return dict(await database.read("SELECT person, name FROM moderators WHERE chat = ?", chat))


def log(chat: str, entry: LogEntry) -> list[Write]:
    return [
        Write("INSERT INTO moderation_log VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (chat, *entry)),
        Write(
            "DELETE FROM moderation_log WHERE rowid IN (SELECT rowid FROM moderation_log"
            " WHERE chat = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (chat, LOG_ENTRIES),
        ),
    ]


async def read_log(database: Database, chat: str) -> list[LogEntry]:
    """Latest first."""
    sql = "SELECT * FROM moderation_log WHERE chat = ? ORDER BY rowid DESC"
    return [LogEntry(*row[1:]) for row in await database.read(sql, chat)]


def erase_person(person: str, *marks: str) -> list[Write]:
    """What was done stays, without their id and name."""
    return [
        Write("DELETE FROM moderators WHERE person = ?", (person,)),
        *(Write("UPDATE exclusions SET name = '' WHERE mark = ?", (mark,)) for mark in marks),
        *(
            Write(f"UPDATE moderation_log SET {who} = '', {who}_name = '' WHERE {who} = ?", (mark,))
            for who in ("actor", "subject")
            for mark in marks
        ),
    ]
