"""Planned nights, who is coming to them, and the evenings that have opened."""

from typing import Literal, NamedTuple

from storage.database import Database, Write
from storage.results import ResultRow

Kind = Literal["nights", "evenings"]

# Those seen from the room, and from the threads and the linked room that its tables reach.
_TABLES = (
    "SELECT table_id FROM table_rooms JOIN tables ON id = table_id"
    " WHERE chat = ?1 AND saved_at >= ?3 AND table_id IN"
    " (SELECT table_id FROM table_rooms WHERE (chat, room) IN"
    " (SELECT chat, room FROM table_rooms WHERE table_id IN"
    " (SELECT table_id FROM table_rooms JOIN tables ON id = table_id"
    " WHERE chat = ?1 AND room = ?2 AND saved_at >= ?3)))"
)


class PlanRow(NamedTuple):
    id: str
    chat: str
    organiser: str
    name: str
    data: bytes


class AnswerRow(NamedTuple):
    night: str
    person: str
    chat: str
    name: str
    handle: str
    answer: str
    at: float


def add(kind: Kind, row: PlanRow) -> Write:
    return Write(f"INSERT INTO {kind} VALUES (?, ?, ?, ?, ?)", row)


def update(kind: Kind, row: PlanRow) -> Write:
    """Brings back nothing that has been erased or moved since it was read."""
    return Write(f"UPDATE {kind} SET data = ? WHERE id = ?", (row.data, row.id))


def delete(kind: Kind, plan_id: str) -> Write:
    return Write(f"DELETE FROM {kind} WHERE id = ?", (plan_id,))


async def find(
    database: Database, kind: Kind, column: Literal["id", "chat", "organiser"], value: str
) -> list[PlanRow]:
    rows = await database.read(f"SELECT * FROM {kind} WHERE {column} = ?", value)
    return [PlanRow(*row) for row in rows]


def save_answer(row: AnswerRow) -> Write:
    return Write("INSERT OR REPLACE INTO night_answers VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def delete_answer(night: str, person: str) -> Write:
    return Write("DELETE FROM night_answers WHERE night = ? AND person = ?", (night, person))


def clear_answers(night: str) -> Write:
    return Write("DELETE FROM night_answers WHERE night = ?", (night,))


async def answers(database: Database, night: str) -> list[AnswerRow]:
    """In the order in which they were given."""
    rows = await database.read("SELECT * FROM night_answers WHERE night = ? ORDER BY at", night)
    return [AnswerRow(*row) for row in rows]


async def answered_by(database: Database, person: str) -> list[str]:
    return await database.read_column("SELECT night FROM night_answers WHERE person = ?", person)


def erase_person(person: str) -> list[Write]:
    return [
        Write("DELETE FROM night_answers WHERE person = ?", (person,)),
        Write("UPDATE nights SET organiser = '', name = '' WHERE organiser = ?", (person,)),
        Write("UPDATE evenings SET organiser = '', name = '' WHERE organiser = ?", (person,)),
    ]


async def tables_since(database: Database, chat: str, room: str, since: float) -> dict[str, float]:
    """When each was last changed, oldest table first."""
    sql = f"SELECT id, saved_at FROM tables WHERE id IN ({_TABLES}) ORDER BY rowid"
    return dict(await database.read(sql, chat, room, since))


async def results_between(
    database: Database, chat: str, room: str, since: float, until: float
) -> list[ResultRow]:
    rows = await database.read(
        "SELECT * FROM results WHERE chat = ?1 AND at BETWEEN ?3 AND ?4"
        f" AND table_id IN ({_TABLES}) ORDER BY at",
        chat,
        room,
        since,
        until,
    )
    return [ResultRow(*row) for row in rows]
