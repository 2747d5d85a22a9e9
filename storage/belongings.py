"""What a chat or a person keeps between games: preferences, word lists, documents, records."""

from collections.abc import Iterable

from storage.database import Database, Write

_OWNER_COLUMNS = {
    "preferences": "owner",
    "word_lists": "owner",
    "documents": "owner",
    "records": "chat",
    "jobs": "owner",
    "nights": "chat",
    "night_answers": "chat",
    "evenings": "chat",
    "exclusions": "chat",
    "moderators": "chat",
    "moderation_log": "chat",
    "chat_links": "chat",
    "results": "chat",
    "seasons": "chat",
    "tournaments": "chat",
    "tournament_rooms": "chat",
    "tournament_people": "chat",
}


def set_preference(owner: str, name: str, value: str) -> Write:
    return Write("INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)", (owner, name, value))


async def preference(database: Database, owner: str, name: str) -> str | None:
    value: str | None = await database.read_value(
        "SELECT value FROM preferences WHERE owner = ? AND name = ?", owner, name
    )
    return value


def add_words(owner: str, name: str, words: Iterable[str]) -> list[Write]:
    sql = "INSERT OR IGNORE INTO word_lists VALUES (?, ?, ?)"
    return [Write(sql, (owner, name, word)) for word in words]


def remove_words(owner: str, name: str, words: Iterable[str]) -> list[Write]:
    sql = "DELETE FROM word_lists WHERE owner = ? AND list = ? AND word = ?"
    return [Write(sql, (owner, name, word)) for word in words]


async def words(database: Database, owner: str, name: str) -> list[str]:
    return await database.read_column(
        "SELECT word FROM word_lists WHERE owner = ? AND list = ? ORDER BY word", owner, name
    )


def save_document(owner: str, kind: str, name: str, data: bytes) -> Write:
    return Write("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", (owner, kind, name, data))


def delete_document(owner: str, kind: str, name: str) -> Write:
    sql = "DELETE FROM documents WHERE owner = ? AND kind = ? AND name = ?"
    return Write(sql, (owner, kind, name))


async def document(database: Database, owner: str, kind: str, name: str) -> bytes | None:
    data: bytes | None = await database.read_value(
        "SELECT data FROM documents WHERE owner = ? AND kind = ? AND name = ?", owner, kind, name
    )
    return data


async def document_names(database: Database, owner: str, kind: str) -> list[str]:
    return await database.read_column(
        "SELECT name FROM documents WHERE owner = ? AND kind = ? ORDER BY name", owner, kind
    )


def delete_documents(owner: str, kind: str) -> Write:
    return Write("DELETE FROM documents WHERE owner = ? AND kind = ?", (owner, kind))


async def documents(database: Database, owner: str, kind: str) -> list[bytes]:
    """In the order in which they were saved."""
    sql = "SELECT data FROM documents WHERE owner = ? AND kind = ? ORDER BY rowid"
    return await database.read_column(sql, owner, kind)


async def owners_mentioning(database: Database, kind: str, text: bytes) -> list[str]:
    """Reads every document of that kind, so it is for rare jobs."""
    sql = "SELECT owner FROM documents WHERE kind = ? AND instr(data, ?)"
    return await database.read_column(sql, kind, text)


def save_record(chat: str, league: str, person: str, data: bytes) -> Write:
    return Write("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)", (chat, league, person, data))


async def records(database: Database, chat: str, league: str) -> dict[str, bytes]:
    """By person."""
    sql = "SELECT person, data FROM records WHERE chat = ? AND league = ?"
    return dict(await database.read(sql, chat, league))


async def records_of(database: Database, person: str, league: str) -> dict[str, bytes]:
    """By chat."""
    sql = "SELECT chat, data FROM records WHERE person = ? AND league = ?"
    return dict(await database.read(sql, person, league))


async def records_in_league(database: Database, league: str) -> list[tuple[str, str, bytes]]:
    """Each with its chat and its person."""
    return await database.read("SELECT chat, person, data FROM records WHERE league = ?", league)


def delete_record(chat: str, league: str, person: str) -> Write:
    sql = "DELETE FROM records WHERE chat = ? AND league = ? AND person = ?"
    return Write(sql, (chat, league, person))


def change_owner(old: str, new: str) -> list[Write]:
    return [
        Write(f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ?", (new, old))
        for table, column in _OWNER_COLUMNS.items()
    ]


def erase_owner(owner: str) -> list[Write]:
    return [
        Write(f"DELETE FROM {table} WHERE {column} = ?", (owner,))
        for table, column in _OWNER_COLUMNS.items()
    ]


def erase_person(person: str) -> list[Write]:
    """Their traces in what belongs to others."""
    return [
        Write(f"DELETE FROM {table} WHERE person = ?", (person,))
        for table in ("records", "log", "attachments", "table_people")
    ]


def erase_messages(room: str, words: bytes) -> list[Write]:
    """What was sent to that room, and whatever is still to be sent with those words in it."""
    return [
        Write("DELETE FROM slots WHERE room = ?", (room,)),
        Write("DELETE FROM room_slots WHERE room = ?", (room,)),
        Write("DELETE FROM outbox WHERE instr(post, ?)", (words,)),
    ]


async def records_in(database: Database, chat: str, person: str) -> dict[str, bytes]:
    """By league."""
    sql = "SELECT league, data FROM records WHERE chat = ? AND person = ?"
    return dict(await database.read(sql, chat, person))
