"""Opening a table and getting it ready."""

import json
import random
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands.base import Command, Kit, Needs
from bot.commands.context import Context
from bot.commands.control import is_in_charge, require_charge
from bot.commands.reading import matching, read_number, read_team, split_word
from bot.delivery.posts import Mode
from bot.messages import Message
from bot.platforms.base import Handicap, Suggestion
from bot.tables import cards, play, records, seating
from bot.tables.game import Game
from bot.tables.model import Panel, Stage, Table
from bot.tables.settings import read_settings
from bot.tables.step import Step
from bot.text.harmless import harmless
from bot.text.voice import Denied, lines, rows
from games.core import Refusal
from storage import belongings, tables

_DEFAULTS = ("default", "defaults", "reset")


def opening_command(kit: Kit[Any]) -> Command:
    return Command(
        kit.name,
        partial(open_table, kit=kit),
        Needs.ROOM,
        option="settings",
        suggest=partial(_suggest_settings, game=kit),
    )


async def open_table(context: Context[Any], kit: Kit[Any]) -> None:
    if context.room.private and not kit.plays_alone:
        raise Denied("table-needs-group")
    if context.found and context.found.is_live:
        raise Denied("table-busy", game=cards.title(context.voice, context.table))
    async with context.create(await new_table(context, kit, context.text)) as step:
        seating.add_seat(step, context.incoming.sender, context.room)
        _show_new_lobby(context, step)


async def new_table(context: Context[Any], game: Game[Any], settings: str) -> Table[Any]:
    """With the chat's last settings, and those typed on top of them."""
    table: Table[Any] = Table(
        id=secrets.token_hex(6),
        game=game.name,
        secret=secrets.token_hex(16),
        rooms=(context.room,),
        host=context.player,
        active_at=context.services.timeline.now(),
        title=harmless(context.incoming.room_title, 30),
    )
    if settings.lower() in _DEFAULTS:
        return table
    name = f"settings:{game.name}"
    stored = await belongings.preference(context.services.database, context.room.chat_key, name)
    table = await _with_usable(table, game, json.loads(stored or "{}"))
    return await _with_settings(table, game, settings)


def _show_new_lobby(context: Context[Any], step: Step[Any]) -> None:
    seating.show_lobby(step, Mode.SEND)
    warn_of_handicaps(context, step.game)


def warn_of_handicaps(context: Context[Any], game: Game[Any]) -> None:
    async def warn() -> None:
        voice = context.voice
        found = await context.services.platforms[context.room.platform].handicaps(context.room)
        wanted = [each for each in found if each in game.hindered_by]
        if wanted and not context.room.private:
            warning = lines(*(voice(f"table-handicap-{each}") for each in wanted))
            # A bot that may not post in the room can still answer the sender.
            (context.reply if Handicap.MISSING_PERMISSIONS in wanted else context.show)(warning)

    context.later(warn)


async def join(context: Context[Any]) -> None:
    teams = context.game.max_teams
    team = read_team(context.text, teams) if context.text and teams else None
    async with context.change() as step:
        room = (
            context.room if context.room in step.table.rooms else step.table.room_of(context.player)
        )
        await seating.join(step, context.incoming.sender, room, team)
    if not context.pressed and context.table.stage is Stage.LOBBY:
        voice = context.voice
        count = len(context.table.seated)
        context.reply(voice("table-joined", name=voice.name(context.player), count=count))


async def leave(context: Context[Any]) -> None:
    async with context.change() as step:
        if not (seat := step.table.seat(context.player)):
            raise Denied("table-not-seated")
        await seating.remove(step, [seat.id], lambda voice: voice("table-left", name=seat.name))


async def begin(context: Context[Any]) -> None:
    if context.table.stage is Stage.PLAYING:  # a game against the computer begins by itself
        what_now = context.game.help(context.voice, context.table, context.player)
        context.reply(lines(context.voice("table-already-begun"), what_now))
        return
    await require_charge(context)
    try:
        async with context.change() as step:
            await play.begin(step)
        warn_of_handicaps(context, step.game)  # again, for those who have joined since
    except Refusal as refusal:  # the teams are not sound
        voice = context.voice
        context.reply(Message(context.explain(refusal), rows(cards.team_dealing_buttons(voice))))


