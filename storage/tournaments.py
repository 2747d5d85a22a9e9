"""Tournaments, with their rooms, their people and the reports of their tables."""

from storage.database import Database, Write


def add(tournament: str, chat: str, keep: int) -> list[Write]:
    """An empty one. Of the chat's earlier ones, the latest `keep` stay."""
    prune = (
        "DELETE FROM tournaments WHERE NOT live AND id IN"
        " (SELECT id FROM tournaments WHERE chat = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)"
    )
    return [
        Write(prune, (chat, keep)),
        Write("INSERT INTO tournaments VALUES (?, ?, 1, '')", (tournament, chat)),
    ]


def save(tournament: str, live: bool, data: bytes) -> Write:
    return Write("UPDATE tournaments SET live = ?, data = ? WHERE id = ?", (live, data, tournament))


def delete(tournament: str) -> Write:
    return Write("DELETE FROM tournaments WHERE id = ?", (tournament,))


def add_room(tournament: str, chat: str, thread: str) -> Write:
    return Write("INSERT INTO tournament_rooms VALUES (?, ?, ?)", (tournament, chat, thread))


def delete_room(tournament: str, chat: str) -> Write:
    sql = "DELETE FROM tournament_rooms WHERE tournament = ? AND chat = ?"
    return Write(sql, (tournament, chat))


def save_person(tournament: str, person: str, chat: str, data: bytes) -> Write:
    return Write(
        "INSERT INTO tournament_people VALUES (?, ?, ?, ?) ON CONFLICT (tournament, person)"
        " DO UPDATE SET chat = excluded.chat, data = excluded.data",
        (tournament, person, chat, data),
    )


def delete_person(tournament: str, person: str) -> Write:
    sql = "DELETE FROM tournament_people WHERE tournament = ? AND person = ?"
    return Write(sql, (tournament, person))


def add_report(tournament: str, table_id: str, data: bytes) -> Write:
    """Does nothing if the tournament has been erased."""
    sql = "INSERT OR REPLACE INTO tournament_reports SELECT id, ?, ? FROM tournaments WHERE id = ?"
    return Write(sql, (table_id, data, tournament))


def delete_report(tournament: str, table_id: str) -> Write:
    sql = "DELETE FROM tournament_reports WHERE tournament = ? AND table_id = ?"
    return Write(sql, (tournament, table_id))


async def load(database: Database, tournament: str) -> bytes | None:
    data: bytes | None = await database.read_value(
        "SELECT data FROM tournaments WHERE id = ?", tournament
    )
    return data


async def rooms(database: Database, tournament: str) -> list[tuple[str, str]]:
    """Each chat with its thread; first the one that owns it."""
    sql = "SELECT chat, thread FROM tournament_rooms WHERE tournament = ? ORDER BY rowid"
    return await database.read(sql, tournament)


async def people(database: Database, tournament: str) -> list[tuple[str, bytes]]:
    """Each with their chat, in the order in which they came."""
    sql = "SELECT chat, data FROM tournament_people WHERE tournament = ? ORDER BY rowid"
    return await database.read(sql, tournament)


async def reports(database: Database, tournament: str) -> dict[str, bytes]:
    sql = "SELECT table_id, data FROM tournament_reports WHERE tournament = ?"
    return dict(await database.read(sql, tournament))


async def in_chat(database: Database, chat: str) -> list[tuple[str, bool]]:
    """Each with whether it is live: those first, and then the latest."""
    return await database.read(
        "SELECT id, live FROM tournament_rooms JOIN tournaments ON id = tournament"
        " WHERE tournament_rooms.chat = ? ORDER BY live DESC, tournaments.rowid DESC",
        chat,
    )


async def of_person(database: Database, person: str) -> list[tuple[str, bool]]:
    """In the same order."""
    return await database.read(
        "SELECT id, live FROM tournament_people JOIN tournaments ON id = tournament"
        " WHERE person = ? ORDER BY live DESC, tournaments.rowid DESC",
        person,
    )
