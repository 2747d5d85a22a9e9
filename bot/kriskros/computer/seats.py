"""Seating a computer: at a new table, in a lobby, or in the place of somebody who has gone."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.commands import lobby
from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.control import is_in_charge, require_charge
from bot.delivery.posts import Mode
from bot.kriskros.computer.players import level_name, new_computer, read_level
from bot.kriskros.match import NAME, Match, vacancy
from bot.messages import Message, Room
from bot.platforms.base import Suggestion
from bot.tables import play, seating
from bot.tables.model import TableStatus
from bot.tables.plugin import GamePlugin
from bot.tables.step import Step
from bot.text.harmless import harmless
from bot.text.localizer import Denied, Localizer, lines, rows
from games.core import PlayerId
from games.kriskros import actions
from games.kriskros.computer.sight import Level
from games.kriskros.state import Phase
from games.text import fold

ASK_LEVEL = "?"  # a button's text

_FIRST_SETTING = re.compile(r"(?<![\w-])[\w-]+\s*=")
_A_COMPUTER = ("com", "kom", "poc", "bot", "rob", "pc", "🤖")


def commands(kit: GamePlugin[Match]) -> Sequence[Command]:
    return (
        Command(
            "computer", partial(_computer, kit=kit), Needs.ROOM, NAME, "level", suggest=_suggest
        ),
        Command("leave", _leave, Needs.TABLE, NAME),
    )


async def _computer(context: Context[Match], kit: GamePlugin[Match]) -> None:
    table = context.found
    watching = table and table.match and not table.seat(context.player) and not context.pressed
    if watching and not (vacancy(context.table) and await is_in_charge(context)):
        context.found = None  # they want a game of their own
    if context.found:
        await require_charge(context)
    if context.text == ASK_LEVEL:
        context.reply(_level_picker(context.voice))
        return
    setting = _FIRST_SETTING.search(context.text)
    cut = setting.start() if setting else len(context.text)
    levels, settings = _read_levels(context.text[:cut]), context.text[cut:]
    if not context.found:
        if context.is_chats_guest:
            raise Denied("page-not-for-guests")
        await _open_table(context, kit, levels, settings)
        return
    if settings:
        raise Denied("computer-no-settings")
    async with context.change() as step:
        if step.table.stage is not TableStatus.LOBBY:
            for level in levels:
                await _fill_vacancy(step, level)
            return
        seated = [_seat(step, level, step.table.rooms[0]) for level in levels]
        seating.show_lobby(step)
    voice, count = context.voice, len(context.table.seated)
    context.reply(voice("computer-seated", names=voice.name_list(seated), count=count))


async def _leave(context: Context[Match]) -> None:
    """`/leave computer` may name a level too."""
    if not (words := context.text.split()):
        await lobby.leave(context)
        return
    named = [read_level(word) for word in words if not fold(word).startswith(_A_COMPUTER)]
    if None in named or len(named) > 1:
        raise Denied("computer-leave-how")
    async with context.change() as step:
        if not step.table.seat(context.player):
            raise Denied("table-not-seated")
        if step.table.stage is TableStatus.LOBBY:
            raise Denied("computer-leave-in-lobby")
        await _take_over(step, context.player, next(filter(None, named), Level.MEDIUM))
    if context.room.private and context.game.is_played_in_dms(context.table):
        context.reply(context.voice("table-left", name=context.voice.name(context.player)))


async def _open_table(
    context: Context[Match], kit: GamePlugin[Match], levels: Sequence[Level], settings: str
) -> None:
    async with context.create(await lobby.new_table(context, kit, settings)) as step:
        seating.add_seat(step, context.incoming.sender, context.room)
        seated = [_seat(step, level, context.room) for level in levels]
        if context.room.private:
            step.announce(lambda voice: voice("computer-solo", names=voice.name_list(seated)))
            await play.begin(step)
        else:
            seating.show_lobby(step, Mode.SEND)
    lobby.warn_of_handicaps(context, kit)


async def _fill_vacancy(step: Step[Match], level: Level) -> None:
    if not (leaver := vacancy(step.table)):
        raise Denied("computer-no-vacancy")
    await _take_over(step, leaver.id, level)


async def _take_over(step: Step[Match], leaver: PlayerId, level: Level) -> None:
    phase = step.table.started.state.phase
    if phase is not Phase.PLAYING:  # a vote must not lose the voter that it waits for
        raise Denied("kriskros-no-vote-running" if phase is Phase.VOTING else "table-no-not-now")
    step.set_seat(leaver, left=True)
    if not step.table.humans:
        raise Denied("computer-last-person")
    await play.act(step, actions.TakeOver(leaver, _seat(step, level, step.table.room_of(leaver))))
    play.hand_over(step)


def _seat(step: Step[Match], level: Level, room: Room) -> PlayerId:
    taken = {seat.id for seat in step.table.seats}
    computers = (new_computer(step.voice(room), level, n) for n in range(1, len(taken) + 2))
    computer = next(each for each in computers if each.id not in taken)
    seating.add_seat(step, computer, room)
    return computer.id


def _read_levels(text: str) -> list[Level]:
    levels = []
    for word in text.replace(",", " ").split():
        if not (level := read_level(word)):
            raise Denied("computer-no-such-level", name=harmless(word, 30))
        levels.append(level)
    return levels or [Level.MEDIUM]


def _level_picker(voice: Localizer) -> Message:
    about = (voice(f"computer-about-{level}") for level in Level)
    buttons = [voice.button(level_name(voice, level), "computer", level) for level in Level]
    return Message(lines(voice("computer-which-level"), *about), rows(buttons, 4))


async def _suggest(context: Context[Any]) -> Sequence[Suggestion]:
    voice, typed = context.voice, fold(context.text)
    return [
        Suggestion(voice.plain(f"computer-about-{level}"), level)
        for level in Level
        if typed in level or typed in fold(level_name(voice, level))
    ]
