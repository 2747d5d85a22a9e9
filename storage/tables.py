"""Tables' snapshots and all that belongs to them. Functions that return `Write`s do no I/O."""

from collections.abc import Iterable, Mapping

from storage.database import Database, Write

_DROP_UNUSED_ASSETS = Write(
    "DELETE FROM assets WHERE digest NOT IN (SELECT digest FROM table_assets)"
)


def save(table_id: str, game: str, due: float | None, now: float, snapshot: bytes) -> Write:
    return Write(
        "INSERT INTO tables VALUES (?, ?, ?, ?, NULL, ?) ON CONFLICT (id) DO UPDATE SET"
        " due = excluded.due, saved_at = excluded.saved_at, snapshot = excluded.snapshot",
        (table_id, game, due, now, snapshot),
    )


def set_rooms(table_id: str, chats_by_room: Mapping[str, str], live: bool) -> list[Write]:
    return [Write("DELETE FROM table_rooms WHERE table_id = ?", (table_id,))] + [
        Write("INSERT INTO table_rooms VALUES (?, ?, ?, ?)", (table_id, room, chat, live))
        for room, chat in chats_by_room.items()
    ]


def set_people(table_id: str, live_by_person: Mapping[str, bool]) -> list[Write]:
    return [Write("DELETE FROM table_people WHERE table_id = ?", (table_id,))] + [
        Write("INSERT INTO table_people VALUES (?, ?, ?)", (table_id, person, live))
        for person, live in live_by_person.items()
    ]


def retire(table_id: str) -> list[Write]:
    """Frees a table's rooms and players without touching its snapshot."""
    return [
        Write("UPDATE tables SET due = NULL WHERE id = ?", (table_id,)),
        Write("UPDATE table_rooms SET live = 0 WHERE table_id = ?", (table_id,)),
        Write("UPDATE table_people SET live = 0 WHERE table_id = ?", (table_id,)),
    ]


def set_code(table_id: str, code: str) -> Write:
    return Write("UPDATE tables SET code = ? WHERE id = ?", (code, table_id))


def log(table_id: str, now: float, person: str, action: str) -> Write:
    return Write("INSERT INTO log VALUES (?, ?, ?, ?)", (table_id, now, person, action))


def mark_handled(update_id: str, now: float) -> Write:
    return Write("INSERT OR IGNORE INTO handled_updates VALUES (?, ?)", (update_id, now))


def attach(table_id: str, name: str, person: str, chunk: bytes) -> Write:
    return Write("INSERT INTO attachments VALUES (?, ?, ?, ?)", (table_id, name, person, chunk))


def detach(table_id: str, name: str) -> Write:
    return Write("DELETE FROM attachments WHERE table_id = ? AND name = ?", (table_id, name))


def keep_asset(table_id: str, digest: str, data: bytes) -> list[Write]:
    return [
        Write("INSERT OR IGNORE INTO assets VALUES (?, ?)", (digest, data)),
        Write("INSERT OR IGNORE INTO table_assets VALUES (?, ?)", (table_id, digest)),
    ]


def release_asset(table_id: str, digest: str) -> list[Write]:
    unlink = Write("DELETE FROM table_assets WHERE table_id = ? AND digest = ?", (table_id, digest))
    return [unlink, _DROP_UNUSED_ASSETS]


def delete(table_ids: Iterable[str]) -> list[Write]:
    deletions = [Write("DELETE FROM tables WHERE id = ?", (each,)) for each in table_ids]
    return [*deletions, _DROP_UNUSED_ASSETS]


def strip(table_id: str, snapshot: bytes) -> list[Write]:
    """Erases all that belongs to an ended table, and leaves it this snapshot, at the same age."""
    return [
        Write("UPDATE tables SET snapshot = ? WHERE id = ?", (snapshot, table_id)),
        *(
            Write(f"DELETE FROM {name} WHERE table_id = ?", (table_id,))
            for name in ("attachments", "log", "table_assets", "outbox", "slots")
        ),
        _DROP_UNUSED_ASSETS,
    ]


def forget_updates(before: float) -> Write:
    return Write("DELETE FROM handled_updates WHERE at < ?", (before,))


async def load(database: Database, table_id: str) -> tuple[str, bytes] | None:
    """The game's name and the snapshot."""
    rows = await database.read("SELECT game, snapshot FROM tables WHERE id = ?", table_id)
    return rows[0] if rows else None