async def teams(context: Context[Any]) -> None:
    word, rest = split_word(context.text)
    table, game = context.table, context.game
    if not game.max_teams:
        raise Denied("table-no-teams")
    if table.stage is not Stage.LOBBY:
        context.reply(game.score(context.voice, table))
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


async def settings(context: Context[Any]) -> None:
    in_lobby = context.table.stage is Stage.LOBBY
    if context.text:
        await change_settings(context)
    elif context.pressed and in_lobby and await is_in_charge(context):
        await _toggle(context, Panel.SETTINGS)
        return
    if not (context.pressed and context.text):
        voice = context.voice
        example = "=".join(next(iter(context.game.values(context.table).items())))
        how = voice("settings-how", example=example) if in_lobby else voice("settings-fixed")
        context.reply(lines(cards.settings_list(voice, context.table, context.game), how))


async def change_settings(context: Context[Any]) -> None:
    await require_charge(context)
    async with context.change() as step:
        if step.table.stage is not Stage.LOBBY:
            raise Denied("settings-fixed")
        if context.text.lower() in _DEFAULTS:
            step.set(settings={})
        else:
            step.table = await _with_settings(step.table, step.game, context.text)
        seating.show_lobby(step)


async def rematch(context: Context[Any]) -> None:
    """Seats the same players again, in every room of theirs that is free."""
    old, database = context.table, context.services.database
    busy = [room for room in old.rooms if await tables.live_in(database, room.key)]
    if context.room in busy or context.room not in old.rooms:
        raise Denied("table-rematch-busy" if context.room in busy else "table-rematch-elsewhere")
    rooms = (context.room, *(room for room in old.rooms if room not in (*busy, context.room)))
    table = await new_table(context, context.game, _DEFAULTS[0])
    seats = tuple(
        replace(seat, away=False, seen_at=table.active_at)
        for seat in old.seated
        if old.room_of(seat.id) in rooms and (old.match or seat.id == context.player)
    )
    table = await _with_usable(replace(table, rooms=rooms, seats=seats), context.game, old.settings)
    async with context.create(table) as step:
        if not table.seat(context.player):
            seating.add_seat(step, context.incoming.sender, context.room)
        _show_new_lobby(context, step)


async def _toggle(context: Context[Any], panel: Panel) -> None:
    async with context.change() as step:
        folding = context.pressed and step.table.panel is panel
        step.set(panel=Panel.NONE if folding else panel)
        seating.show_lobby(step, Mode.EDIT if context.pressed else Mode.SEND)


async def _with_settings(table: Table[Any], game: Game[Any], text: str) -> Table[Any]:
    if not text:
        return table
    changed = replace(table, settings=table.settings | read_settings(text, game.settings))
    await game.check_settings(changed)
    return changed


async def _with_usable(table: Table[Any], game: Game[Any], earlier: dict[str, str]) -> Table[Any]:
    """Leaves out an earlier setting that no longer works, such as another host's deck."""
    for name, value in earlier.items():
        with suppress(Denied):
            table = await _with_settings(table, game, f"{name}={value}")
    return table


async def _suggest_settings(
    context: Context[Any], game: Game[Any] | None = None
) -> Sequence[Suggestion]:
    done, _, typed = context.text.rpartition(" ")
    pairs = [f"{s.name}={value}" for s in (game or context.game).settings for value in s.presets]
    return [Suggestion(*[f"{done} {each.value}".strip()] * 2) for each in matching(typed, pairs)]


async def _suggest_teams(context: Context[Any]) -> Sequence[Suggestion]:
    teams = range(context.game.max_teams)
    return [Suggestion(cards.team_name(context.voice, team), str(team + 1)) for team in teams]


COMMANDS = (
    Command("join", join, Needs.TABLE, option="team", suggest=_suggest_teams),
    Command("begin", begin, Needs.TABLE),
    Command("leave", leave, Needs.TABLE, option="successor"),
    Command("teams", teams, Needs.TABLE, option="how"),
    Command("settings", settings, Needs.TABLE, option="settings", suggest=_suggest_settings),
    Command("rematch", rematch, Needs.ENDED),
)
