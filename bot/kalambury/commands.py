"""The commands of play, apart from guessing."""

import secrets
from functools import partial

from msgspec.structs import replace

from bot.commands import lobby
from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.control import require_charge
from bot.commands.looking import peek
from bot.commands.reading import read_number, read_vote
from bot.kalambury import pictures, views
from bot.kalambury.guessing import seconds_into_turn
from bot.kalambury.match import NAME, Match
from bot.kalambury.news import phrase_text
from bot.messages import Message, Outgoing, private_room
from bot.tables import play
from bot.tables.plugin import SecretMessage
from bot.tables.step import Step
from bot.text.localizer import Denied, lines
from games.core import Common, Reached, Refusal
from games.kalambury import actions
from games.kalambury.rules import Illegal
from games.kalambury.state import Guess, Phase
from games.text import fold

DM_WAIT_SECONDS = 2
BY_STROKE = "canvas"  # what the canvas says after "ready"


async def has_read_phrase(context: Context[Match]) -> bool:
    """If the phrase has not reached the drawer, shows it instead of letting the clock start."""
    state = context.table.started.state
    if context.player != state.turn.drawer or state.turn.reached:
        return True
    if context.on_page:  # which shows it
        with context.preparing():
            await context.act(Reached(context.player, state.turn.number))
        return True
    services = context.services
    await services.courier.drain(private_room(context.player), DM_WAIT_SECONDS)
    context.found = table = await services.runner.get(context.table.id)
    secret = context.game.secret(context.voice, context.seen, context.player)
    if table.started.state.turn.reached or not secret:
        return True
    note = context.voice("kalambury-no-phrase-unseen")
    message = Message(lines(secret.message.text, note), secret.message.buttons)
    context.whisper(SecretMessage(message, secret.brief, secret.cover), receipt=True)
    return False


def note_sketch(step: Step[Match]) -> None:
    match = step.table.started
    drawing = match.drawing(match.state.turn.number)
    if not (drawing.sketched or drawing.hidden):
        step.set(match=match.with_drawing(replace(drawing, sketched=True)))


async def ready(context: Context[Match]) -> None:
    if await has_read_phrase(context):
        async with context.playing() as step:
            if context.on_page and context.text == BY_STROKE:
                note_sketch(step)
            await play.act(step, actions.Ready(context.player))
        if not (context.room.private or context.on_page):  # their DMs may be closed
            controls = views.drawer_controls(context.voice)
            context.later(partial(_answer_if_private, context, controls))


async def choose(context: Context[Match]) -> None:
    if not context.text:
        await peek(context)
        return
    number = read_number(context.text)
    await context.act(actions.Choose(context.player, -1 if number is None else number - 1))


async def swap(context: Context[Match]) -> None:
    await context.act(actions.SwapCard(context.player))


async def pass_phrase(context: Context[Match]) -> None:
    await context.act(actions.PassPhrase(context.player))


async def paper(context: Context[Match]) -> None:
    await context.act(actions.AskForTime(context.player))
    context.reply(context.voice("kalambury-paper-granted", time=context.voice.countdown()))


async def split(context: Context[Match]) -> None:
    await require_charge(context)
    if not await context.act(actions.Split()):
        context.reply(context.voice("kalambury-split-soon"))


async def teams(context: Context[Match]) -> None:
    match = context.table.match
    await (split if match and match.state.may_split else lobby.teams)(context)


async def claim(context: Context[Match]) -> None:
    await context.act(actions.Claim(context.player))


async def nod(context: Context[Match], yes: bool) -> None:
    await context.act(actions.Nod(context.player, yes))


