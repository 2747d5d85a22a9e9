"""Hints, which tell more each time: the best turn's points, its place, and the turn."""

from functools import partial

from msgspec.structs import replace

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.kriskros import views
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.match import NAME, Advice, HintUse, Match, allows_hints
from bot.messages import Message, Text
from bot.tables import play
from bot.tables.model import Table, TableStatus
from bot.tables.plugin import SecretMessage
from bot.text.localizer import Denied, Localizer, lines, rows
from games.core import Common, PlayerId, Refusal
from games.kriskros import actions
from games.kriskros.board import square_name
from games.kriskros.rules import Illegal
from games.kriskros.scoring import Appraisal
from games.kriskros.state import Phase

PLACE, MOVE = 2, 3  # the depths after the first
_AGAIN, _LAY = "again", "lay"  # buttons' texts


def command(brain: SearchPool) -> Command:
    return Command("hint", partial(_hint, brain=brain), Needs.GAME, NAME)


async def _hint(context: Context[Match], brain: SearchPool) -> None:
    _check(context.table, context.player)
    if context.text == _LAY:
        await _lay(context)
    elif context.text == _AGAIN:
        context.whisper(_confidence(context.voice, context.seen.started, in_alert=True))
    else:
        context.later(partial(_deepen, context, brain))


def _check(table: Table[Match], player: PlayerId) -> None:
    state = table.started.state
    if not table.seat(player):
        raise Refusal(Common.NOT_PLAYING)
    if not allows_hints(table):
        raise Denied("computer-hints-off")
    if table.stage is TableStatus.PAUSED:
        raise Denied("table-is-paused")
    if state.phase is not Phase.PLAYING:
        raise Refusal(Illegal.VOTE_RUNNING if state.vote else Common.NOT_NOW)
    if state.current.id != player:
        raise Refusal(Illegal.NOT_YOUR_TURN, player=state.current.id)


async def _deepen(context: Context[Match], brain: SearchPool) -> None:
    match, player = context.seen.started, context.player
    state = match.state
    found = _advice(match) or Advice(state.turn, state.board, *await brain.best_turn(state, player))
    async with context.playing() as step:
        _check(step.table, player)
        match = step.table.started
        if not (advice := _advice(match) or _advice(replace(match, advice=found))):
            raise Denied("table-stale")
        hint = HintUse(player, advice.turn, min(_depth(match) + 1, MOVE))
        earlier = tuple(each for each in match.hints if each.turn != hint.turn)
        step.set_match(replace(match, hints=(*earlier, hint), advice=advice))
    context.whisper(_confidence(context.voice, context.seen.started))


async def _lay(context: Context[Match]) -> None:
    async with context.playing() as step:
        match = step.table.started
        advice = _advice(match)
        if not advice or not advice.play or _depth(match) < MOVE:
            raise Denied("table-stale")
        await play.act(step, actions.Play(context.player, advice.play.move))


def _advice(match: Match) -> Advice | None:
    """Only while its position stands, which a challenge can change within a turn."""
    advice, state = match.advice, match.state
    return advice if advice and (advice.turn, advice.board) == (state.turn, state.board) else None


def _depth(match: Match) -> int:
    return next((hint.depth for hint in match.hints if hint.turn == match.state.turn), 0)


def _confidence(voice: Localizer, match: Match, *, in_alert: bool = False) -> SecretMessage:
    if not (advice := _advice(match)):
        raise Denied("table-stale")
    depth, button = _depth(match), None
    if not advice.play:
        text = voice("computer-hint-none" if match.state.bag else "computer-hint-pass")
    else:
        text = _wording(voice, advice.play, advice.proven, depth)
        label = voice.plain("computer-button-lay" if depth == MOVE else "computer-button-more")
        button = voice.turn_button(label, "hint", _LAY if depth == MOVE else "", primary=True)
    # An alert has no buttons, so it shows the move only beside a cover that can lay it.
    brief = text if depth < MOVE or in_alert else ()
    show = voice.turn_button(voice.plain("table-button-show"), "hint", _AGAIN, primary=True)
    cover = voice("kriskros-cover-other", name=voice.name(match.state.current.id))
    return SecretMessage(Message(text, rows([button])), brief, Message(cover, rows([show, button])))


def _wording(voice: Localizer, best: Appraisal, proven: bool, depth: int) -> Text:
    if depth == MOVE:
        return voice("computer-hint-move", move=views.move_text(best), count=best.points)
    placement, *others = best.move
    place = voice(
        f"computer-hint-{placement.direction}",
        square=square_name(placement.start),
        count=len(placement.word),
    )
    return lines(
        voice("computer-hint-points" if proven else "computer-hint-found", count=best.points),
        voice("computer-hint-parts", count=len(best.move)) if others else None,
        place if depth == PLACE else None,
        voice("computer-hint-more"),
    )
