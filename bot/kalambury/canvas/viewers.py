"""The pages that are open on a table, and keeping them up to date.

Nothing is queued for a page. Each has its place in the drawing's steps and is sent what lies
beyond it, so a slow one costs no memory and delays nobody.
"""

from bot.kalambury.canvas import wire
from bot.kalambury.canvas.cache import CachedDrawing, DrawingCache
from bot.kalambury.canvas.connection import CanvasSocket
from bot.kalambury.canvas.contract import CanvasPhase, CanvasTurn
from bot.kalambury.canvas.wire import Reason

_BATCH_BYTES = 32 * 1024


class CanvasViewers:
    def __init__(self, table: str, sheet: CanvasTurn) -> None:
        self.table = table
        self.sheet = sheet
        self.begun = False  # the host has been told of the first stroke
        self.drawer: CanvasSocket | None = None
        self.watchers: set[CanvasSocket] = set()

    def show(self, sheet: CanvasTurn) -> None:
        new_drawing = sheet.drawing != self.sheet.drawing
        if new_drawing or sheet.stage is not CanvasPhase.WAITING:
            self.begun = False
        self.sheet = sheet
        if self.drawer:
            self.drawer.news.set()
            if new_drawing:
                self.drawer.dismiss(Reason.TURN_ENDED)
        self.wake_watchers()

    def wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()


async def feed_watcher(
    connection: CanvasSocket, audience: CanvasViewers, shelf: DrawingCache
) -> None:
    await connection.send(wire.welcome(drawer=False))
    while True:
        async with shelf.borrow(audience.sheet.drawing) as drawing:
            await _feed(connection, audience, drawing, drawer=False)


async def feed_drawer(
    connection: CanvasSocket, audience: CanvasViewers, drawing: CachedDrawing
) -> None:
    await connection.send(wire.welcome(drawer=True))
    await _feed(connection, audience, drawing, drawer=True)


async def _feed(
    connection: CanvasSocket, audience: CanvasViewers, drawing: CachedDrawing, *, drawer: bool
) -> None:
    """Returns when the table moves on to another drawing."""
    steps = drawing.sketch.steps
    earlier = len(steps)
    await connection.send(wire.picture(earlier))
    shown = None
    sent = 0
    while audience.sheet.drawing == drawing.name:
        due = earlier if drawer else len(steps)  # a drawer has their own new steps already
        if shown is not audience.sheet:
            shown = audience.sheet
            await connection.send(wire.turn(shown, drawer=drawer))
        elif sent < due:
            batch = _batch(steps, sent, due)
            sent += len(batch)
            await connection.send(wire.steps(batch))
        else:
            connection.news.clear()
            await connection.news.wait()


def _batch(steps: list[bytes], start: int, limit: int) -> list[bytes]:
    end, size = start, 0
    while end < limit and size < _BATCH_BYTES:
        size += len(steps[end])
        end += 1
    return steps[start:end]
