"""Pausing, skipping, kicking and stopping: for the host, a moderator, or a majority."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.modlog import log_writes
from bot.commands.reading import read_player, suggest_players
from bot.commands.rights import is_moderator
from bot.messages import Message
from bot.services import Services
from bot.tables import cards, fixed, play, seating
from bot.tables.model import Seat, Table, TableStatus, TableVote
from bot.tables.step import Step
from bot.text.harmless import display_name
from bot.text.localizer import HOUR, MINUTE, Denied, Localizer, rows
from games.core import Join, Skip

ABSENT_AFTER = 10 * MINUTE  # or three turns' time, if that is longer
DESERTED_AFTER = HOUR  # the same, for anybody in the room to close the table
MOTION_LIFE = 10 * MINUTE
MAX_BUTTONS = 25  # in a message; a bigger table takes several

_WRONG_STAGE = {
    TableStatus.LOBBY: "table-not-begun",
    TableStatus.PLAYING: "table-not-paused",
    TableStatus.PAUSED: "table-is-paused",
}


def holds_charge(services: Services, table: Table[Any], player: str) -> bool:
    """The host, or any player of a lobby whose host has gone."""
    if player == table.host:
        return True
    if table.is_fixed or table.stage is not TableStatus.LOBBY or not table.seat(player):
        return False
    host = table.seat(table.host)
    present = host and not host.away and services.timeline.now() - host.seen_at < ABSENT_AFTER
    return player == table.deputy or not present


async def is_in_charge(context: Context[Any]) -> bool:
    """Those who hold the charge, and the moderators of the table's chat."""
    table = context.table
    if holds_charge(context.services, table, context.player):
        return True
    if table.is_fixed and table.seat(context.player):  # nobody referees their own game
        return False
    return table.is_seen_from(context.room) and await is_moderator(context)


async def require_charge(context: Context[Any]) -> None:
    if not await is_in_charge(context):
        raise _not_in_charge(context)


def _not_in_charge(context: Context[Any]) -> Denied:
    if context.table.is_fixed:
        return Denied("tournament-table-fixed")
    return Denied("table-host-only", host=context.voice.name(context.table.host))


