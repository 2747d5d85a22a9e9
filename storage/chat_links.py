"""Chats that share all their tables, or are about to."""

from enum import StrEnum
from typing import NamedTuple

from storage.database import Database, Write


class LinkStage(StrEnum):
    OFFERED = "offered"  # this chat has made the code
    ASKED = "asked"  # this chat has entered it
    LINKED = "linked"


class LinkEnd(NamedTuple):
    """One chat's half of a link. `at` is Unix time."""

    chat: str
    thread: str
    code: str
    stage: str
    at: float


def save(end: LinkEnd) -> Write:
    return Write("INSERT OR REPLACE INTO chat_links VALUES (?, ?, ?, ?, ?)", end)


def complete(code: str) -> Write:
    return Write("UPDATE chat_links SET stage = ? WHERE code = ?", (LinkStage.LINKED, code))


def dissolve(chat: str) -> Write:
    """Both halves."""
    sql = "DELETE FROM chat_links WHERE code IN (SELECT code FROM chat_links WHERE chat = ?)"
    return Write(sql, (chat,))


async def with_code(database: Database, code: str) -> list[LinkEnd]:
    sql = "SELECT * FROM chat_links WHERE code = ?"
    return [LinkEnd(*row) for row in await database.read(sql, code)]


async def of_chat(database: Database, chat: str) -> list[LinkEnd]:
    """Its own half, and then the other chat's if there is one."""
    sql = (
        "SELECT * FROM chat_links WHERE code IN (SELECT code FROM chat_links WHERE chat = ?)"
        " ORDER BY chat != ?"
    )
    return [LinkEnd(*row) for row in await database.read(sql, chat, chat)]
