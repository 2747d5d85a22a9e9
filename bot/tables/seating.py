"""Taking and leaving seats, and sorting players into teams."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.delivery.posts import Mode, Urgency
from bot.messages import WEB, Person, Room, Text, is_guest
from bot.tables import cards, fixed, play
from bot.tables.model import Seat, Table, TableStatus
from bot.tables.step import Step, View
from bot.text.harmless import display_name, look_of
from bot.text.localizer import Denied, Localizer
from games.core import Join, Leave, is_computer

DEFAULT_TEAMS = 2
GUEST_MARK = " 🌐"
# A Telegram group takes 20 messages a minute. So many quick changes of seats get a line each.
CHANGES_TOLD = 3
CHANGE_SECONDS = 15


def add_seat(step: Step[Any], person: Person, room: Room, team: int | None = None) -> None:
    table = step.table
    if table.has_kicked(person.id) and not is_computer(person.id):
        raise Denied("table-was-kicked")
    if table.locked and person.id != table.host and not is_computer(person.id):
        raise Denied("tournament-table-fixed" if table.is_fixed else "table-locked")
    if len(table.seated) >= step.game.seat_limit(table):
        raise Denied("table-full", count=step.game.seat_limit(table))
    others = tuple(seat for seat in table.seats if seat.id != person.id)
    marked = is_guest(person.id) and room.platform != WEB  # so none can pass for a member
    name = unique_name(display_name(person) + GUEST_MARK * marked, [seat.name for seat in others])
    team = _smallest_team(table) if team is None else team
    step.set(seats=(*others, Seat(person.id, name, room.key, person.handle, team, step.now)))


async def join(step: Step[Any], person: Person, room: Room, team: int | None) -> None:
    seat = step.table.seat(person.id)
    in_lobby = step.table.stage is TableStatus.LOBBY
    if not seat:
        await step.game.services.exclusions.require_admitted(person, *step.table.rooms)
        add_seat(step, person, room, team)
        if len(step.table.seats) == 1 and not step.table.is_fixed:  # it was opened empty
            step.set(host=person.id, deputy=step.table.host)
    elif in_lobby and team not in (None, seat.team):
        step.set_seat(person.id, team=team)
    elif not seat.away:
        raise Denied("table-already-seated" if in_lobby or team is None else "table-teams-fixed")
    if in_lobby:
        _show_change_of_seats(step)
    else:
        await play.act(step, Join(person.id, team))


async def remove(step: Step[Any], players: Sequence[str], why: View) -> None:
    if not is_busy(step):
        step.tell(why)
    if step.table.is_fixed and step.table.is_live and _forfeits(step, players):
        return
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
        _show_change_of_seats(step)


async def remove_excluded(step: Step[Any]) -> None:
    """Unseats those whom one of the table's chats keeps out."""
    for seat in step.table.humans:
        admitted = await step.game.services.exclusions.admits(seat.person, *step.table.rooms)
        if not admitted and step.table.is_live:
            await remove(step, [seat.id], partial(_removed, name=seat.name))


def _removed(voice: Localizer, name: str) -> Text:
    return voice("table-kicked", name=name)


def _forfeits(step: Step[Any], players: Sequence[str]) -> bool:
    """Ends the table if a side gets too small, where the game would wait or deal new teams."""
    table = step.table
    seats = tuple(replace(seat, left=seat.left or seat.id in players) for seat in table.seats)
    sides_stand = len(fixed.full_sides(replace(table, seats=seats), step.game)) == len(fixed.SIDES)
    if sides_stand or (table.match and not step.game.max_teams):
        return False
    step.set(seats=seats)
    play.stop(step, lambda voice: voice("tournament-table-given-up", title=table.title))
    return True


async def check_in(step: Step[Any], player: str) -> None:
    """At a fixed table's lobby. One player speaks for their side."""
    if not step.table.seat(player):
        raise Denied("tournament-table-fixed")
    step.set_seat(player, ready_at=step.now)
    if len(fixed.present_sides(step.table, step.game, step.now)) < len(fixed.SIDES):
        show_lobby(step)
        return
    lobby = step.table
    step.set(seats=fixed.evened(lobby))
    if resting := [seat.name for seat in lobby.seated if not step.table.seat(seat.id)]:
        step.tell(lambda voice: voice("tournament-table-resting", names=", ".join(resting)))
    try:
        await play.begin(step)
    except Denied as denial:  # both sides have come, so neither may lose by it
        step.table, key, arguments = lobby, denial.key, denial.arguments
        play.stop(step, lambda voice: voice(key, **arguments))


def rename(step: Step[Any], person: Person) -> None:
    others = [seat.name for seat in step.table.seats if seat.id != person.id]
    step.set_seat(person.id, name=unique_name(display_name(person), others), handle=person.handle)
    if step.table.stage is TableStatus.LOBBY:
        show_lobby(step)


def is_busy(step: Step[Any]) -> bool:
    """Whether people come and go so fast that only the lobby's card can keep up with them."""
    table, platforms = step.table, step.game.services.platforms
    return (
        table.stage is TableStatus.LOBBY
        and table.busy_until - step.now > (CHANGES_TOLD - 0.5) * CHANGE_SECONDS
        and any(platforms[r.platform].room_rates(r) for r in table.rooms if r.platform in platforms)
    )


def _show_change_of_seats(step: Step[Any]) -> None:
    show_lobby(step)
    later = max(step.table.busy_until, step.now) + CHANGE_SECONDS
    step.set(busy_until=min(later, step.now + 2 * CHANGES_TOLD * CHANGE_SECONDS))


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
        lambda voice: cards.lobby(voice, step.table, step.game),
        slot=cards.LOBBY_SLOT,
        mode=mode,
        urgency=Urgency.FRAME if mode is Mode.EDIT and is_busy(step) else Urgency.ANNOUNCEMENT,
    )


def _smallest_team(table: Table[Any]) -> int:
    sizes = Counter(seat.team for seat in table.seated)
    teams = set(sizes) if len(sizes) >= DEFAULT_TEAMS else {*range(DEFAULT_TEAMS), *sizes}
    return min(sorted(teams), key=lambda team: sizes[team])


def unique_name(name: str, taken: Sequence[str]) -> str:
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 3))
    looks = set(map(look_of, taken))
    return next(each for each in (name, *numbered) if look_of(each) not in looks)
