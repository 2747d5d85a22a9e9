"""Tables at which two given sides meet, as in a tournament. A seat's `team` is its side."""

from typing import Any

from bot.messages import Message, Text
from bot.tables.model import Seat, Table
from bot.tables.plugin import GamePlugin
from bot.text.localizer import HOUR, MINUTE, Denied, Localizer, join, lines, rows

SIDES = (0, 1)
READY_LASTS = 15 * MINUTE  # unless the game is slow, and so needs nobody at the same moment
PAUSE_WAITS = 6  # how many times the lobby's wait a pause may last


def smallest_side(game: GamePlugin[Any]) -> int:
    return max(1, (game.min_teams_players + 1) // 2) if game.max_teams else 1


def full_sides(table: Table[Any], game: GamePlugin[Any]) -> list[int]:
    """Those that have not lost too many players to go on."""
    seated = [seat.team for seat in table.seated]
    return [side for side in SIDES if seated.count(side) >= smallest_side(game)]


def ready_sides(table: Table[Any], since: float = -float("inf")) -> set[int]:
    return {s.team for s in table.seated if s.ready_at is not None and s.ready_at >= since}


def present_sides(table: Table[Any], game: GamePlugin[Any], now: float) -> set[int]:
    slow = game.turn_seconds(table) >= HOUR
    return ready_sides(table) if slow else ready_sides(table, now - READY_LASTS)


def lobby_deadline(table: Table[Any]) -> float:
    """A lobby's `turn_began_at` is when it opened."""
    return table.turn_began_at + _wait(table)


def pause_deadline(table: Table[Any]) -> float:
    return max(table.active_at, table.turn_began_at) + PAUSE_WAITS * _wait(table)


def _wait(table: Table[Any]) -> float:
    return table.occasion.wait if table.occasion else 0


def evened(table: Table[Any]) -> tuple[Seat, ...]:
    """The seats, less those by which a side is more than one bigger. Who is ready goes first."""
    sides = [[seat for seat in table.seated if seat.team == side] for side in SIDES]
    most = min(map(len, sides)) + 1
    return tuple(s for each in sides for s in sorted(each, key=lambda s: s.ready_at is None)[:most])


def check_unchanged(before: Table[Any], after: Table[Any]) -> None:
    """Holds against every command, whichever game it belongs to and whoever gives it."""

    def terms(table: Table[Any]) -> object:
        return table.settings, table.host, table.locked, table.rooms, table.invitation

    def lineup(table: Table[Any]) -> set[tuple[str, int]]:
        return {(seat.id, seat.team) for seat in table.seated}

    if before.is_fixed and (terms(before) != terms(after) or lineup(after) - lineup(before)):
        raise Denied("tournament-table-fixed")


def lobby(voice: Localizer, table: Table[Any], game: GamePlugin[Any]) -> Message:
    timeline = game.services.timeline
    present = present_sides(table, game, timeline.now())
    until = Localizer(voice.language, deadline=timeline.to_unix(lobby_deadline(table))).countdown()

    def side_line(side: int) -> Text:
        players = [seat.id for seat in table.seated if seat.team == side]
        if side in present:
            return join(" ", ["✅", voice.name_list(players)])
        return join(" ", ["⏳", join(", ", map(voice.ping, players))])

    text = lines(
        voice("tournament-table", title=table.title, game=voice(f"{table.game}-title")),
        *map(side_line, SIDES),
        voice("tournament-table-ready-by", time=until),
    )
    ready = voice.button(voice.plain("tournament-button-ready"), "begin", primary=True)
    return Message(text, rows([ready]))
