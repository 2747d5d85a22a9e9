"""Joins the drawing canvas to the tables."""

import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from bot.delivery.posts import Urgency
from bot.kalambury import links, views
from bot.kalambury.canvas.contract import CanvasAccess, CanvasPhase, CanvasTurn, GuessLine
from bot.kalambury.canvas.server import CanvasServer
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.pictures import Source
from bot.kalambury.reports import Reporter
from bot.services import Services
from bot.tables import play
from bot.tables.model import Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import Denied
from games.core import Reached, Refusal
from games.kalambury import actions
from games.kalambury.state import Phase
from storage import tables

_STAGES = {
    Phase.READYING: CanvasPhase.WAITING,
    Phase.DRAWING: CanvasPhase.DRAWING,
    Phase.TIME_UP: CanvasPhase.TIME_UP,
}


class CanvasActions:
    """The `Host` of the `studio`."""

    def __init__(self, services: Services, table_links: Links) -> None:
        self._services = services
        self._links = table_links
        self.studio = CanvasServer(self)

    def show(self, step: Step[Match]) -> None:
        table = step.table
        if table.match and self.studio.has_visitors(table.id):
            room = table.room_of(table.match.state.turn.drawer)
            self.studio.show(table.id, self._sheet(table, step.languages[room.chat_key]))

    async def admit(self, secret: str) -> CanvasAccess | None:
        table_id, right, *_ = (*secret.split("."), "")
        try:
            table = await self._services.runner.get(table_id)
        except Denied:
            return None
        genuine = hmac.compare_digest(
            secret.encode(errors="replace"), links.sign(table, right).encode()
        )
        if not genuine or not isinstance(table.match, Match):
            return None
        if right == links.WATCH:
            return CanvasAccess(table.id, None)
        turn = table.match.state.turn.number
        current = table.is_live and right == str(turn)
        return CanvasAccess(table.id, links.drawing_id(table.id, turn)) if current else None

    async def sheet(self, table: str) -> CanvasTurn:
        found = await self._services.runner.get(table)
        room = found.room_of(found.started.state.turn.drawer)
        return self._sheet(found, await self._services.languages.of(room))

    async def begin(self, table: str, drawing: str) -> None:
        with suppress(Denied, Refusal):
            async with self._turn(drawing) as step:
                turn = step.table.started.state.turn
                _note_sketch(step)
                await play.act(step, Reached(turn.drawer, turn.number))  # the page shows the phrase
                await play.act(step, actions.Ready(turn.drawer))

    async def nod(self, table: str, drawing: str, yes: bool) -> None:
        with suppress(Denied, Refusal):
            async with self._turn(drawing) as step:
                await play.act(step, actions.Nod(step.table.started.state.turn.drawer, yes))

    async def accept(self, table: str, drawing: str, guess: int) -> None:
        with suppress(Denied, Refusal):
            async with self._turn(drawing) as step:
                await play.act(step, actions.Accept(step.table.started.state.turn.drawer, guess))

    def changed(self, table: str, drawing: str) -> None:
        self._services.tasks.start(self._post_frame(drawing))

    async def load(self, drawing: str) -> list[bytes]:
        source = Source(*links.split_drawing_id(drawing))
        return await tables.chunks(self._services.database, source.table, source.attachment)

    async def save(self, drawing: str, chunk: bytes) -> None:
        source = Source(*links.split_drawing_id(drawing))
        with suppress(Denied):  # the table has been erased
            state = (await self._services.runner.get(source.table)).started.state
            drawers = (result.drawer for result in state.results if result.turn == source.turn)
            drawer = next(drawers, state.turn.drawer)
            await self._services.database.commit(
                tables.attach(source.table, source.attachment, drawer, chunk)
            )

    async def _post_frame(self, drawing: str) -> None:
        with suppress(Denied):
            async with self._turn(drawing, acting=False) as step:
                if step.table.started.state.phase is Phase.DRAWING:
                    _note_sketch(step)
                    Reporter(step, self._links).update_clock(Urgency.FRAME, frame=True)

    @asynccontextmanager
    async def _turn(self, drawing: str, *, acting: bool = True) -> AsyncIterator[Step[Match]]:
        table_id, turn = links.split_drawing_id(drawing)
        async with self._services.runner.change(table_id) as step:
            table = step.table
            open_now = table.stage is TableStatus.PLAYING if acting else table.is_live
            if not open_now or table.started.state.turn.number != turn:
                raise Denied("table-stale")
            if acting:
                step.touch(table.started.state.turn.drawer, "canvas")
            yield step

    def _sheet(self, table: Table[Match], language: str) -> CanvasTurn:
        state = table.started.state
        turn = state.turn
        stage = _STAGES.get(state.phase, CanvasPhase.IDLE)
        if table.stage is not TableStatus.PLAYING:
            stage = CanvasPhase.PAUSED if table.is_live else CanvasPhase.OVER
        names = {seat.id: seat.name for seat in table.seats}
        running = table.clock if stage is CanvasPhase.DRAWING else None
        return CanvasTurn(
            drawing=links.drawing_id(table.id, turn.number),
            stage=stage,
            language=language,
            drawer=names.get(turn.drawer, ""),
            phrase=turn.phrase.text if turn.phrase else "",
            seconds=state.seconds,
            deadline=self._services.timeline.to_unix(running.deadline) if running else None,
            guesses=tuple(
                GuessLine(
                    each.number, names.get(each.player, ""), views.guess_text(each), each.close
                )
                for each in turn.guesses
            ),
        )


def _note_sketch(step: Step[Match]) -> None:
    match = step.table.started
    drawing = match.drawing(match.state.turn.number)
    if not drawing.sketched:
        step.set(match=match.with_drawing(replace(drawing, sketched=True)))
