"""/hide and /report."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.commands.base import Command
from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.rights import is_moderator
from bot.kalambury import takedown, views
from bot.kalambury.daily.store import DailyStore
from bot.kalambury.match import Match
from bot.kalambury.reports import Reporter
from bot.kalambury.shown_drawings import DAILY, ShownDrawing, meant
from bot.messages import Button, Message, Room, Text
from bot.platforms.base import Where
from bot.tables.model import Table
from bot.tables.step import Step
from bot.text.localizer import Denied, Localizer, rows
from storage.database import Write


class Hiding:
    def __init__(self, daily: DailyStore, reporter: Callable[[Step[Match]], Reporter]) -> None:
        self._daily = daily
        self._reporter = reporter
        self.commands = (
            Command("hide", self._hide, option="drawing", where=Where.GROUPS, for_guests=True),
            Command("report", self._report, option="drawing", for_guests=True),
        )

    async def _hide(self, context: Context[Any]) -> None:
        if not (shown := await meant(context, self._daily)):
            return
        if shown.source == DAILY:
            if shown.drawer.id != context.player and not await is_moderator(context):
                raise Denied("hiding-not-yours-daily")
            async with self._daily.change(context.room.chat_key, context) as change:
                change.hide(change.daily.drawing(shown.key.partition(".")[2]))
                change.writes += _log(context, "hide", shown)
                change.post(Message(_hidden(change.voice, shown, "hide")))
            return
        if not await _may_hide(context, await context.services.runner.get(shown.source)):
            raise Denied("hiding-not-yours")
        async with context.services.runner.change(shown.source) as step:
            _check_shown(step, shown)
            await self._take_down(context, step, shown, "hide")

    async def _report(self, context: Context[Any]) -> None:
        if not (shown := await meant(context, self._daily)):
            return
        if shown.drawer.id == context.player:
            raise Denied("hiding-own")
        if shown.source == DAILY:
            await self._report_daily(context, shown)
            return
        table, voice = await context.services.runner.get(shown.source), context.voice
        # In the chat, the first report brings that button.
        may_hide = (context.on_page or not table.seat(context.player)) and await _may_hide(
            context, table
        )
        if may_hide:
            context.reply(Message(voice("hiding-you-may"), rows([_hide_button(voice, shown)])))
            return
        async with context.services.runner.change(table.id) as step:
            _check_shown(step, shown)
            if not step.table.seat(context.player):
                raise Denied("hiding-players-only")
            drawing = step.table.started.drawing(shown.number)
            reporters = tuple(dict.fromkeys([*drawing.reporters, context.player]))
            voters = {s.id for s in step.table.humans if not s.away or s.id in reporters}
            voters -= {shown.drawer.id}
            missing = len(voters) // 2 + 1 - len(voters.intersection(reporters))
            if missing <= 0:
                await self._take_down(context, step, shown, "majority")
                return
            step.set(match=step.table.started.with_drawing(replace(drawing, reporters=reporters)))
            if not drawing.reporters:
                step.writes += _log(context, "report", shown, step.table.rooms)
                step.tell(partial(_reported, shown=shown, missing=missing))
        context.confirm(voice("hiding-counted", count=missing))

    async def _report_daily(self, context: Context[Any], shown: ShownDrawing) -> None:
        async with self._daily.change(context.room.chat_key, context) as change:
            drawing = change.daily.drawing(shown.key.partition(".")[2])
            is_first = not drawing.reporters
            missing = change.daily.report(drawing, self._daily.mark(context.player))
            if missing <= 0:
                change.hide(drawing)
                change.writes += _log(context, "majority", shown)
                change.post(Message(_hidden(change.voice, shown, "majority")))
                return
            if is_first:
                change.writes += _log(context, "report", shown)
                change.post(_reported(change.voice, shown, missing))
        context.confirm(context.voice("hiding-counted", count=missing))

    async def _take_down(
        self, context: Context[Any], step: Step[Match], shown: ShownDrawing, how: str
    ) -> None:
        services, table, turn = context.services, step.table, shown.number
        why = partial(_hidden, shown=shown, how=how)
        await takedown.take_down(step, turn, self._reporter(step), why)
        step.writes += [*_log(context, how, shown, table.rooms), context.handled()]

        async def finish() -> None:
            services.tasks.start(takedown.delete_late_replays(services, table, turn))
            if not await takedown.delete_uploads(services, table, turn):
                context.show(context.voice("hiding-upload-stays"))

        context.later(finish)


async def _may_hide(context: Context[Any], table: Table[Match]) -> bool:
    """The host may too, since a page cannot tell an admin."""
    if context.player == table.host:
        return await context.services.exclusions.admits(context.incoming.sender, *table.rooms)
    is_here = any(room.chat_key == context.room.chat_key for room in table.rooms)
    return is_here and await is_moderator(context)


def _check_shown(step: Step[Match], shown: ShownDrawing) -> None:
    if not step.table.match or step.table.match.drawing(shown.number).hidden:
        raise Denied("hiding-already")


def _log(
    context: Context[Any], action: str, shown: ShownDrawing, rooms: Sequence[Room] = ()
) -> list[Write]:
    detail = f"{DAILY} {shown.number}" if shown.source == DAILY else str(shown.number)
    return log_writes(context, action, shown.drawer, detail, rooms)


def _hidden(voice: Localizer, shown: ShownDrawing, how: str) -> Text:
    return voice(f"hiding-done-{how}", drawing=shown._replace(phrase="").label(voice))


def _reported(voice: Localizer, shown: ShownDrawing, missing: int) -> Message:
    text = voice("hiding-reported", drawing=shown.label(voice), count=missing)
    return Message(text, rows([views.report_button(voice, shown.key), _hide_button(voice, shown)]))


def _hide_button(voice: Localizer, shown: ShownDrawing) -> Button:
    return voice.button(voice.plain("hiding-button-hide"), "hide", shown.key)
