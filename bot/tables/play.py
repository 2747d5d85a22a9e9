"""The course of a game at a table: beginning, acting, pausing and ending."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.delivery.posts import Mode, Urgency
from bot.messages import Message
from bot.tables import cards, chat_settings, records
from bot.tables.model import Panel, TableStatus
from bot.tables.plugin import Outcome
from bot.tables.step import Step, View
from bot.text.localizer import Denied, Localizer, lines, paragraphs, rows
from games.core import CameBack, Event, Stalled, WentAway


async def begin(step: Step[Any]) -> None:
    table, game = step.table, step.game
    if table.stage is not TableStatus.LOBBY:
        raise Denied("table-already-begun")
    if len(table.seated) < game.min_players:
        raise Denied(f"{game.name}-too-few", count=game.min_players)
    if len(table.seated) > game.seat_limit(table):  # a setting has changed since they sat down
        raise Denied("table-full", count=game.seat_limit(table))
    step.set(stage=TableStatus.PLAYING, panel=Panel.NONE, motion=None, invitation=None)
    match, events = await game.start(step)
    if not table.is_fixed:
        step.writes.append(chat_settings.remember(table.rooms[0], game.name, table.settings))
    await _advance(step, match, events)
    close_lobby_card(step)


async def act(step: Step[Any], action: object) -> Sequence[Event]:
    """Applies one of the game's actions, whether or not the table is paused."""
    match, events = await step.game.apply(step.table, action)
    await _advance(step, match, events)
    return events


def pause(step: Step[Any], why: View) -> None:
    clock = step.table.clock
    step.set(stage=TableStatus.PAUSED, clock=clock and replace(clock, stopped_at=step.now))

    def view(voice: Localizer) -> Message:
        resume = voice.button(voice.plain("table-button-resume"), "resume", primary=True)
        return Message(lines(cards.text_of(why(voice)), voice("table-paused-hint")), rows([resume]))

    step.inform(view, urgent=True)
    step.notices.append(why)
    step.game.refresh(step)


def resume(step: Step[Any], why: View) -> None:
    if (clock := step.table.clock) and clock.stopped_at is not None:
        deadline = clock.deadline + step.now - clock.stopped_at
        step.set(clock=replace(clock, deadline=deadline, stopped_at=None))
    step.set(stage=TableStatus.PLAYING)

    def view(voice: Localizer) -> Message:
        board = step.game.board(voice, step.seen_by(None), ping=True)
        return replace(board, text=paragraphs(cards.text_of(why(voice)), board.text))

    if step.game.is_played_in_dms(step.table):
        step.inform(why)
    else:
        step.announce(view)
    step.notices.append(why)
    step.game.refresh(step)


def stop(step: Step[Any], why: View) -> None:
    """Ends the table without a winner."""
    step.set(stage=TableStatus.ENDED, clock=None, motion=None, invitation=None)
    if step.table.match:
        step.game.wind_up(step)  # first, so that Rematch comes last
    table = step.seen_by(None)

    def view(voice: Localizer) -> Message:
        score = step.game.score(voice, table) if table.match else None
        text = paragraphs(cards.text_of(why(voice)), score)
        return Message(text, rows([cards.again_button(voice, table)]))

    step.announce(view)
    step.notices.append(why)
    if not table.match:
        close_lobby_card(step)


def close_lobby_card(step: Step[Any]) -> None:
    step.announce(
        lambda voice: cards.closed_lobby(voice, step.table),
        slot=cards.LOBBY_SLOT,
        mode=Mode.AMEND,
        urgency=Urgency.FRAME,
    )


def hand_over(step: Step[Any]) -> None:
    """Finds a new host if the present one has left or is away, and somebody else is there."""
    host = step.table.seat(step.table.host)
    present = [seat for seat in step.table.humans if not seat.away]
    heirs = present or ([] if host else step.table.humans)
    if heirs and host not in present and not step.table.is_fixed:
        make_host(step, heirs[0].id)


def make_host(step: Step[Any], player: str) -> None:
    step.set(host=player)
    step.tell(lambda voice: voice("table-new-host", name=voice.name(player)))


async def _advance(step: Step[Any], match: object, events: Sequence[Event]) -> None:
    step.set_match(match)
    if outcome := step.game.outcome(match):
        await _enter_result(step, outcome)
    for event in events:
        if isinstance(event, WentAway | CameBack):
            step.set_seat(event.player, away=isinstance(event, WentAway))
    await step.game.report(step, events)
    if outcome:
        return
    if any(isinstance(event, Stalled) for event in events):
        step.set(seats=tuple(replace(seat, away=False) for seat in step.table.seats))
        if step.table.stage is TableStatus.PLAYING:
            pause(step, lambda voice: voice("table-paused-idle"))
    elif any(isinstance(event, WentAway) for event in events):
        hand_over(step)
        if all(seat.away for seat in step.table.humans) and step.table.stage is TableStatus.PLAYING:
            pause(step, lambda voice: voice("table-paused-idle"))


async def _enter_result(step: Step[Any], outcome: Outcome) -> None:
    """Once, and with the chats' records held until it is saved, as two tables may end together."""
    if not step.table.is_live:
        return
    step.set(stage=TableStatus.ENDED, motion=None)
    for chat in sorted({room.chat_key for room in step.table.rooms}):
        await step.until_saved.enter_async_context(step.game.services.runner.records_lock(chat))
    step.writes += await records.record(step.database, step.table, outcome)