async def pause(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        play.pause(step, lambda voice: voice("table-paused", name=_caller(context)))

    await _decide(context, carry_out, TableStatus.PLAYING)


async def resume(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        if (seat := step.table.seat(context.player)) and seat.away:
            await play.act(step, Join(seat.id))
        play.resume(step, lambda voice: voice("table-resumed", name=_caller(context)))

    await _decide(context, carry_out, TableStatus.PAUSED)


async def skip(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        # A second tap, sent before the first took effect, must not skip the next player too.
        if step.timeline.from_unix(context.arrived_at) < step.table.turn_began_at <= step.now:
            raise Denied("table-stale")
        await play.act(step, Skip())

    await _decide(context, carry_out, TableStatus.PLAYING)


async def stop(context: Context[Any]) -> None:
    async def carry_out(step: Step[Any]) -> None:
        if len(step.table.humans) > 1 or not step.table.seat(context.player):
            step.writes += log_writes(context, "stop", rooms=step.table.rooms)
        play.stop(step, lambda voice: voice("table-stopped", name=_caller(context)))

    await _decide(context, carry_out)


async def kick(context: Context[Any]) -> None:
    """Also /unseat, since Discord has a /kick of its own that acts on the whole server."""
    context.command = "kick"
    if not (seat := _pick_player(context, "table-kick-whom", context.table.seated)):
        return

    async def carry_out(step: Step[Any]) -> None:
        if not step.table.seat(seat.id):
            raise Denied("table-stale")
        step.set(kicked=(*step.table.kicked, seat.id))
        if seat.is_human:
            step.writes += log_writes(context, "kick", seat.person, rooms=step.table.rooms)
        await seating.remove(step, [seat.id], lambda voice: voice("table-kicked", name=seat.name))

    await _decide(context, carry_out, subject=seat.id)


async def agree(context: Context[Any]) -> None:
    """The button under a motion, which is good only while that motion is open."""
    motion = context.table.motion
    if not motion or context.text != ticket(motion) or not _is_open(context, motion):
        raise Denied("table-stale")
    context.command, context.text = motion.command, motion.subject
    await next(each for each in COMMANDS if each.name == motion.command).run(context)


async def host(context: Context[Any]) -> None:
    await require_charge(context)
    if seat := _pick_player(context, "table-host-whom", context.table.humans):
        async with context.change() as step:
            if not seat.is_human or not step.table.seat(seat.id):
                raise Denied("table-stale")
            play.make_host(step, seat.id)
            if step.table.stage is TableStatus.LOBBY:
                seating.show_lobby(step)


def _pick_player(context: Context[Any], question: str, among: tuple[Seat, ...]) -> Seat | None:
    seat = read_player(context)
    if not seat:
        voice = context.voice
        others = [each for each in among if each.id != context.player]
        buttons = [voice.button(each.name, context.command, each.id) for each in others]
        for start in range(0, len(buttons) or 1, MAX_BUTTONS):
            some = buttons[start : start + MAX_BUTTONS]
            context.reply(Message(voice(question), rows(some, 3 if len(buttons) <= 15 else 5)))
    return seat


async def _decide(
    context: Context[Any],
    carry_out: Callable[[Step[Any]], Awaitable[None]],
    stage: TableStatus | None = None,
    subject: str = "",
) -> None:
    in_charge = await is_in_charge(context)
    async with context.change() as step:
        if stage and step.table.stage is not stage:
            raise Denied(_WRONG_STAGE[step.table.stage])
        if in_charge or _has_majority(context, step, subject):
            step.set(motion=None)
            await carry_out(step)
    if not context.table.seat(context.player) and context.game.is_played_in_dms(context.table):
        for notice in step.notices[:1] if context.table.is_live else ():
            context.reply(cards.text_of(notice(context.voice)))


def _has_majority(context: Context[Any], step: Step[Any], subject: str) -> bool:
    """Counts the caller's vote among those who are present."""
    table, command = step.table, context.command
    if not table.seat(context.player):
        deserted = step.now - table.active_at > _patience(context, DESERTED_AFTER)
        if command == "stop" and deserted and not table.is_fixed:
            return True
        raise _not_in_charge(context)
    if table.is_fixed and command == "kick":
        raise _not_in_charge(context)
    if table.is_fixed and command == "resume":  # or whoever is behind could sit the game out
        return True
    voters = _present(context) | {context.player}
    if (
        command == "kick" or table.is_fixed
    ):  # it can decide a game, and silence may be only thinking
        voters |= {seat.id for seat in table.humans if not seat.away}
    if command == "skip":
        subject = str(context.voice.turn)
    motion = table.motion
    if (
        not motion
        or (motion.command, motion.subject) != (command, subject)
        or not _is_open(context, motion)
    ):
        motion = TableVote(command, subject, (), step.now + _patience(context, MOTION_LIFE))
    ayes = voters.intersection([*motion.ayes, context.player])
    missing = len(voters) // 2 + 1 - len(ayes)
    if table.is_fixed:  # one of each side, however long they have been silent
        missing = len(fixed.SIDES) - len({seat.team for seat in table.seated if seat.id in ayes})
    if missing <= 0:
        return True
    if context.player in motion.ayes:
        raise Denied("table-motion-counted", count=missing)
    step.set(motion=TableVote(command, subject, tuple(sorted(ayes)), motion.until))
    number = ticket(motion)
    key = "tournament-table-motion" if table.is_fixed else "table-motion"

    def view(voice: Localizer) -> Message:
        wish = voice(f"table-motion-{command}", name=voice.name(subject))
        text = voice(key, name=_caller(context), wish=wish, count=missing)
        make = voice.turn_button if command == "skip" else voice.button
        return Message(text, rows([make(voice.plain("table-button-agree"), "agree", number)]))

    step.inform(view, urgent=True)
    return False


def ticket(motion: TableVote) -> str:
    return f"{motion.until:.3f}"


def _is_open(context: Context[Any], motion: TableVote) -> bool:
    return context.services.timeline.now() <= motion.until


def _patience(context: Context[Any], at_least: float) -> float:
    table = context.table
    return max(at_least, 3 * context.game.turn_seconds(table)) if table.match else at_least


def _present(context: Context[Any]) -> set[str]:
    since = context.services.timeline.now() - _patience(context, ABSENT_AFTER)
    return {seat.id for seat in context.table.humans if not seat.away and seat.seen_at > since}


def _caller(context: Context[Any]) -> str:
    seat = context.table.seat(context.player)
    return seat.name if seat else display_name(context.incoming.sender)


COMMANDS = (
    Command("pause", pause, Needs.TABLE),
    Command("resume", resume, Needs.TABLE),
    Command("skip", skip, Needs.TABLE),
    Command("kick", kick, Needs.TABLE, option="player", suggest=suggest_players),
    Command("unseat", kick, Needs.TABLE, option="player", suggest=suggest_players),
    Command("host", host, Needs.TABLE, option="player", suggest=suggest_players),
    Command("stop", stop, Needs.TABLE),
    Command("agree", agree, Needs.TABLE, listed=False),
)