async def accept(context: Context[Match]) -> None:
    """The guess named or replied to; with none, the likeliest. "?" lists them, "-" takes none."""
    state = context.seen.started.state
    if context.text == "?" and context.player == state.turn.drawer and state.acceptable:
        voice = context.voice
        listed = Message(voice("kalambury-accept-which"), views.accept_buttons(voice, state))
        public = views.accept_buttons(voice, context.public.started.state)
        context.whisper(SecretMessage(listed, (), Message(listed.text, public)))
    elif context.text == "-":
        await context.act(actions.AcceptNone(context.player))
    else:
        number = _named_guess(context, state.turn.guesses)
        async with context.playing() as step:
            seconds = seconds_into_turn(context, step)
            await play.act(step, actions.Accept(context.player, number, seconds))


async def foul(context: Context[Match]) -> None:
    await _vote(context, aye=True, turn=read_number(context.text))


async def vote(context: Context[Match]) -> None:
    aye, turn = read_vote(context.text)
    called = [each.turn for each in context.table.started.state.fouls if turn in (None, each.turn)]
    if not called:
        raise Refusal(Common.NO_VOTE)
    await _vote(context, aye, called[-1])


async def replay(context: Context[Match]) -> None:
    if not (match := context.public.match):
        raise Denied("kalambury-no-replay")
    state = match.state
    revealed = {result.turn: (result.drawer, result.phrase) for result in state.results}
    if state.phase is Phase.TIME_UP:
        revealed[state.turn.number] = (state.turn.drawer, state.turn.card[0].text)
    sketched = [turn for turn in revealed if match.drawing(turn).sketched]
    if (turn := read_number(context.text) or max(sketched, default=0)) not in sketched:
        raise Denied("kalambury-no-replay")
    drawer, phrase = revealed[turn]
    voice = context.voice
    animation = pictures.replay(
        pictures.Source(context.table.id, turn), voice.plain("kalambury-drawing-alt")
    )
    context.show(
        Message(
            voice("kalambury-replay", name=voice.name(drawer), phrase=phrase_text(phrase)),
            recipe=animation,
        ),
        slot=match.drawing(turn).replay_prefix + secrets.token_hex(4),
    )


async def _answer_if_private(context: Context[Match], message: Message) -> None:
    await context.incoming.responder.answer(Outgoing(message.text, message.buttons))


async def _vote(context: Context[Match], aye: bool, turn: int | None) -> None:
    async with context.playing() as step:
        by_host = context.player == step.table.host
        cast = (
            actions.CallFoul(context.player, by_host, turn)
            if aye
            else actions.DenyFoul(context.player, turn)
        )
        happened = await play.act(step, cast)
    if not happened:
        context.reply(context.voice("table-vote-counted"))


def _named_guess(context: Context[Match], guesses: tuple[Guess, ...]) -> int | None:
    quote = context.incoming.quote
    wanted = context.text.strip("?")
    if wanted.startswith("#"):
        return read_number(wanted) or 0
    if not wanted:
        replied_to = [each.number for each in guesses if quote and each.text in quote.text]
        return max(replied_to, default=None)
    for guess in reversed(guesses):
        if fold(wanted).lstrip("@") in (fold(guess.text), fold(context.voice.name(guess.player))):
            return guess.number
    raise Refusal(Illegal.NO_SUCH_GUESS)


COMMANDS = (
    Command("ready", ready, Needs.GAME, NAME),
    Command("phrase", peek, Needs.GAME, NAME),
    Command("choose", choose, Needs.GAME, NAME, "number"),
    Command("swap", swap, Needs.GAME, NAME, "tiles"),
    Command("pass", pass_phrase, Needs.GAME, NAME),
    Command("paper", paper, Needs.GAME, NAME),
    Command("split", split, Needs.GAME, NAME),
    Command("teams", teams, Needs.TABLE, NAME, "how"),
    Command("claim", claim, Needs.GAME, NAME),
    Command("yes", partial(nod, yes=True), Needs.GAME, NAME),
    Command("no", partial(nod, yes=False), Needs.GAME, NAME),
    Command("accept", accept, Needs.GAME, NAME, "guess"),
    Command("foul", foul, Needs.GAME, NAME),
    Command("vote", vote, Needs.GAME, NAME, "answer", required=True),
    Command("replay", replay, Needs.LATEST, NAME, "turn"),
)
