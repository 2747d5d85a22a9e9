"""Joins the canvas to the tables. Only strokes go round the hub."""

import hmac
import time
import uuid
from contextlib import suppress
from typing import cast

from bot.delivery.posts import Urgency
from bot.kalambury import links, views
from bot.kalambury.canvas.contract import CanvasAccess, CanvasPhase, CanvasTurn, GuessLine
from bot.kalambury.canvas.server import CanvasServer
from bot.kalambury.commands import BY_STROKE, note_sketch
from bot.kalambury.links import Links
from bot.kalambury.match import Match
from bot.kalambury.pictures import Source
from bot.kalambury.reports import Reporter
from bot.messages import WEB, Person
from bot.platforms.base import Incoming, Pressed
from bot.platforms.web import PageResponder, WebPlatform
from bot.services import Services
from bot.tables.model import Table, TableStatus
from bot.tables.step import Step
from bot.text.localizer import Denied, Target
from games.kalambury.state import Phase, State
from games.kalambury.view import view
from storage import tables

_PHASES = {
    Phase.READYING: CanvasPhase.WAITING,
    Phase.DRAWING: CanvasPhase.DRAWING,
    Phase.TIME_UP: CanvasPhase.TIME_UP,
}


class CanvasActions:
    """An exception in any of these ends one connection, which its page then makes again."""

    def __init__(self, services: Services, table_links: Links) -> None:
        self._services = services
        self._links = table_links
        self.server = CanvasServer(self)

    def show(self, step: Step[Match]) -> None:
        """After each commit."""
        table = step.table
        if not table.match:
            return
        for hidden in (each for each in table.match.drawings if each.hidden):
            if held := self.server.drawings.held.get(links.drawing_id(table.id, hidden.turn)):
                held.erase()
        if self.server.has_visitors(table.id):
            room = table.room_of(table.match.state.turn.drawer)
            self.server.show(table.id, self._turn(table, step.languages[room.chat_key]))

    async def drop_erased(self) -> None:
        """Takes out of memory the drawings whose game is gone."""
        for name, held in list(self.server.drawings.held.items()):
            if not await self._drawer_of(name):
                held.erase()

    async def admit(self, secret: str) -> CanvasAccess | None:
        table_id, right, *_ = (*secret.split("."), "")
        if not (table := await self._played(table_id)):
            return None
        if not hmac.compare_digest(
            secret.encode(errors="replace"), links.sign(table, right).encode()
        ):
            return None
        turn = table.started.state.turn.number
        drawing = links.drawing_id(table.id, turn)
        return {
            links.WATCH: CanvasAccess(table.id, None),
            f"{links.LOOK}{turn}": CanvasAccess(table.id, drawing, looking=True),
            str(turn): CanvasAccess(table.id, drawing) if table.is_live else None,
        }.get(right)

    async def sheet(self, table: str) -> CanvasTurn:
        """Asked when a table's first visitor comes; `show` keeps it current."""
        found = await self._services.runner.get(table)
        room = found.room_of(found.started.state.turn.drawer)
        return self._turn(found, await self._services.languages.of(room))

    async def begin(self, table: str, drawing: str) -> None:
        """The first stroke starts the clock. Like the next two, it raises `Denied` if refused."""
        await self._command(drawing, "ready", BY_STROKE)

    async def nod(self, table: str, drawing: str, yes: bool) -> None:
        await self._command(drawing, "yes" if yes else "no")

    async def accept(self, table: str, drawing: str, guess: int) -> None:
        await self._command(drawing, "accept", f"#{guess}")

    async def finish(self, drawing: str) -> None:
        """Only an untimed drawing can be handed in, and a table has none."""
        raise Denied("table-no-not-now")

    def changed(self, table: str, drawing: str) -> None:
        """Called at the first stroke since the drawing was last painted."""
        self._services.tasks.start(self._post_frame(drawing))

    async def load(self, drawing: str, photo: int = 0) -> list[bytes]:
        """The chunks of its strokes, or of that photo."""
        source = Source(*links.split_drawing_id(drawing), photo)
        if not await self._drawer_of(drawing):
            return []
        return await tables.chunks(self._services.database, source.table, source.attachment)

    async def save(self, drawing: str, chunk: bytes) -> None:
        """Appends a chunk. After an exception its content comes again."""
        source = Source(*links.split_drawing_id(drawing))
        if drawer := await self._drawer_of(drawing):
            write = tables.attach(source.table, source.attachment, drawer, chunk)
            await self._services.database.commit(write)

    async def _drawer_of(self, drawing: str) -> str | None:
        """None if it is hidden or erased. No drawing is given out or stored without asking here."""
        table_id, turn = links.split_drawing_id(drawing)
        table = await self._played(table_id)
        if not table or table.started.drawing(turn).hidden:
            return None
        return table.started.state.drawer_of(turn)

    async def _played(self, table_id: str) -> Table[Match] | None:
        found = await self._services.runner.get_all([table_id])
        return next((table for table in found if isinstance(table.match, Match)), None)

    async def _command(self, drawing: str, command: str, text: str = "") -> None:
        """As if the drawer had pressed that turn's button in their room."""
        services = self._services
        table_id, turn = links.split_drawing_id(drawing)
        table = await services.runner.get(table_id)
        if not (seat := table.seat(await self._drawer_of(drawing) or "")):
            raise Denied("table-stale")
        room, responder = table.room_of(seat.id), PageResponder(lambda message: None)
        incoming = Incoming(
            f"canvas-{uuid.uuid4().hex}",
            room,
            Person(seat.id, seat.name, seat.handle),
            Pressed(Target(command, table_id, str(turn), text).encode()),
            time.time(),
            responder,
            page_language=await services.languages.of(room),
        )
        await cast(WebPlatform, services.platforms[WEB]).submit(incoming)
        if not responder.ok:
            raise Denied("table-no-not-now")

    async def _post_frame(self, drawing: str) -> None:
        table_id, turn = links.split_drawing_id(drawing)
        with suppress(Denied):
            async with self._services.runner.change(table_id) as step:
                state = step.table.started.state if step.table.is_live else None
                if state and (state.turn.number, state.phase) == (turn, Phase.DRAWING):
                    note_sketch(step)
                    Reporter(step, self._links).update_clock(Urgency.FRAME, frame=True)

    def _turn(self, table: Table[Match], language: str) -> CanvasTurn:
        whole = table.started.state
        state = view(whole, whole.turn.drawer)
        turn, drawing = state.turn, table.started.drawing(state.turn.number)
        phase = CanvasPhase.IDLE if drawing.hidden else _PHASES.get(state.phase, CanvasPhase.IDLE)
        if table.stage is not TableStatus.PLAYING:
            phase = CanvasPhase.PAUSED if table.is_live else CanvasPhase.OVER
        names = {seat.id: seat.name for seat in table.seats}
        running = table.clock if phase is CanvasPhase.DRAWING else None

        def guesses(seen: State) -> tuple[GuessLine, ...]:
            return tuple(
                GuessLine(
                    each.number, names.get(each.player, ""), views.guess_text(each), each.close
                )
                for each in seen.turn.guesses
            )

        return CanvasTurn(
            drawing=links.drawing_id(table.id, turn.number),
            stage=phase,
            language=language,
            drawer=names.get(turn.drawer, ""),
            phrase=turn.phrase.text if turn.phrase else "",
            seconds=state.seconds,
            deadline=self._services.timeline.to_unix(running.deadline) if running else None,
            guesses=guesses(state),
            photo=0 if drawing.hidden else drawing.photos,
            open_guesses=guesses(view(whole, None)),
        )
