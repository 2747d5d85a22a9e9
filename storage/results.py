"""A chat's finished games, and its seasons."""

import math
from typing import NamedTuple

from storage.database import Database, Write


class ResultRow(NamedTuple):
    """One player's. Teammates share a `side`, of which the game had so many `sides`."""

    chat: str
    at: float
    table_id: str
    person: str
    name: str
    league: str
    side: int
    sides: int
    place: int
    points: int
    rating: int


class Tally(NamedTuple):
    league: str
    person: str
    name: str
    games: int
    wins: int
    points: int


def add(row: ResultRow) -> Write:
    return Write(f"INSERT OR REPLACE INTO results VALUES ({', '.join('?' * len(row))})", row)


def rename(chat: str, person: str, name: str) -> Write:
    return Write("UPDATE results SET name = ? WHERE person = ? AND chat = ?", (name, person, chat))


def anonymise(person: str, stand_in: str) -> Write:
    """The others' results, and who was champion, stay as they were."""
    sql = "UPDATE results SET person = ?, name = '', rating = 0 WHERE person = ?"
    return Write(sql, (stand_in, person))


def close_season(chat: str, number: int, now: float) -> Write:
    return Write("INSERT OR IGNORE INTO seasons VALUES (?, ?, ?)", (chat, number, now))


async def season_ends(database: Database, chat: str) -> list[float]:
    """Of the first season first."""
    sql = "SELECT ended_at FROM seasons WHERE chat = ? ORDER BY number"
    return await database.read_column(sql, chat)


async def tallies(
    database: Database, chat: str, since: float, until: float = math.inf
) -> list[Tally]:
    rows = await database.read(
        "SELECT league, person, max(name), count(*), sum(place = 1 AND sides > 1), sum(points)"
        " FROM results WHERE chat = ? AND at >= ? AND at < ? GROUP BY league, person",
        chat,
        since,
        until,
    )
    return [Tally(*row) for row in rows]


async def latest_games(
    database: Database, chat: str, people: list[str], before: float, limit: int
) -> list[ResultRow]:
    """All rows of the games that all of these people played, latest first."""
    played = " AND at IN (SELECT at FROM results WHERE person = ? AND chat = ?1)" * len(people)
    rows = await database.read(
        "SELECT * FROM results WHERE chat = ?1 AND at IN"
        f" (SELECT DISTINCT at FROM results WHERE chat = ?1 AND at < ?2{played}"
        " ORDER BY at DESC LIMIT ?) ORDER BY at DESC, table_id, place, side",
        chat,
        before,
        *people,
        limit,
    )
    return [ResultRow(*row) for row in rows]


async def head_to_head(database: Database, chat: str, one: str, other: str) -> tuple[int, int, int]:
    """As opponents, how often the one came ahead, level and behind."""
    ((ahead, level, behind),) = await database.read(
        "SELECT total(a.place < b.place), total(a.place = b.place), total(a.place > b.place)"
        " FROM results a JOIN results b USING (chat, at, table_id)"
        " WHERE chat = ? AND a.person = ? AND b.person = ? AND a.side != b.side",
        chat,
        one,
        other,
    )
    return int(ahead), int(level), int(behind)


async def ratings(database: Database, chat: str, person: str, league: str, limit: int) -> list[int]:
    """After each of their latest games, oldest first."""
    sql = "SELECT rating FROM results WHERE person = ? AND chat = ? AND league = ? ORDER BY at DESC"
    return (await database.read_column(f"{sql} LIMIT ?", person, chat, league, limit))[::-1]
