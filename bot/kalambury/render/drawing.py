"""Paints a drawing as its page shows it.

Shapes go with hard edges on a raster of palette indexes, which is then shrunk to smooth them.
"""

import io
import math
import time
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.kalambury.render.shapes import (
    BLEED,
    PALETTE,
    PAPER,
    SIDE,
    WIDTHS,
    Clear,
    Fill,
    Line,
    Point,
    Shape,
    ink,
)
from bot.render.png import indexed_png

FRAME_SIDE = 800
REPLAY_SIDE = 480
REPLAY_FRAMES = 24

_REPLAY_STEP_MS = 140
_REPLAY_HOLD_MS = 2500
_CHECKPOINT_INK = 150_000
_CHECKPOINTS = 6
_BAND = 120  # rows shrunk at a time; a multiple of both scales
_BURST = 64  # points painted between two chances for the event loop to run
_SWATCHES = [bytes.fromhex(colour[1:]) for colour in PALETTE.values()]


def _cell(colour: bytes) -> tuple[int, ...]:
    """Pillow's octree averages the colours of a cell, which would shift a swatch slightly."""
    return tuple(level >> 4 for level in colour)


_SWATCH_IN_CELL = {_cell(swatch): swatch for swatch in _SWATCHES}


@dataclass(frozen=True)
class _Checkpoint:
    """The raster, as a PNG, after `count` shapes, the last of which is `last`."""

    count: int
    last: Shape
    raster: bytes

    def begins(self, shapes: Sequence[Shape]) -> bool:
        return self.count <= len(shapes) and shapes[self.count - 1] is self.last


class StrokePainter:
    """Paints one drawing again and again, each time from a recent checkpoint.

    Between calls, shapes may be taken off the end and put on it. A shape that comes back must
    follow the same shapes as before, as it does with undo and redo.
    """

    def __init__(self) -> None:
        self._checkpoints: deque[_Checkpoint] = deque(maxlen=_CHECKPOINTS)

    def frame(self, shapes: Sequence[Shape]) -> bytes | None:
        """A PNG, or None for blank paper."""
        raster, done = self._resume(shapes)
        for count in _milestones(shapes, done)[-_CHECKPOINTS:]:
            _paint(raster, shapes[done:count])
            self._checkpoints.append(_Checkpoint(count, shapes[count - 1], indexed_png(raster)))
            done = count
        _paint(raster, shapes[done:])
        if _is_blank(raster):
            return None
        return indexed_png(_shrink(raster, FRAME_SIDE))

    def _resume(self, shapes: Sequence[Shape]) -> tuple[Image.Image, int]:
        while self._checkpoints and not self._checkpoints[-1].begins(shapes):
            self._checkpoints.pop()
        if not self._checkpoints:
            return _blank(), 0
        checkpoint = self._checkpoints[-1]
        raster = Image.open(io.BytesIO(checkpoint.raster))
        raster.load()
        return raster, checkpoint.count


def paint_replay(shapes: Sequence[Shape]) -> bytes | None:
    """A GIF of the drawing as it grew, or None if the paper stayed blank."""
    raster = _blank()
    stride = max(1, math.ceil(len(shapes) / REPLAY_FRAMES))
    frames = []
    drawn = False
    for start in range(0, len(shapes), stride):
        _paint(raster, shapes[start : start + stride])
        drawn = drawn or not _is_blank(raster)
        frames.append(_shrink(raster, REPLAY_SIDE))
    if not drawn:
        return None
    # The finished picture comes first, since a chat shows that frame until the GIF plays.
    output = io.BytesIO()
    durations = [_REPLAY_STEP_MS] * len(frames) + [_REPLAY_HOLD_MS]
    frames[-1].save(output, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return output.getvalue()


def _milestones(shapes: Sequence[Shape], start: int) -> list[int]:
    """The numbers of shapes after which another checkpoint pays off."""
    counts = []
    used = 0
    for count, shape in enumerate(shapes[start:], start + 1):
        used += ink(shape)
        if used >= _CHECKPOINT_INK:
            counts.append(count)
            used = 0
    return counts


def _blank() -> Image.Image:
    raster = Image.new("P", (SIDE, SIDE), PAPER)
    raster.putpalette(b"".join(_SWATCHES))
    return raster


def _is_blank(raster: Image.Image) -> bool:
    return raster.getbbox() is None  # the paper's index is zero


def _paint(raster: Image.Image, shapes: Iterable[Shape]) -> None:
    draw = ImageDraw.Draw(raster)
    for shape in _whole_strokes(shapes):
        match shape:
            case Line():
                _trace(draw, shape.points, WIDTHS[shape.brush], shape.colour)
            case Fill():
                _fill(raster, shape)
            case Clear():
                raster.paste(PAPER, (0, 0, SIDE, SIDE))


def _whole_strokes(shapes: Iterable[Shape]) -> list[Shape]:
    """A stroke arrives in pieces of a few points, which are slower to paint one by one."""
    joined: list[Shape] = []
    for shape in shapes:
        match joined[-1:], shape:
            case [Line(colour, brush, points)], Line() if len(points) < _BURST and (
                (colour, brush, points[-1]) == (shape.colour, shape.brush, shape.points[0])
            ):
                joined[-1] = Line(colour, brush, points + shape.points[1:])
            case _:
                joined.append(shape)
    return joined


def _trace(draw: ImageDraw.ImageDraw, points: Sequence[Point], width: int, colour: int) -> None:
    for start in range(0, len(points), _BURST):
        draw.line(points[start : start + _BURST + 1], colour, width)
        for point in points[start : start + _BURST]:
            draw.circle(point, width // 2, colour)
        # Pillow draws with the interpreter locked, which would hold up everybody's strokes.
        time.sleep(0)


def _fill(raster: Image.Image, fill: Fill) -> None:
    xs, ys = zip(*fill.rings[0], strict=True)
    left, top = min(xs) - BLEED, min(ys) - BLEED
    mask = Image.new("1", (max(xs) + BLEED - left, max(ys) + BLEED - top))
    draw = ImageDraw.Draw(mask)
    rings = [[(x - left, y - top) for x, y in ring] for ring in fill.rings]
    draw.polygon(rings[0], 1)
    for hole in rings[1:]:
        draw.polygon(hole, 0)
    for ring in rings:
        _trace(draw, [*ring, ring[0]], BLEED, 1)
    raster.paste(fill.colour, (left, top), mask)


def _shrink(raster: Image.Image, side: int) -> Image.Image:
    """In bands, because the whole raster in full colour would take 23 MB."""
    scale = SIDE // side
    picture = Image.new("RGB", (side, side), tuple(_SWATCHES[PAPER]))
    for top in range(0, SIDE, _BAND):
        band = raster.crop((0, top, SIDE, top + _BAND))
        if not _is_blank(band):
            picture.paste(band.convert("RGB").reduce(scale), (0, top // scale))
    return _with_palette(picture)


def _with_palette(picture: Image.Image) -> Image.Image:
    """Encodes several times faster and smaller. Only the blends along edges are rounded."""
    reduced = picture.quantize(method=Image.Quantize.FASTOCTREE)
    levels = reduced.getpalette() or []
    entries = (bytes(levels[start : start + 3]) for start in range(0, len(levels), 3))
    reduced.putpalette(b"".join(_SWATCH_IN_CELL.get(_cell(entry), entry) for entry in entries))
    return reduced
