"""How far talk has pushed each table's latest card up its chat."""

from collections import Counter
from dataclasses import dataclass, field

from cachetools import LRUCache

OUT_OF_VIEW = 8  # messages, about a phone's screen with the keyboard open
_TABLES_KEPT = 2000


@dataclass
class _SinceCard:
    posted_at: float = 0
    messages: Counter[str] = field(default_factory=Counter)  # by room


class TalkCounter:
    """It is kept in memory only: after a restart, a card counts as in view."""

    def __init__(self) -> None:
        self._tables: LRUCache[str, _SinceCard] = LRUCache(_TABLES_KEPT)

    def note_card(self, table: str, now: float) -> None:
        self._tables[table] = _SinceCard(now)

    def note_message(self, table: str, room: str) -> None:
        self._tables.setdefault(table, _SinceCard()).messages[room] += 1

    def has_buried(self, table: str, posted_before: float) -> bool:
        since = self._tables.get(table, _SinceCard())
        deepest = max(since.messages.values(), default=0)
        return deepest >= OUT_OF_VIEW and since.posted_at <= posted_before
