"""Tells the room and the players what has happened.

A live game posts a board for each turn. A slow one keeps a single board up to date, and brings
each turn to its player's DM.
"""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from bot.delivery.posts import Mode
from bot.kriskros import news, racks, views
from bot.kriskros.match import Match, awaited, is_slow, sole_reader
from bot.messages import Message, Text
from bot.tables import cards
from bot.tables.model import Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import Localizer, lines, paragraphs, rows
from games.core import Event, Stalled
from games.kriskros import events
from games.kriskros.state import Phase, TurnKind
from games.kriskros.view import HIDDEN

BOARD_SLOT = "board"
_NEW_BOARD = (events.TurnBegan, events.VoteOpened, events.LastCall, events.Ended)


def report(step: Step[Match], happened: Sequence[Event]) -> None:
    if is_slow(step.table):
        _report_slow(step, happened)
    else:
        _report_live(step, happened)


def board(voice: Localizer, table: Table[Match], news: Text = (), *, ping: bool = False) -> Message:
    """In a DM the rack comes with the board, as nobody else is there."""
    message = views.board(voice, table, news, ping=ping)
    reader = sole_reader(voice, table)
    return _with_rack(voice, table, message, reader) if reader else message


def nudge(step: Step[Match]) -> None:
    player = step.table.started.state.current.id

    def in_room(voice: Localizer) -> Text:
        return voice("kriskros-nudge", name=voice.ping(player), time=voice.countdown())

    def in_dm(voice: Localizer) -> Message:
        table = step.seen_by(player)
        text = lines(
            views.whose(voice, table, in_dm=True),
            voice("kriskros-reminder", time=voice.countdown()),
        )
        return _with_rack(voice, table, replace(views.board(voice, table), text=text), player)

    if is_slow(step.table):
        step.confide(player, in_dm, cover=in_room)
    else:
        step.announce(in_room, rooms=[step.table.room_of(player)])


def amend_board(step: Step[Match]) -> None:
    def as_it_stands(voice: Localizer) -> Message:
        return board(voice, step.seen_by(sole_reader(voice, step.table)))

    step.announce(as_it_stands, slot=BOARD_SLOT, mode=Mode.AMEND)


def show_pause_or_turn(step: Step[Match]) -> None:
    """A slow game's one board says that it is paused; once it goes on, the turn is sent again."""
    table = step.seen_by(None)
    if not is_slow(table):
        return
    step.announce(lambda voice: _kept_board(voice, table), slot=BOARD_SLOT, mode=Mode.EDIT)
    for seat in table.humans if table.stage is TableStatus.PLAYING else ():
        if seat.id in awaited(table.started.state):
            _send_board(step, (), seat.id)


def _kept_board(voice: Localizer, table: Table[Match], told: Text = ()) -> Message:
    message = views.board(voice, table, told)
    if table.stage is TableStatus.PAUSED:
        resume = voice.button(voice.plain("table-button-resume"), "resume", primary=True)
        text = lines(views.whose(voice, table), paragraphs(told, voice("table-is-paused")))
        return Message(text, rows([resume]), message.recipe)
    how = voice("kriskros-slow") if table.is_live else None
    return replace(message, text=paragraphs(message.text, how))


def retire_board(step: Step[Match]) -> None:
    """A slow game's one board stops asking for a move."""
    table = step.seen_by(None)

    def last_state(voice: Localizer) -> Message:
        text = lines(views.whose(voice, table), voice("table-over"))
        return Message(text, recipe=views.picture(voice, table.started.state))

    if is_slow(table):
        step.announce(last_state, slot=BOARD_SLOT, mode=Mode.AMEND)


def gets_rack(table: Table[Match], happened: Sequence[Event], player: str) -> bool:
    """Whether these events bring the player a DM with new tiles."""
    changed = events.RackChanged(player) in happened
    return changed and table.is_live and not table.rooms[0].private


def _report_live(step: Step[Match], happened: Sequence[Event]) -> None:
    def new_board(voice: Localizer) -> Message:
        table = step.seen_by(sole_reader(voice, step.table))
        return board(voice, table, news.for_all(voice, happened), ping=not _has(happened, Stalled))

    if _has(happened, *_NEW_BOARD):
        step.announce(new_board, slot=BOARD_SLOT)
    else:
        step.announce(lambda voice: news.for_all(voice, happened))
    for seat in step.table.humans:
        if gets_rack(step.table, happened, seat.id):
            _send_own_news(step, happened, seat.id)


def _report_slow(step: Step[Match], happened: Sequence[Event]) -> None:
    table = step.seen_by(None)
    state = table.started.state
    over = state.phase is Phase.OVER
    moved_on = _has(happened, *_NEW_BOARD)

    def room_board(voice: Localizer) -> Message | None:
        told = news.for_all(voice, happened)
        return _kept_board(voice, table, told) if told or moved_on else None

    if over:
        retire_board(step)
    fresh = over or _has(happened, events.DrewForStart)
    step.announce(room_board, slot=BOARD_SLOT, mode=Mode.SEND if fresh else Mode.EDIT)
    called = awaited(state) if moved_on and not _has(happened, Stalled) else ()
    for seat in table.humans:
        if over or seat.id in called:
            _send_board(step, happened, seat.id)
        else:
            _send_own_news(step, happened, seat.id)


def _send_board(step: Step[Match], happened: Sequence[Event], player: str) -> None:
    """With every word laid since the player's own last turn."""
    table = step.seen_by(player)
    state = table.started.state
    now = {event.play.tiles for event in happened if isinstance(event, events.Played)}
    since = list(takewhile(lambda turn: turn.player != player, reversed(state.sheet)))

    def in_dm(voice: Localizer) -> Message:
        earlier = (
            news.headline(voice, turn.player, turn.play)
            for turn in reversed(since)
            if turn.kind is TurnKind.PLAYED and turn.play and turn.play.tiles not in now
        )
        told = lines(*earlier, news.for_all(voice, happened))
        return _with_rack(voice, table, views.board(voice, table, told, in_dm=True), player)

    def in_room(voice: Localizer) -> Message:
        show = voice.button(voice.plain("kriskros-button-rack"), "rack", primary=True)
        text = voice("kriskros-cover-turn", name=voice.ping(player))
        return Message(text, rows([show, cards.open_dm_button(voice)]))

    step.confide(player, in_dm, cover=in_room if table.is_live else None)


def _send_own_news(step: Step[Match], happened: Sequence[Event], player: str) -> None:
    def in_dm(voice: Localizer) -> Message | None:
        table = step.seen_by(player)
        told = news.for_player(voice, happened, player)
        if gets_rack(table, happened, player):
            told = paragraphs(told, racks.rack(voice, table.started.state, player))
        if not told:
            return None
        page = cards.page_button(voice, table, step.game, player)
        return Message(lines(told, views.whose(voice, table, in_dm=True)), rows([page]))

    def in_room(voice: Localizer) -> Message:
        return racks.cover(voice, player, "kriskros-cover-rack")

    # Later on, the board's own button serves those whose DMs are closed.
    step.confide(player, in_dm, cover=in_room if _has(happened, events.DrewForStart) else None)


def _with_rack(voice: Localizer, table: Table[Match], message: Message, player: str) -> Message:
    state = table.started.state
    if not table.is_live or HIDDEN in state.player(player).rack:
        return message
    return replace(message, text=paragraphs(message.text, racks.rack(voice, state, player)))


def _has(happened: Sequence[Event], *kinds: type[Event]) -> bool:
    return any(isinstance(event, kinds) for event in happened)
