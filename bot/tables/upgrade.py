"""Reads a snapshot of any released format, through one step for each format that followed."""

from collections.abc import Callable
from typing import Any

import msgspec

from bot.tables.model import SNAPSHOT_FORMAT, Table
from bot.tables.plugin import GamePlugin


class _Header(msgspec.Struct):
    format: int = 1


def _from_format_1(table: dict[str, Any]) -> None:
    table["origin"] = table["id"]


_STEPS: dict[int, Callable[[dict[str, Any]], None]] = {1: _from_format_1}


def read_snapshot(game: GamePlugin[Any], snapshot: bytes) -> Table[Any]:
    """Raises `ValueError`, `KeyError` or `TypeError` for one that cannot be read."""
    stored = msgspec.json.decode(snapshot, type=_Header).format
    if stored > SNAPSHOT_FORMAT:
        raise ValueError("a newer version wrote it")
    if stored < SNAPSHOT_FORMAT:
        raw = msgspec.json.decode(snapshot)
        for version in range(stored, SNAPSHOT_FORMAT):
            _STEPS[version](raw)
            if raw.get("match"):
                game.upgrade(raw["match"], version)
        snapshot = msgspec.json.encode(raw | {"format": SNAPSHOT_FORMAT})
    match_type: Any = game.match_type
    table: Table[Any] = msgspec.json.decode(snapshot, type=Table[match_type])
    return table