async def look_up_all(database: Database, update_id: str, room: str) -> tuple[bool, list[str]]:
    """Whether the update has been handled, and the room's live tables, latest first."""
    rows = await database.read(
        "SELECT NULL, 0 FROM handled_updates WHERE id = ? UNION ALL"
        " SELECT id, tables.rowid FROM table_rooms JOIN tables ON id = table_id"
        " WHERE room = ? AND live ORDER BY 2 DESC",
        update_id,
        room,
    )
    return (None, 0) in rows, [table_id for table_id, _ in rows if table_id]


async def look_up(database: Database, update_id: str, room: str) -> tuple[bool, str | None]:
    """The same, with only the latest table."""
    handled, table_ids = await look_up_all(database, update_id, room)
    return handled, next(iter(table_ids), None)


async def all_live_in(database: Database, room: str) -> list[str]:
    return (await look_up_all(database, "", room))[1]


async def live_in(database: Database, room: str) -> str | None:
    return (await look_up(database, "", room))[1]


async def mentioning(database: Database, text: bytes) -> list[str]:
    """Reads every snapshot, so it is for rare jobs."""
    return await database.read_column("SELECT id FROM tables WHERE instr(snapshot, ?)", text)


async def by_code(database: Database, code: str) -> str | None:
    table_id: str | None = await database.read_value(
        "SELECT id FROM tables WHERE code = ? AND due IS NOT NULL ORDER BY saved_at DESC", code
    )
    return table_id


async def ended_in_room(database: Database, chat: str, room: str) -> list[str]:
    """Latest first."""
    return await database.read_column(
        "SELECT id FROM table_rooms JOIN tables ON id = table_id"
        " WHERE chat = ? AND room = ? AND NOT live ORDER BY saved_at DESC LIMIT 20",
        chat,
        room,
    )


async def in_chat(database: Database, chat: str, *, live: bool) -> list[str]:
    return await database.read_column(
        "SELECT DISTINCT table_id FROM table_rooms WHERE chat = ? AND live = ?", chat, live
    )


async def of_person(database: Database, person: str, *, live: bool) -> list[str]:
    """Latest first."""
    return await database.read_column(
        "SELECT id FROM table_people JOIN tables ON id = table_id"
        " WHERE person = ? AND live = ? ORDER BY saved_at DESC",
        person,
        live,
    )


async def latest_chats(database: Database, person: str, limit: int) -> list[str]:
    """Where they have played, latest first."""
    return await database.read_column(
        "SELECT chat FROM table_people JOIN table_rooms USING (table_id)"
        " JOIN tables ON id = table_id WHERE person = ?"
        " GROUP BY chat ORDER BY max(saved_at) DESC LIMIT ?",
        person,
        limit,
    )


async def due_by(database: Database, moment: float) -> list[tuple[str, float]]:
    """Earliest first."""
    return await database.read("SELECT id, due FROM tables WHERE due <= ? ORDER BY due", moment)


async def due_and_next(database: Database, moment: float) -> list[tuple[str, float]]:
    """Those due by then and the first that is not, earliest first."""
    return await database.read(
        "SELECT id, due FROM tables"
        " WHERE due <= coalesce((SELECT min(due) FROM tables WHERE due > ?), ?) ORDER BY due",
        moment,
        moment,
    )


async def any_due_by(database: Database, moment: float) -> bool:
    return bool(await database.read("SELECT 1 FROM tables WHERE due <= ? LIMIT 1", moment))


async def ended_before(database: Database, moment: float, limit: int) -> list[str]:
    return await database.read_column(
        "SELECT id FROM tables WHERE saved_at < ? AND +due IS NULL LIMIT ?", moment, limit
    )


async def last_saved(database: Database, until: float) -> float:
    sql = "SELECT max(saved_at) FROM tables WHERE saved_at <= ?"
    return await database.read_value(sql, until) or 0.0


async def live_rooms(database: Database, table_id: str) -> list[str]:
    return await database.read_column(
        "SELECT room FROM table_rooms WHERE table_id = ? AND live", table_id
    )


async def chunks(database: Database, table_id: str, name: str) -> list[bytes]:
    return await database.read_column(
        "SELECT data FROM attachments WHERE table_id = ? AND name = ? ORDER BY rowid",
        table_id,
        name,
    )


async def asset(database: Database, digest: str) -> bytes | None:
    data: bytes | None = await database.read_value(
        "SELECT data FROM assets WHERE digest = ?", digest
    )
    return data
