"""Opening a table and getting it ready."""

import dataclasses
import random
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands import invitees
from bot.commands.base import Command, Needs
from bot.commands.chat_links import linked_room
from bot.commands.context import Context
from bot.commands.control import is_in_charge, require_charge
from bot.commands.reading import matching, read_number, read_team, split_word
from bot.delivery.posts import Mode
from bot.messages import Message
from bot.platforms.base import MissingCapability, Suggestion, Where
from bot.services import Services
from bot.tables import cards, chat_settings, play, records, seating
from bot.tables.model import Panel, Table, TableStatus
from bot.tables.plugin import GamePlugin
from bot.tables.settings import read_settings
from bot.tables.step import Step
from bot.text.harmless import display_name, harmless
from bot.text.localizer import Denied, Localizer, lines, rows
from games.core import Refusal
from storage import tables

MAX_ROOM_TABLES = 12
MAX_OWN_TABLES = 30
MAX_TARGET_BYTES = 64

_ANOTHER = ("new", "novy", "nova", "nowy", "nowa")
USUAL_SETTINGS = ("default", "defaults", "reset")


def opening_command(kit: GamePlugin[Any]) -> Command:
    return Command(
        kit.name,
        partial(open_table, kit=kit),
        Needs.ROOM,
        option="settings",
        suggest=partial(suggest_settings, game=kit),
        where=Where.ANYWHERE if kit.plays_alone else Where.GROUPS,
    )


async def open_table(context: Context[Any], kit: GamePlugin[Any]) -> None:
    if context.room.private and not kit.plays_alone:
        raise Denied("table-needs-group")
    invited, text = invitees.split_invitees(context, kit.max_players)
    await invitees.check_admitted(context, invited)
    word, rest = split_word(text)
    insists = word in _ANOTHER
    settings = rest if insists else text
    for table in [] if insists or invited else await context.room_tables():
        if (
            table.game == kit.name
            and not table.is_fixed
            and (table.seat(context.player) or not table.match)
        ):
            _offer_instead(context, table)
            return
    async with context.create(await new_table(context, kit, settings)) as step:
        seating.add_seat(step, context.incoming.sender, step.table.rooms[0])
        show_new_lobby(context, step)
        if invited:
            invitees.call(step, invited)


def _offer_instead(context: Context[Any], table: Table[Any]) -> None:
    """Whoever names a game that is waiting for players mostly wants to join it."""
    context.found, asked = table, f"new {context.text}".strip()
    voice, label = context.voice, context.voice.plain("table-button-another")
    join = voice.button(voice.plain("table-button-join"), "join", primary=True)
    another = Localizer(context.language).button(label, table.game, asked)
    text = context.explain(Denied("table-busy", game=cards.title(voice, table), command=table.game))
    buttons = [
        None if table.seat(context.player) else join,
        another if len(another.target.encode()) <= MAX_TARGET_BYTES else None,
    ]
    context.reply(Message(text, rows(buttons)))


async def check_limits(context: Context[Any], *, opening: bool = False) -> None:
    database = context.services.database
    if opening and sum(not t.is_fixed for t in await context.room_tables()) >= MAX_ROOM_TABLES:
        raise Denied("table-room-full", count=MAX_ROOM_TABLES)
    if len(await tables.of_person(database, context.player, live=True)) >= MAX_OWN_TABLES:
        raise Denied("table-too-many", count=MAX_OWN_TABLES)


async def in_own_thread(services: Services, table: Table[Any], title: str) -> Table[Any]:
    """Moves a new table to a thread, where the bot may open one."""
    room = table.rooms[0]
    # A platform need not derive from `Platform`, and so may lack its default.
    open_thread = getattr(services.platforms[room.platform], "open_thread", None)
    if not open_thread or not (thread := await open_thread(room, title)):
        return table
    return replace(table, rooms=(thread, *table.rooms[1:]), parent=room)


def blank_table(context: Context[Any], game: GamePlugin[Any]) -> Table[Any]:
    return Table(
        id=secrets.token_hex(6),
        game=game.name,
        secret=secrets.token_hex(16),
        rooms=(context.room,),
        host=context.player,
        active_at=context.services.timeline.now(),
        title=harmless(context.incoming.room_title, 30),
    )


async def new_table(context: Context[Any], game: GamePlugin[Any], settings: str) -> Table[Any]:
    """With the chat's settings, and those typed on top of them."""
    await check_limits(context, opening=True)
    table = await with_linked_room(context, blank_table(context, game))
    if settings.lower() in USUAL_SETTINGS:
        table = await _with_usual_settings(table, game)
    else:
        earlier = await chat_settings.opening(context.services.database, context.room, game.name)
        table = await with_earlier_settings(table, game, earlier, {})
        table = await with_settings(table, game, settings, context.player)
        tell_of_dropped_settings(context, table, earlier)
    if not any(context.room in other.rooms for other in await context.room_tables()):
        return table
    title = f"{cards.title(context.voice, table)} · {display_name(context.incoming.sender)}"
    return await in_own_thread(context.services, table, title)


