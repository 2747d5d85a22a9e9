"""What a drawer may do, and when."""

import time

from bot.kalambury.canvas import limits, wire
from bot.kalambury.canvas.cache import CachedDrawing
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasPhase, Host
from bot.kalambury.canvas.sketch import ImpossibleStep, More, SketchStep
from bot.kalambury.canvas.viewers import CanvasViewers
from bot.kalambury.canvas.wire import Dismissed, Reason
from bot.kalambury.render.shapes import Fill, Line, length, point_count

_LATE_SECONDS = 1.0  # a stroke made in time may still be on its way at the deadline


class Drawer:
    def __init__(
        self, host: Host, connection: CanvasSocket, audience: CanvasViewers, drawing: CachedDrawing
    ) -> None:
        self._host = host
        self._connection = connection
        self._audience = audience
        self._drawing = drawing

    async def listen(self) -> None:
        while True:
            request = await self._connection.receive()
            if not self._drawing.pace.messages.take():
                raise Dismissed(Reason.TOO_FAST)
            match request:
                case wire.Draw():
                    await self._draw(request)
                case wire.NodFrame() | wire.AcceptFrame():
                    await self._answer(request)
                case wire.Hello():
                    raise Dismissed(Reason.BAD_MESSAGE)

    async def _draw(self, request: wire.Draw) -> None:
        audience, drawing, step = self._audience, self._drawing, request.step
        if not self._within_pace(step):
            raise Dismissed(Reason.TOO_FAST)
        starts = audience.sheet.stage is CanvasPhase.WAITING and isinstance(step, Line | Fill)
        if starts and not audience.begun:
            await self._host.begin(audience.table, drawing.name)
            if audience.drawer is not self._connection or audience.sheet.drawing != drawing.name:
                return  # dismissed in the meantime
            audience.begun = audience.sheet.stage is CanvasPhase.WAITING
        if request.at != len(drawing.sketch.steps):
            return  # it was on its way when an earlier step was refused
        if reason := self._objection(step):
            await self._connection.send(wire.refused(reason, request.at))
        elif drawing.pace.ink.take(min(drawing.sketch.ink_for(step), limits.INK.burst)):
            drawing.add(step, audience.table)
            audience.wake_watchers()
        else:
            raise Dismissed(Reason.TOO_FAST)

    def _within_pace(self, step: SketchStep) -> bool:
        pace = self._drawing.pace
        if isinstance(step, Line | More):
            return pace.points.take(len(step.points))
        points = point_count(step) if isinstance(step, Fill) else 0
        return pace.costly_steps.take() and pace.points.take(points)

    def _objection(self, step: SketchStep) -> Reason | None:
        sheet = self._audience.sheet
        late = sheet.deadline is not None and time.time() > sheet.deadline + _LATE_SECONDS
        if sheet.stage is not CanvasPhase.WAITING and (
            sheet.stage is not CanvasPhase.DRAWING or late
        ):
            return Reason.NOT_NOW
        if isinstance(step, Fill) and length(step) > limits.MAX_FILL_OUTLINE:
            return Reason.INTRICATE
        try:
            return None if self._drawing.sketch.has_room(step) else Reason.FULL
        except ImpossibleStep:
            raise Dismissed(Reason.BAD_MESSAGE) from None

    async def _answer(self, request: wire.NodFrame | wire.AcceptFrame) -> None:
        table, sheet = self._audience.table, self._audience.sheet
        if not self._drawing.pace.answers.take():
            await self._connection.send(wire.refused(Reason.TOO_FAST, None))
        elif isinstance(request, wire.NodFrame) and sheet.stage is CanvasPhase.DRAWING:
            await self._host.nod(table, self._drawing.name, request.yes)
        elif (
            isinstance(request, wire.AcceptFrame)
            and sheet.stage in (CanvasPhase.DRAWING, CanvasPhase.TIME_UP)
            and any(guess.number == request.guess for guess in sheet.guesses)
        ):
            await self._host.accept(table, self._drawing.name, request.guess)
        else:
            await self._connection.send(wire.refused(Reason.NOT_NOW, None))
