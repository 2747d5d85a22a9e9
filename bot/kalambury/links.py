"""The canvas's links. They are signed with the table's secret, so none has to be stored."""

import hmac
from collections.abc import Callable
from typing import Any

from bot.kalambury.canvas.server import link
from bot.messages import Room
from bot.tables.model import Table

WATCH = "watch"
LOOK = "look"


class Links:
    def __init__(self, base_url: Callable[[Room], str]) -> None:
        """`base_url` gives "" for a room whose players cannot reach the canvas."""
        self._base_url = base_url

    def draw(self, table: Table[Any], room: Room, turn: int) -> str:
        return self._link(table, room, str(turn))

    def watch(self, table: Table[Any], room: Room) -> str:
        return self._link(table, room, WATCH)

    def _link(self, table: Table[Any], room: Room, right: str) -> str:
        base = self._base_url(room)
        return link(base, sign(table, right)) if base else ""


def sign(table: Table[Any], right: str) -> str:
    """`right` is `WATCH`, a turn's number for its drawer, or `LOOK` and that number for a page."""
    signature = hmac.new(table.secret.encode(), f"canvas:{right}".encode(), "sha256").hexdigest()
    return f"{table.id}.{right}.{signature[:32]}"


def drawing_id(table_id: str, turn: int) -> str:
    return f"{table_id}:{turn}"


def split_drawing_id(drawing: str) -> tuple[str, int]:
    table_id, _, turn = drawing.partition(":")
    return table_id, int(turn)