async def with_linked_room(context: Context[Any], table: Table[Any]) -> Table[Any]:
    """A table stays at home if the linked chat has too many, or keeps its host out."""
    services = context.services
    other = await linked_room(services, table.rooms[0])
    if (
        not other
        or len(table.rooms) > 1
        or len(await tables.all_live_in(services.database, other.key)) >= MAX_ROOM_TABLES
        or not await services.exclusions.admits(context.incoming.sender, other)
    ):
        return table
    return replace(table, rooms=(*table.rooms, other), chats_linked=True)


def tell_of_dropped_settings(
    context: Context[Any], table: Table[Any], earlier: Mapping[str, str]
) -> None:
    dropped = [f"{name}={value}" for name, value in earlier.items() if name not in table.settings]
    if dropped:
        context.reply(context.voice("settings-dropped", settings=" ".join(dropped)))


def show_new_lobby(context: Context[Any], step: Step[Any]) -> None:
    seating.show_lobby(step, Mode.SEND)
    if step.table.parent == context.room:
        step.announce(lambda voice: cards.in_thread(voice, step.table), rooms=[context.room])
    warn_of_handicaps(context, step.game)


def warn_of_handicaps(context: Context[Any], game: GamePlugin[Any]) -> None:
    async def warn() -> None:
        voice = context.voice
        found = await context.services.platforms[context.room.platform].handicaps(context.room)
        wanted = [each for each in found if each in game.hindered_by]
        if wanted and not context.room.private:
            warning = lines(*(voice(f"table-handicap-{each}") for each in wanted))
            # A bot that may not post in the room can still answer the sender.
            mute = {MissingCapability.MISSING_PERMISSIONS, MissingCapability.NOT_IN_THREAD}
            (context.reply if mute & {*wanted} else context.show)(warning)

    context.later(warn)


async def join(context: Context[Any]) -> None:
    if context.table.is_fixed and context.table.stage is TableStatus.LOBBY:
        await begin(context)
        return
    teams = context.game.team_limit(context.table)
    team = read_team(context.text, teams) if context.text and teams else None
    if not (table := context.table).seat(context.player):
        await check_limits(context)
        overflow = table.occasion and context.services.on_full_table.get(table.occasion.kind)
        if overflow and len(table.seated) >= context.game.seat_limit(table):
            await overflow(context)
            return
    async with context.change() as step:
        tell = context.confirm if seating.is_busy(step) else context.reply
        room = (
            context.room if context.room in step.table.rooms else step.table.room_of(context.player)
        )
        await seating.join(step, context.incoming.sender, room, team)
        await invitees.welcome(step, context.incoming.sender)
    if not context.pressed and context.table.stage is TableStatus.LOBBY:
        voice = context.voice
        count = len(context.table.seated)
        name, seat = voice.name(context.player), context.table.seat(context.player)
        if seat and teams and (team is not None or count >= context.game.min_teams_players):
            side = cards.team_name(voice, seat.team)
            tell(voice("table-joined-team", name=name, team=side, count=count))
        else:
            tell(voice("table-joined", name=name, count=count))


async def leave(context: Context[Any]) -> None:
    async with context.change() as step:
        if not (seat := step.table.seat(context.player)):
            raise Denied("table-not-seated")
        reported = step.game.reports_leavers(step.table)
        await seating.remove(
            step, [seat.id], lambda voice: None if reported else voice("table-left", name=seat.name)
        )


async def begin(context: Context[Any]) -> None:
    if context.table.stage is TableStatus.PAUSED:
        raise Denied("table-is-paused")
    if context.table.stage is TableStatus.PLAYING:  # a game against the computer begins by itself
        what_now = context.game.help(context.voice, context.public, context.player)
        context.reply(lines(context.voice("table-already-begun"), what_now))
        return
    if context.table.is_fixed:
        await _check_in(context)
        return
    await require_charge(context)
    try:
        async with context.change() as step:
            await play.begin(step)
        warn_of_handicaps(context, step.game)  # again, for those who have joined since
    except Refusal as refusal:  # the teams are not sound
        voice = context.voice
        context.reply(Message(context.explain(refusal), rows(cards.team_dealing_buttons(voice))))


async def _check_in(context: Context[Any]) -> None:
    async with context.change() as step:
        if step.table.stage is not TableStatus.LOBBY:
            raise Denied("table-already-begun")
        await seating.check_in(step, context.player)
    if context.table.match:
        warn_of_handicaps(context, step.game)
    elif context.table.is_live:
        context.reply(context.voice("tournament-table-you-are-ready"))


