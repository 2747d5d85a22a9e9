"""The review of a finished game."""

import asyncio
import math
from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from bot.commands.base import Command, Needs
from bot.commands.context import Context
from bot.commands.reading import matching, split_word
from bot.delivery.posts import Post
from bot.kriskros.computer.pool import SearchPool
from bot.kriskros.match import NAME, Match
from bot.kriskros.render.animation import paint_game
from bot.kriskros.render.board import BoardPicture
from bot.kriskros.study import review_views
from bot.kriskros.study.history import moments
from bot.kriskros.study.review_views import ANIMATION, TurnFinding
from bot.kriskros.study.waiting import after_a_wait
from bot.messages import File, FileKind, Message
from bot.platforms.base import Suggestion
from bot.render.chart import ScoreChart, paint_chart
from bot.services import Services
from bot.text.localizer import MINUTE, Denied
from games.core import is_computer
from games.kriskros.state import State, TurnKind

REPEAT_SECONDS = 10 * MINUTE  # before a room gets the same review or animation again

_Key = tuple[str, str, bool]  # a table, a room, and whether it is the animation

_REVIEWS_KEPT = 2000
_ANIMATION_WORDS = ("game", "anim", "gif", "hra", "hru", "gra", "gre")
_NOT_THERE = (TurnKind.MISSED, TurnKind.SKIPPED)


class Reviews:
    def __init__(self, services: Services, brain: SearchPool) -> None:
        self._services = services
        self._pool = brain
        # Not in the table: saving it would make it the latest game, and put off its erasure.
        self._asked_at: LRUCache[_Key, float] = LRUCache(_REVIEWS_KEPT)
        self.command = Command("review", self._review, Needs.ENDED, NAME, "what", suggest=_suggest)
        services.painters.add_png(review_views.CHART_PAINTER, ScoreChart, paint_chart)
        services.painters.add(review_views.ANIMATION_PAINTER, list[BoardPicture], _animate)

    async def _review(self, context: Context[Match]) -> None:
        match = context.public.match
        if not match or not match.state.last_play:
            raise Denied("computer-review-empty")
        word = split_word(context.text)[0]
        animated = word.startswith(_ANIMATION_WORDS)
        if word and not animated:
            raise Denied("computer-review-how")
        key = context.table.id, context.room.key, animated
        now = self._services.timeline.now()
        wait = (self._asked_at.get(key) or -math.inf) + REPEAT_SECONDS - now
        if wait > 0:
            raise Denied("computer-review-recent", time=context.voice.duration(wait))
        self._asked_at[key] = now
        if animated:
            await self._post(context, review_views.animation(context.voice, match.state))
        else:
            after_a_wait(context, "computer-review-wait", partial(self._analyse, context, key))

    async def _analyse(self, context: Context[Match], key: _Key) -> None:
        voice, state = context.voice, context.public.started.state
        try:
            findings = await self._findings(state)
        except Exception:
            self._asked_at.pop(key, None)
            raise
        overview = review_views.overview(voice, state, findings)
        await self._post(context, overview, *review_views.misses(voice, state, findings))

    async def _findings(self, state: State) -> list[TurnFinding]:
        return [
            TurnFinding(
                moment, *await self._pool.study_turn(moment.position(state), moment.turn.player)
            )
            for moment in moments(state)
            if not is_computer(moment.turn.player) and moment.turn.kind not in _NOT_THERE
        ]

    async def _post(self, context: Context[Match], *messages: Message) -> None:
        """As announcements, because a lane keeps only the latest few of a person's replies."""
        table = context.table.id
        async with self._services.runner.change(table) as step:
            step.posts += [Post(context.room, message, table) for message in messages]


async def _animate(frames: list[BoardPicture]) -> File:
    return File("game.gif", await asyncio.to_thread(paint_game, frames), FileKind.ANIMATION)


async def _suggest(context: Context[Match]) -> Sequence[Suggestion]:
    return matching(context.text, [ANIMATION])
