"""A drawing as the steps its drawer took, the shapes they leave, and their stored form."""

import logging
from collections.abc import Iterable, Sequence
from typing import Literal

import msgspec
from msgspec import Struct

from bot.kalambury.canvas import limits
from bot.kalambury.render.shapes import Clear, Fill, Line, Path, Shape, ink, point_count

log = logging.getLogger(__name__)


class More(Struct, frozen=True, array_like=True, tag="more"):
    """Carries on the stroke of the step before."""

    points: Path


class Undo(Struct, frozen=True, array_like=True, tag="undo"):
    pass


class Redo(Struct, frozen=True, array_like=True, tag="redo"):
    pass


SketchStep = Line | More | Fill | Clear | Undo | Redo


class ImpossibleStep(Exception):
    """There is no stroke to carry on, or nothing to undo or redo."""


class Sketch:
    """A mark is what one undo takes back: a fill, a clearing, or all the lines of a stroke."""

    def __init__(self) -> None:
        self.steps: list[bytes] = []  # as JSON, encoded once for storage and all watchers
        self.shapes: list[Shape] = []
        self._mark_starts: list[int] = []
        self._undone: list[list[Shape]] = []
        self._open_line: Line | None = None
        self._marks = self._points = self._ink = 0

    def ink_for(self, step: SketchStep) -> int:
        return sum(map(ink, self._added_by(step)))

    def has_room(self, step: SketchStep) -> bool:
        added = self._added_by(step)
        return (
            len(self.steps) < limits.MAX_STEPS
            and self._marks + isinstance(step, Shape) <= limits.MAX_MARKS
            and self._points + sum(map(point_count, added)) <= limits.MAX_POINTS
            and self._ink + self.ink_for(step) <= limits.MAX_INK
        )

    def apply(self, step: SketchStep) -> None:
        added = self._added_by(step)
        if isinstance(step, Undo):
            start = self._mark_starts.pop()
            self._undone.append(self.shapes[start:])
            del self.shapes[start:]
        elif isinstance(step, Redo):
            self._undone.pop()
            self._mark_starts.append(len(self.shapes))
        elif isinstance(step, Shape):
            self._undone.clear()
            self._mark_starts.append(len(self.shapes))
            self._marks += 1
        self.shapes += added
        self._points += sum(map(point_count, added))
        self._ink += sum(map(ink, added))
        last = added[-1] if isinstance(step, Line | More) else None
        self._open_line = last if isinstance(last, Line) else None
        self.steps.append(msgspec.json.encode(step))

    def _added_by(self, step: SketchStep) -> Sequence[Shape]:
        match step:
            case Line() | Fill() | Clear():
                return [step]
            case More() if line := self._open_line:
                return [Line(line.colour, line.brush, (line.points[-1], *step.points))]
            case Undo() if self._mark_starts:
                return []
            case Redo() if self._undone:
                return self._undone[-1]
        raise ImpossibleStep


class _Chunk(Struct):
    """`at` counts the steps before these, so a chunk that was saved twice does no harm."""

    version: Literal[1]
    at: int
    steps: list[SketchStep]


def to_chunk(sketch: Sketch, start: int) -> bytes:
    return b'{"version":1,"at":%d,"steps":[%b]}' % (start, b",".join(sketch.steps[start:]))


def from_chunks(chunks: Iterable[bytes]) -> Sketch:
    """Leaves out an unreadable chunk and those that build on it."""
    sketch = Sketch()
    for data in chunks:
        try:
            chunk = msgspec.json.decode(data, type=_Chunk)
            if chunk.at <= len(sketch.steps):
                for step in chunk.steps[len(sketch.steps) - chunk.at :]:
                    sketch.apply(step)
        except (msgspec.DecodeError, UnicodeDecodeError, ImpossibleStep):
            log.warning("Part of a drawing is damaged or from a newer version, and is left out")
    return sketch