async def teams(context: Context[Any]) -> None:
    word, rest = split_word(context.text)
    table, game = context.table, context.game
    if not game.team_limit(table):
        raise Denied("table-no-teams")
    if table.stage is not TableStatus.LOBBY:
        context.reply(
            lines(game.score(context.voice, context.public), context.voice("table-teams-fixed"))
        )
    elif not word:
        await _toggle(context, Panel.TEAMS)
    else:
        await require_charge(context)
        count = read_number(word) or read_number(rest) or seating.teams_in_use(table)
        if word not in ("shuffle", "balance", str(count)) or not 2 <= count <= game.max_teams:
            raise Denied("table-teams-how", count=game.max_teams)
        if not (read_number(word) or rest):
            count = max(2, min(count, len(table.seated) // 2))
        known = await records.load(context.services.database, context.room.chat_key, game.name)
        async with context.change() as step:
            order = random.sample([seat.id for seat in step.table.seated], len(step.table.seated))
            if word == "balance":
                order.sort(key=lambda player: -known.get(player, records.Record("")).skill)
            seating.deal_teams(step, order, count)
            seating.show_lobby(
                step, Mode.EDIT if context.pressed and table.panel is Panel.TEAMS else Mode.SEND
            )


async def settings(context: Context[Any]) -> None:
    in_lobby = context.table.stage is TableStatus.LOBBY
    if context.text:
        await change_settings(context)
        if not context.pressed:
            voice = context.voice
            changed = cards.changed_settings(voice, context.table, context.game)
            context.reply(changed or voice("settings-usual"))
    elif context.pressed and in_lobby and await is_in_charge(context):
        await _toggle(context, Panel.SETTINGS)
    else:
        voice = context.voice
        example = "=".join(next(iter(context.game.values(context.table).items()), ()))
        how = voice("settings-how", example=example) if in_lobby else voice("settings-fixed")
        context.reply(lines(cards.settings_list(voice, context.table, context.game), how))


async def change_settings(context: Context[Any]) -> None:
    await require_charge(context)
    async with context.change() as step:
        if step.table.stage is not TableStatus.LOBBY:
            raise Denied("settings-fixed")
        text = context.text
        if text.startswith(cards.NEXT_VALUE):
            text = await _next_value(step, text.removeprefix(cards.NEXT_VALUE), context.player)
        if text.lower() in USUAL_SETTINGS:
            step.table = await _with_usual_settings(step.table, step.game)
        else:
            step.table = await with_settings(step.table, step.game, text, context.player)
        seating.show_lobby(step)


async def _next_value(step: Step[Any], name: str, player: str) -> str:
    if not (setting := next((each for each in step.game.settings if each.name == name), None)):
        raise Denied("table-stale")
    offered = await step.game.offered_values(step.table, setting, player)
    value = dataclasses.replace(setting, presets=offered).after(step.game.values(step.table)[name])
    return f"{name}={value}"


async def _toggle(context: Context[Any], panel: Panel) -> None:
    async with context.change() as step:
        folding = context.pressed and step.table.panel is panel
        step.set(panel=Panel.NONE if folding else panel)
        seating.show_lobby(step, Mode.EDIT if context.pressed else Mode.SEND)


async def with_settings(table: Table[Any], game: GamePlugin[Any], text: str, by: str) -> Table[Any]:
    if not text:
        return table
    values = read_settings(text, game.settings)
    set_by = table.set_by | dict.fromkeys(values, by)
    changed = replace(table, settings=table.settings | values, set_by=set_by)
    await game.check_settings(changed)
    return changed


async def _with_usual_settings(table: Table[Any], game: GamePlugin[Any]) -> Table[Any]:
    fixed = await chat_settings.fixed(game.services.database, table.rooms[0], game.name)
    return await with_earlier_settings(replace(table, settings={}), game, fixed or {}, {})


async def with_earlier_settings(
    table: Table[Any], game: GamePlugin[Any], earlier: Mapping[str, str], set_by: Mapping[str, str]
) -> Table[Any]:
    """Leaves out one that no longer works, such as the deck of somebody who is not there."""
    for name, value in earlier.items():
        author = table.seat(set_by.get(name, ""))
        with suppress(Denied):
            by = author.id if author else table.host
            table = await with_settings(table, game, f"{name}={value}", by)
    return table


async def suggest_settings(
    context: Context[Any], game: GamePlugin[Any] | None = None
) -> Sequence[Suggestion]:
    done, _, typed = context.text.rpartition(" ")
    pairs = [f"{s.name}={value}" for s in (game or context.game).settings for value in s.presets]
    return [Suggestion(*[f"{done} {each.value}".strip()] * 2) for each in matching(typed, pairs)]


async def _suggest_teams(context: Context[Any]) -> Sequence[Suggestion]:
    teams = range(context.game.max_teams)
    return [Suggestion(cards.team_name(context.voice, team), str(team + 1)) for team in teams]


def _is_own_lobby(table: Table[Any], player: str) -> bool:
    return not table.match and bool(table.seat(player))


def _can_join(table: Table[Any], player: str) -> bool:
    seat = table.seat(player)
    return not (table.match or (table.is_fixed and not seat)) or bool(seat and seat.away)


COMMANDS = (
    Command("join", join, Needs.TABLE, option="team", suggest=_suggest_teams, prefers=_can_join),
    Command("begin", begin, Needs.TABLE, prefers=_is_own_lobby),
    Command("leave", leave, Needs.TABLE, option="successor"),
    Command("teams", teams, Needs.TABLE, option="how", prefers=_is_own_lobby),
    Command(
        "settings",
        settings,
        Needs.TABLE,
        option="settings",
        suggest=suggest_settings,
        prefers=_is_own_lobby,
    ),
)
