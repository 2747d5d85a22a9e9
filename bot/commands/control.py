"""Pausing, skipping, kicking and stopping: for the host, an admin, or a majority."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.reading import read_player, suggest_players
from bot.messages import Message
from bot.tables import play, seating
from bot.tables.model import Motion, Seat, Stage, Table
from bot.tables.step import Step
from bot.text.harmless import display_name
from bot.text.voice import MINUTE, Denied, Voice, rows
from games.core import Join, Skip

ABSENT_AFTER = 10 * MINUTE  # or three times the running clock, if that is longer
MOTION_LIFE = 10 * MINUTE

_WRONG_STAGE = {
    Stage.LOBBY: "table-not-begun",
    Stage.PLAYING: "table-not-paused",
    Stage.PAUSED: "table-is-paused",
}


async def is_in_charge(context: Context[Any]) -> bool:
    """The host; an admin of the table's chat; or any player of a lobby whose host has gone."""
    table = context.table
    if context.player == table.host:
        return True
    waiting = table.stage is Stage.LOBBY and table.seat(context.player)
    if waiting and table.host not in _present(table, context.services.timeline.now()):
        return True
    return context.room in table.rooms and await context.incoming.responder.is_admin()


async def require_charge(context: Context[Any]) -> None:
    if not await is_in_charge(context):
        raise Denied("table-host-only", host=context.voice.name(context.table.host))


async def pause(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        play.pause(step, lambda voice: voice("table-paused", name=_caller(context)))

    await _decide(context, carry_out, Stage.PLAYING)


async def resume(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        if (seat := step.table.seat(context.player)) and seat.away:
            await play.act(step, Join(seat.id))
        play.resume(step, lambda voice: voice("table-resumed", name=_caller(context)))

    await _decide(context, carry_out, Stage.PAUSED)


async def skip(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        # A second tap, sent before the first took effect, must not skip the next player too.
        if step.timeline.from_unix(context.arrived_at) < step.table.turn_began_at <= step.now:
            raise Denied("table-stale")
        await play.act(step, Skip())

    await _decide(context, carry_out, Stage.PLAYING)


async def stop(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        play.stop(step, lambda voice: voice("table-stopped", name=_caller(context)))

    await _decide(context, carry_out)


async def kick(context: Context[Any]) -> None:
    if not (seat := _pick_player(context, "table-kick-whom", context.table.seated)):
        return

    async def carry_out(step: Step[Any]) -> None:
        if not step.table.seat(seat.id):
            raise Denied("table-stale")
        await seating.remove(step, [seat.id], lambda voice: voice("table-kicked", name=seat.name))

    await _decide(context, carry_out, subject=seat.id)


async def host(context: Context[Any]) -> None:
    await require_charge(context)
    if seat := _pick_player(context, "table-host-whom", context.table.humans):
        async with context.change() as step:
            if not seat.is_human or not step.table.seat(seat.id):
                raise Denied("table-stale")
            play.make_host(step, seat.id)
            if step.table.stage is Stage.LOBBY:
                seating.show_lobby(step)


def _pick_player(context: Context[Any], question: str, among: tuple[Seat, ...]) -> Seat | None:
    seat = read_player(context)
    if not seat:
        voice = context.voice
        others = [each for each in among if each.id != context.player]
        buttons = [voice.button(each.name, context.command, each.id) for each in others]
        context.reply(Message(voice(question), rows(buttons, 3 if len(buttons) <= 15 else 5)))
    return seat


async def _decide(
    context: Context[Any],
    carry_out: Callable[[Step[Any]], Awaitable[None]],
    stage: Stage | None = None,
    subject: str = "",
) -> None:
    in_charge = await is_in_charge(context)
    async with context.change() as step:
        if stage and step.table.stage is not stage:
            raise Denied(_WRONG_STAGE[step.table.stage])
        if in_charge or _has_majority(context, step, subject):
            step.set(motion=None)
            await carry_out(step)


def _has_majority(context: Context[Any], step: Step[Any], subject: str) -> bool:
    """Counts the caller's vote among those who are present; with nobody left, anyone may act."""
    table, command = step.table, context.command
    voters = _present(table, step.now)
    if table.seat(context.player):
        voters.add(context.player)
    elif voters:
        raise Denied("table-host-only", host=context.voice.name(table.host))
    if command == "skip":
        subject = str(step.voice(table.rooms[0]).turn)
    motion = table.motion
    if (
        not motion
        or (motion.command, motion.subject) != (command, subject)
        or motion.until < step.now
    ):
        motion = Motion(command, subject, (), step.now + MOTION_LIFE)
    ayes = voters.intersection([*motion.ayes, context.player])
    missing = len(voters) // 2 + 1 - len(ayes)
    if missing <= 0 or not voters:
        return True
    if context.player in motion.ayes:
        raise Denied("table-motion-counted", count=missing)
    step.set(motion=Motion(command, subject, tuple(sorted(ayes)), motion.until))

    def view(voice: Voice) -> Message:
        wish = voice(f"table-motion-{command}", name=voice.name(subject))
        text = voice("table-motion", name=_caller(context), wish=wish, count=missing)
        make = voice.turn_button if command == "skip" else voice.button
        agree = make(voice.plain("table-button-agree"), command, subject * (command == "kick"))
        return Message(text, rows([agree]))

    step.announce(view)
    return False


def _present(table: Table[Any], now: float) -> set[str]:
    patience = max(ABSENT_AFTER, 3 * table.clock.seconds if table.clock else 0)
    return {seat.id for seat in table.humans if not seat.away and now - seat.seen_at < patience}


def _caller(context: Context[Any]) -> str:
    seat = context.table.seat(context.player)
    return seat.name if seat else display_name(context.incoming.sender)


COMMANDS = (
    Command("pause", pause, Needs.TABLE),
    Command("resume", resume, Needs.TABLE),
    Command("skip", skip, Needs.TABLE),
    Command("kick", kick, Needs.TABLE, option="player", suggest=suggest_players),
    Command("host", host, Needs.TABLE, option="player", suggest=suggest_players),
    Command("stop", stop, Needs.TABLE),
)
