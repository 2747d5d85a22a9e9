"""Guesses, and the drawer's slips of the tongue, on their way through the judge."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bot.commands.context import Context
from bot.kalambury.match import Match
from bot.platforms.base import Said
from bot.tables import play
from bot.tables.model import TableStatus
from bot.tables.step import Step
from bot.tasks import Tasks
from bot.text.localizer import Denied
from games.core import Refusal
from games.kalambury import actions
from games.kalambury.actions import MakeGuess
from games.kalambury.deck import Phrase
from games.kalambury.guesses import has_rivals
from games.kalambury.judge import Judge, Verdict, for_language
from games.kalambury.rules import Illegal
from games.kalambury.state import Phase, State

SECRET_PHASES = (Phase.CHOOSING, Phase.READYING, Phase.DRAWING)
_UNJUDGED = Verdict.WRONG
_FIRST_ANSWER_SECONDS = 1  # a guess may be waiting for the judge, and goes first


class Guessing:
    def __init__(self, tasks: Tasks, cache: Path | None = None) -> None:
        """`cache` is accepted and unused: the judge keeps no files."""
        self._tasks = tasks
        self._judges: dict[str, asyncio.Task[Judge]] = {}
        self._thread = ThreadPoolExecutor(1, "judge")  # its own, so no picture holds up a guess

    def warm_up(self, language: str) -> None:
        """Starts loading a language, so that the first guess does not wait for it."""
        if language not in self._judges:
            self._judges[language] = self._tasks.start(self._load(language))

    async def _load(self, language: str) -> Judge:
        judge = await asyncio.to_thread(for_language, language)
        asyncio.get_running_loop().call_later(_FIRST_ANSWER_SECONDS, self._warm_up_judge, judge)
        return judge

    def _warm_up_judge(self, judge: Judge) -> None:
        with suppress(RuntimeError):  # the bot has stopped meanwhile
            self._thread.submit(judge.warm_up)

    async def load(self, language: str) -> Judge:
        self.warm_up(language)
        return await asyncio.shield(self._judges[language])

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    async def weigh(self, language: str, phrase: Phrase, text: str) -> Verdict:
        """For a guess at no table."""
        judge = await self.load(language)
        return await asyncio.wrap_future(self._thread.submit(judge.verdict, phrase, text))

    async def guess(self, context: Context[Match]) -> None:
        if not context.text:
            raise Denied("kalambury-guess-how")
        is_drawer = context.player == context.table.started.state.turn.drawer
        if is_drawer and not context.pressed and await self.catch_slip(context, context.text):
            return
        incoming = context.incoming
        # On Telegram a command is a message like any other, which the whole group reads.
        in_open = bool(incoming.message) and not (incoming.unseen or context.room.private)
        text = incoming.without_mentions(context.text)
        await self._judge(context, MakeGuess(context.player, text, _UNJUDGED, in_open=in_open))

    async def hear(self, context: Context[Match], said: Said) -> None:
        """A plain message. It may be mere talk, so it is never refused aloud."""
        room = context.room
        guess = MakeGuess(
            context.player,
            context.incoming.without_mentions(said.text),
            _UNJUDGED,
            heard_in="" if room.private else room.key,
            confidential=room.private,
        )
        with suppress(Refusal, Denied):
            if context.player == context.table.started.state.turn.drawer:
                await self.catch_slip(context, said.text)
            elif context.table.stage is not TableStatus.PAUSED:
                await self._judge(context, guess)
            else:
                match = context.table.started
                judge = await self.load(match.language)
                if await self._verdict(judge, match.state, guess) is not Verdict.WRONG:
                    context.reply(context.voice("kalambury-guess-paused"))

    async def catch_slip(self, context: Context[Match], text: str) -> bool:
        """Forfeits the turn if the drawer has written the phrase in a room."""
        match = context.table.started
        turn = match.state.turn
        if context.room.private or not text or match.state.phase not in SECRET_PHASES:
            return False
        judge = await self.load(match.language)
        slipped = await asyncio.get_running_loop().run_in_executor(
            self._thread, lambda: any(judge.gives_away(phrase, text) for phrase in turn.card)
        )
        if slipped:
            context.turn = str(turn.number)
            async with context.change() as step:  # a pause does not unsay it
                await play.act(step, actions.GiveAway(context.player))
        return slipped

    async def _judge(self, context: Context[Match], guess: MakeGuess) -> None:
        judge = await self.load(context.table.started.language)  # before the table is locked
        async with context.playing() as step:
            number = step.table.started.state.turn.number
            verdict = await self._verdict(judge, step.table.started.state, guess)
            judged = replace(guess, verdict=verdict, seconds=seconds_into_turn(context, step))
            await play.act(step, judged)
        if verdict is Verdict.CLOSE:
            if context.incoming.message:
                context.services.courier.react(context.room, context.incoming.message)
            if not (guess.in_open or guess.heard_in):
                context.reply(context.voice("kalambury-you-are-close"))
        elif verdict is Verdict.CORRECT and not (guess.in_open or guess.heard_in):
            state = context.seen.started.state
            turn = next((each for each in state.results if each.turn == number), state.turn)
            for solve in (each for each in turn.solves if each.player == context.player):
                context.reply(context.voice("kalambury-you-have-it", count=solve.points))

    async def _verdict(self, judge: Judge, state: State, guess: MakeGuess) -> Verdict:
        if not (phrase := state.turn.phrase):
            raise Refusal(Illegal.CLOCK_NOT_RUNNING)
        solved = state.turn.is_solved_by(guess.player)
        unseen = has_rivals(state) and not (guess.in_open or guess.heard_in)

        def weigh() -> Verdict:
            verdict = judge.verdict(phrase, guess.text)
            if solved:
                return Verdict.CORRECT if judge.gives_away(phrase, guess.text) else Verdict.WRONG
            # The phrase inside a sentence may not count, but shown to the rivals it would tell.
            if verdict is Verdict.WRONG and unseen and judge.gives_away(phrase, guess.text):
                return Verdict.CLOSE
            return verdict

        return await asyncio.get_running_loop().run_in_executor(self._thread, weigh)


def seconds_into_turn(context: Context[Match], step: Step[Match]) -> float:
    """Once time is up, what counts is when the guess was sent."""
    state, clock = step.table.started.state, step.table.clock
    if not clock:
        return 0
    if state.phase is Phase.TIME_UP:
        sent_at = step.timeline.from_unix(min(context.incoming.sent_at, context.arrived_at))
        return state.time_limit + sent_at - clock.started_at
    return state.time_limit - max(0, clock.deadline - step.timeline.from_unix(context.arrived_at))
