"""What a drawer may do, and when."""

import asyncio
import time
from functools import partial
from typing import TYPE_CHECKING

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.cache import CachedDrawing
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasPhase
from bot.kalambury.canvas.sketch import ImpossibleStep, More, SketchStep
from bot.kalambury.canvas.viewers import CanvasViewers
from bot.kalambury.canvas.wire import Reason
from bot.kalambury.render.shapes import Fill, Line, length, point_count
from bot.text.localizer import Denied
from bot.web.frames import PageClosed

if TYPE_CHECKING:
    from bot.kalambury.canvas.actions import CanvasActions

_LATE_SECONDS = 1.0  # a stroke made in time may still be on its way at the deadline


class Drawer:
    def __init__(
        self,
        host: "CanvasActions",
        connection: CanvasSocket,
        audience: CanvasViewers,
        drawing: CachedDrawing,
    ) -> None:
        self._actions = host
        self._connection = connection
        self._viewers = audience
        self._drawing = drawing
        self._drawn = asyncio.Event()

    async def _keep_passing_on(self, passed: int) -> None:
        """In a task of its own, so that steps which arrive together leave together."""
        while await self._drawn.wait() and self._viewers.turn.drawing == self._drawing.name:
            self._drawn.clear()
            steps = self._drawing.sketch.steps
            start, passed = passed, len(steps)
            await self._viewers.pass_on(steps, start)

    async def listen(self) -> None:
        self._connection.start_sender(
            partial(self._keep_passing_on, len(self._drawing.sketch.steps))
        )
        while True:
            request = await self._connection.receive()
            if not self._drawing.pace.messages.take():
                raise PageClosed(Reason.TOO_FAST)
            if isinstance(request, wire.Hello):
                raise PageClosed(Reason.BAD_MESSAGE)
            at = request.at if isinstance(request, wire.Draw) else None
            try:
                await (
                    self._draw(request) if isinstance(request, wire.Draw) else self._answer(request)
                )
            except Denied:
                await self._connection.send(wire.refused(Reason.NOT_NOW, at))

    async def _draw(self, request: wire.Draw) -> None:
        viewers, drawing, step = self._viewers, self._drawing, request.step
        if not self._within_pace(step):
            raise PageClosed(Reason.TOO_FAST)
        if request.at != len(drawing.sketch.steps):
            return  # it was on its way when an earlier step was refused
        starts = viewers.turn.stage is CanvasPhase.WAITING and isinstance(step, Line | Fill)
        if starts and not viewers.begun:
            await self._actions.begin(viewers.table, drawing.name)
            if viewers.drawer is not self._connection or viewers.turn.drawing != drawing.name:
                return  # dismissed in the meantime
            viewers.begun = viewers.turn.stage is CanvasPhase.WAITING
        if reason := self._objection(step):
            await self._connection.send(wire.refused(reason, request.at))
        elif drawing.pace.ink.take(min(drawing.sketch.ink_for(step), limits.INK.burst)):
            drawing.add(step, viewers.table)
            self._drawn.set()
        else:
            raise PageClosed(Reason.TOO_FAST)

    def _within_pace(self, step: SketchStep) -> bool:
        pace = self._drawing.pace
        if isinstance(step, Line | More):
            return pace.points.take(len(step.points))
        points = point_count(step) if isinstance(step, Fill) else 0
        return pace.costly_steps.take() and pace.points.take(points)

    def _objection(self, step: SketchStep) -> Reason | None:
        turn = self._viewers.turn
        late = turn.deadline is not None and time.time() > turn.deadline + _LATE_SECONDS
        if turn.stage not in (CanvasPhase.WAITING, CanvasPhase.UNTIMED) and (
            turn.stage is not CanvasPhase.DRAWING or late
        ):
            return Reason.NOT_NOW
        if isinstance(step, Fill) and length(step) > limits.MAX_FILL_OUTLINE:
            return Reason.INTRICATE
        try:
            return None if self._drawing.sketch.has_room(step) else Reason.FULL
        except ImpossibleStep:
            raise PageClosed(Reason.BAD_MESSAGE) from None

    async def _answer(self, request: wire.NodFrame | wire.AcceptFrame | wire.DoneFrame) -> None:
        table, turn = self._viewers.table, self._viewers.turn
        if not self._drawing.pace.answers.take():
            await self._connection.send(wire.refused(Reason.TOO_FAST, None))
        elif isinstance(request, wire.DoneFrame) and turn.stage is CanvasPhase.UNTIMED:
            await self._actions.finish(self._drawing.name)
        elif isinstance(request, wire.NodFrame) and turn.stage is CanvasPhase.DRAWING:
            await self._actions.nod(table, self._drawing.name, request.yes)
        elif (
            isinstance(request, wire.AcceptFrame)
            and turn.stage in (CanvasPhase.DRAWING, CanvasPhase.TIME_UP)
            and any(guess.number == request.guess for guess in turn.guesses)
        ):
            await self._actions.accept(table, self._drawing.name, request.guess)
        else:
            raise Denied("table-no-not-now")
