"""Taking and leaving seats, and sorting players into teams."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.delivery.posts import Mode
from bot.messages import Person, Room
from bot.tables import cards, play
from bot.tables.model import Seat, Table, TableStatus
from bot.tables.step import Step, View
from bot.text.harmless import display_name
from bot.text.localizer import Denied
from games.core import Join, Leave, is_computer

DEFAULT_TEAMS = 2


def add_seat(step: Step[Any], person: Person, room: Room, team: int | None = None) -> None:
    table = step.table
    if person.id in table.kicked and not is_computer(person.id):
        raise Denied("table-was-kicked")
    if len(table.seated) >= step.game.seat_limit(table):
        raise Denied("table-full", count=step.game.seat_limit(table))
    others = tuple(seat for seat in table.seats if seat.id != person.id)
    name = _unique(display_name(person), [seat.name for seat in others])
    team = _smallest_team(table) if team is None else team
    step.set(seats=(*others, Seat(person.id, name, room.key, person.handle, team, step.now)))


async def join(step: Step[Any], person: Person, room: Room, team: int | None) -> None:
    seat = step.table.seat(person.id)
    in_lobby = step.table.stage is TableStatus.LOBBY
    if not seat:
        add_seat(step, person, room, team)
    elif in_lobby and team not in (None, seat.team):
        step.set_seat(person.id, team=team)
    elif not seat.away:
        raise Denied("table-already-seated" if in_lobby or team is None else "table-teams-fixed")
    if in_lobby:
        show_lobby(step)
    else:
        await play.act(step, Join(person.id, team))


async def remove(step: Step[Any], players: Sequence[str], why: View) -> None:
    step.announce(why)
    for player in players:
        if step.table.stage is TableStatus.LOBBY:
            step.set(seats=tuple(seat for seat in step.table.seats if seat.id != player))
        elif step.table.is_live:
            step.set_seat(player, left=True)
            await play.act(step, Leave(player))
    if not step.table.is_live:
        return
    if not step.table.humans:
        play.stop(step, lambda voice: voice("table-empty"))
        return
    play.hand_over(step)
    if step.table.stage is TableStatus.LOBBY:
        show_lobby(step)


async def remove_room(step: Step[Any], room: Room, why: View) -> None:
    """One of two. Those who play from it leave the table."""
    table = step.table
    stranded = [seat.id for seat in table.humans if table.room_of(seat.id) == room]
    step.set(rooms=tuple(each for each in table.rooms if each != room))
    await remove(step, stranded, why)


def deal_teams(step: Step[Any], order: Sequence[str], teams: int) -> None:
    """Deals players out there and back, so that a list sorted by strength gives even teams."""
    if step.table.stage is not TableStatus.LOBBY:
        raise Denied("table-already-begun")
    snake = [*range(teams), *reversed(range(teams))]
    team_of = {player: snake[place % len(snake)] for place, player in enumerate(order)}
    step.set(seats=tuple(replace(seat, team=team_of[seat.id]) for seat in step.table.seats))


def teams_in_use(table: Table[Any]) -> int:
    return max([DEFAULT_TEAMS, *(seat.team + 1 for seat in table.seated)])


def show_lobby(step: Step[Any], mode: Mode = Mode.EDIT) -> None:
    step.announce(
        lambda voice: cards.lobby(voice, step.table, step.game), slot=cards.LOBBY_SLOT, mode=mode
    )


def _smallest_team(table: Table[Any]) -> int:
    sizes = Counter(seat.team for seat in table.seated)
    teams = set(sizes) if len(sizes) >= DEFAULT_TEAMS else {*range(DEFAULT_TEAMS), *sizes}
    return min(sorted(teams), key=lambda team: sizes[team])


def _unique(name: str, taken: Sequence[str]) -> str:
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
    return next(each for each in (name, *numbered) if each not in taken)
