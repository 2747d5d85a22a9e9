"""Messages that are committed and not yet sent, and sent ones that may be edited.

A `table_id` of "" stands for no table.
"""

from storage.database import Database, Write


def add(post_id: int, table_id: str, post: bytes) -> Write:
    return Write("INSERT INTO outbox VALUES (?, ?, ?)", (post_id, table_id or None, post))


def remove(post_id: int) -> Write:
    return Write("DELETE FROM outbox WHERE id = ?", (post_id,))


def fill_slot(table_id: str, room: str, slot: str, message: str) -> Write:
    if not table_id:
        return Write("INSERT OR REPLACE INTO room_slots VALUES (?, ?, ?)", (room, slot, message))
    return Write(
        "INSERT OR REPLACE INTO slots SELECT id, ?, ?, ? FROM tables WHERE id = ?",
        (room, slot, message, table_id),
    )


def empty_slot(table_id: str, room: str, slot: str) -> Write:
    if not table_id:
        return Write("DELETE FROM room_slots WHERE room = ? AND slot = ?", (room, slot))
    return Write(
        "DELETE FROM slots WHERE table_id = ? AND room = ? AND slot = ?", (table_id, room, slot)
    )


def empty_chat_slots(chat: str) -> Write:
    return Write("DELETE FROM room_slots WHERE instr(room, ?) = 1", (f"{chat}/",))


async def unsent(database: Database) -> list[tuple[int, bytes]]:
    return await database.read("SELECT id, post FROM outbox ORDER BY id")


async def in_slot(database: Database, table_id: str, room: str, slot: str) -> str | None:
    message: str | None = await database.read_value(
        "SELECT message FROM slots WHERE table_id = ? AND room = ? AND slot = ?"
        if table_id
        else "SELECT message FROM room_slots WHERE ? = '' AND room = ? AND slot = ?",
        table_id,
        room,
        slot,
    )
    return message


async def slots_from(database: Database, table_id: str, prefix: str) -> list[tuple[str, str, str]]:
    """The room, slot and message of each of a table's slots whose name begins like that."""
    sql = "SELECT room, slot, message FROM slots WHERE table_id = ? AND instr(slot, ?) = 1"
    return await database.read(sql, table_id, prefix)


def empty_everywhere(slot: str) -> Write:
    """A slot of no table, in every room."""
    return Write("DELETE FROM room_slots WHERE slot = ?", (slot,))
