"""A game of Kris Kros as a table stores it, and its settings."""

import dataclasses
from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.messages import private_room
from bot.tables import settings
from bot.tables.model import Seat, Table
from bot.tables.settings import OFF, Setting
from bot.text.localizer import DAY, HOUR, MINUTE, Localizer
from games.core import is_computer
from games.kriskros.board import Board
from games.kriskros.lexicon import Forms
from games.kriskros.rules import Disputes, HouseRules, Length, Placing
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Phase, State
from games.kriskros.view import view

NAME = "kriskros"


class HintUse(Struct, frozen=True):
    """How far a player has asked in one turn, from 1."""

    player: str
    turn: int
    depth: int


class Advice(Struct, frozen=True):
    """The move that the latest hints are about, and its position. None if there is no move."""

    turn: int
    board: Board
    play: Appraisal | None
    proven: bool = False  # to be the best turn


class Match(Struct, frozen=True):
    state: State
    hints: tuple[HintUse, ...] = ()
    advice: Advice | None = None


def view_match(match: Match, viewer: str | None, *, stopped: bool = False) -> Match:
    """Who asked for hints comes out with the result; what they were told never does."""
    state, advice = match.state, match.advice
    over = stopped or state.phase is Phase.OVER
    return Match(
        view(state, viewer, stopped=stopped),
        tuple(hint for hint in match.hints if over or hint.player == viewer),
        advice if advice and (advice.turn, state.current.id) == (state.turn, viewer) else None,
    )


def sole_reader(voice: Localizer, table: Table[Match]) -> str | None:
    """The player in whose DM this is said, if it is said in one."""
    return next((s.id for s in table.humans if private_room(s.id).key == voice.room), None)


def is_slow(table: Table[Match]) -> bool:
    """Whether the game goes on in DMs while its room is elsewhere."""
    return table.started.state.rules.is_slow and not table.rooms[0].private


def awaited(state: State) -> tuple[str, ...]:
    if state.vote:
        return tuple(p for p in state.voters if p not in state.vote.ayes + state.vote.noes)
    if state.phase is Phase.CLOSING:
        others = (player.id for player in state.seated if player.id != state.current.id)
        return tuple(player for player in others if not is_computer(player))
    return (state.current.id,) if state.phase is Phase.PLAYING else ()


def allows_hints(table: Table[Match]) -> bool:
    return table.settings.get("hints", OFF) != OFF or len(table.humans) == 1


def vacancy(table: Table[Match]) -> Seat | None:
    """A seat for a computer: the latest leaver's while the bag has tiles, or an absentee's."""
    state = table.started.state
    gone = {player.id for player in state.players if player.left and state.bag}
    leavers = [seat for seat in table.seats if seat.id in gone]
    away = [seat for seat in table.humans if seat.away and len(table.humans) > 1]
    return max(leavers or away, key=lambda seat: seat.seen_at, default=None)


def house_settings(dictionaries: Sequence[str]) -> Sequence[Setting]:
    return (
        settings.choice("words", list(Disputes)),
        settings.choice("forms", list(Forms)),
        settings.number("min_length", 2, 2, 8, [2, 3, 4]),
        settings.duration("turn_time", "300", 5, 7 * DAY, ["120", "300", "600", "1d", OFF]),
        _clock_setting(),
        settings.choice("length", list(Length)),
        settings.choice("placement", list(Placing)),
        settings.choice("hints", [OFF, "on"]),
        settings.choice("vulgar", ["on", OFF]),
        settings.choice("dictionary", dictionaries),
    )


def house_rules(values: Mapping[str, str]) -> HouseRules:
    return HouseRules(
        words=Disputes(values["words"]),
        forms=Forms(values["forms"]),
        min_length=int(values["min_length"]),
        turn_time=settings.seconds(values["turn_time"]),
        placement=Placing(values["placement"]),
        allow_vulgar=values.get("vulgar") != OFF,
        clock=settings.seconds(values.get("clock", OFF)),
        length=Length(values.get("length", Length.FULL)),
    )


def _clock_setting() -> Setting:
    """It is shown in minutes, as players think of it."""
    in_seconds = settings.duration("clock", OFF, 5, 3 * HOUR, [OFF, "10m", "20m", "30m"])

    def read(text: str) -> str:
        length = settings.seconds(in_seconds.read(text))
        return f"{length}s" if length % MINUTE else f"{length // MINUTE}m" if length else OFF

    return dataclasses.replace(in_seconds, read=read, other_names=("hodiny", "zegar"))
