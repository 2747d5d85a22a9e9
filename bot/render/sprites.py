"""Puts a picture together from cached parts that share one palette.

A part is drawn and reduced to the palette once, so the PNG has one byte to compress for each pixel
instead of three. The picture is cut across wherever no part lies, and only a band that no recent
picture had is painted and compressed.
"""

import threading
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from msgspec import Struct
from PIL import Image

from bot.render.colours import Colour
from bot.render.fonts import Weight
from bot.render.pen import Pen, Size
from bot.render.png import Band, compress_band, join_bands

CANVAS: Size = (1120, 1280)
_EDGE_STEPS = 4  # more shades on an edge look no smoother, and compress worse
_CACHED_BACKDROPS = 4  # 1.4 MB each
_CACHED_SPRITES = 384  # 5 KB for a tile, 100 KB for the largest card
_CACHED_LABELS = 256  # apart, so that a thousand tables' names do not crowd out the tiles
_CACHED_BANDS = 512  # 5 KB for a row of the board, 30 KB for the largest of the track


class Sprite(Protocol):
    """An opaque rectangle whose look depends only on its value."""

    def __hash__(self) -> int: ...

    def draw(self) -> Image.Image: ...


Placed = tuple[Sprite, tuple[int, int]]


class Scene(NamedTuple):
    """The pieces lie within the backdrop, the later over the earlier."""

    backdrop: Sprite
    pieces: Sequence[Placed]


class TextSprite(Struct, frozen=True):
    """Text that changes more often than what it stands on."""

    text: str
    size: Size
    font_size: int
    ink: Colour
    paper: Colour
    align: str = "m"
    weight: Weight = Weight.BOLD

    def draw(self) -> Image.Image:
        width, height = self.size
        pen = Pen(self.size, self.paper)
        at = {"l": 0, "m": width / 2, "r": width}[self.align], height / 2
        pen.text(
            at,
            self.text,
            self.font_size,
            self.ink,
            width=width,
            align=self.align,
            weight=self.weight,
        )
        return pen.image


class Compositor:
    """`edges` are the pairs of colours that meet; the palette holds the shades between them."""

    def __init__(self, edges: Sequence[tuple[Colour, Colour]]) -> None:
        self._levels = bytes(level for shade in _shades(edges) for level in shade)
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette(self._levels)
        self._palette_lock = threading.Lock()  # Pillow fills a look-up table inside it
        self._backdrop = lru_cache(_CACHED_BACKDROPS)(self._indexed)
        self._sprite = lru_cache(_CACHED_SPRITES)(self._indexed)
        self._label = lru_cache(_CACHED_LABELS)(self._indexed)
        self._band = lru_cache(_CACHED_BANDS)(self._paint_band)

    def png(self, scene: Scene) -> bytes:
        width, height = self._backdrop(scene.backdrop).size
        spans = {(top, top + self._image(sprite).height) for sprite, (_, top) in scene.pieces}
        edges = {0, height}.union(*spans)
        cuts = sorted(y for y in edges if not any(top < y < bottom for top, bottom in spans))
        pieces: dict[int, list[Placed]] = {top: [] for top in cuts}
        for piece in scene.pieces:
            pieces[cuts[bisect(cuts, piece[1][1]) - 1]].append(piece)
        bands = [
            self._band(scene.backdrop, top, bottom, tuple(pieces[top]))
            for top, bottom in pairwise(cuts)
        ]
        return join_bands((width, height), self._levels, bands)

    def _paint_band(
        self, backdrop: Sprite, top: int, bottom: int, pieces: Sequence[Placed]
    ) -> Band:
        whole = self._backdrop(backdrop)
        lines = whole.crop((-1, top, whole.width, bottom))
        for sprite, (x, y) in pieces:
            lines.paste(self._image(sprite), (1 + x, y - top))
        return compress_band(lines)

    def _image(self, sprite: Sprite) -> Image.Image:
        return (self._label if isinstance(sprite, TextSprite) else self._sprite)(sprite)

    def _indexed(self, sprite: Sprite) -> Image.Image:
        image = sprite.draw()
        with self._palette_lock:
            return image.quantize(palette=self._palette, dither=Image.Dither.NONE)


def _shades(edges: Sequence[tuple[Colour, Colour]]) -> Iterable[tuple[int, ...]]:
    yield from dict.fromkeys(colour for edge in edges for colour in edge)
    for start, end in edges:
        for step in range(1, _EDGE_STEPS):
            yield tuple(a + (b - a) * step // _EDGE_STEPS for a, b in zip(start, end, strict=True))
