"""Guesses, and the drawer's slips of the tongue, on their way through the judge."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bot.commands.context import Context
from bot.kalambury.match import Match
from bot.platforms.base import Said
from bot.tables import play
from bot.tables.step import Step
from bot.tasks import Tasks
from bot.text.localizer import Denied
from games.core import Refusal
from games.kalambury import actions
from games.kalambury.judge import Judge, Verdict, for_language
from games.kalambury.rules import Illegal
from games.kalambury.state import Phase

SECRET_PHASES = (Phase.CHOOSING, Phase.READYING, Phase.DRAWING)


class Guessing:
    def __init__(self, tasks: Tasks, cache: Path) -> None:
        self._tasks = tasks
        self._cache = cache
        self._judges: dict[str, asyncio.Task[Judge]] = {}
        self._thread = ThreadPoolExecutor(1, "judge")  # its own, so no picture holds up a guess

    def warm_up(self, language: str) -> None:
        """A language takes seconds to load, so that starts well before the first guess."""
        if language not in self._judges:
            loading = asyncio.to_thread(for_language, language, self._cache)
            self._judges[language] = self._tasks.start(loading)

    async def load(self, language: str) -> Judge:
        self.warm_up(language)
        return await asyncio.shield(self._judges[language])

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    async def guess(self, context: Context[Match]) -> None:
        if not context.text:
            raise Denied("kalambury-guess-how")
        if context.player == context.table.started.state.turn.drawer and await self.catch_slip(
            context, context.text
        ):
            return
        await self._judge(context, context.text, heard_in="")

    async def hear(self, context: Context[Match], said: Said) -> None:
        """A plain message. It may be mere talk, so it is never refused aloud."""
        try:
            if context.player == context.table.started.state.turn.drawer:
                await self.catch_slip(context, said.text)
            else:
                await self._judge(context, said.text, heard_in=context.room.key)
        except (Refusal, Denied):
            return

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

    async def _judge(self, context: Context[Match], text: str, heard_in: str) -> None:
        judge = await self.load(context.table.started.language)
        async with context.playing() as step:
            if not (phrase := step.table.started.state.turn.phrase):
                raise Refusal(Illegal.CLOCK_NOT_RUNNING)
            verdict = await asyncio.get_running_loop().run_in_executor(
                self._thread, judge.verdict, phrase, text
            )
            seconds = _seconds(context, step)
            await play.act(
                step, actions.MakeGuess(context.player, text, verdict, seconds, heard_in)
            )
        if verdict is Verdict.CLOSE:
            if context.incoming.message:
                context.services.courier.react(context.room, context.incoming.message)
            else:
                context.reply(context.voice("kalambury-you-are-close"))


def _seconds(context: Context[Match], step: Step[Match]) -> float:
    """Into the turn. Once time is up, what counts is when the guess was sent."""
    state, clock = step.table.started.state, step.table.clock
    if not clock:
        return 0
    if state.phase is Phase.TIME_UP:
        sent_at = step.timeline.from_unix(min(context.incoming.sent_at, context.arrived_at))
        return state.seconds + sent_at - clock.started_at
    return min(step.timeline.from_unix(context.arrived_at) - clock.started_at, state.seconds)
