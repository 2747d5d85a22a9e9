"""Puts a picture together from cached parts that share one palette.

A part is drawn and reduced to the palette once. After that a picture costs a few copies of
bytes, and its PNG has one byte to compress for each pixel instead of three.
"""

import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from msgspec import Struct
from PIL import Image

from bot.render.colours import Colour
from bot.render.fonts import Weight
from bot.render.pen import Pen, Size
from bot.render.png import indexed_png

CANVAS: Size = (1120, 1280)
_EDGE_STEPS = 4  # more shades on an edge look no smoother, and compress worse
_CACHED_BACKDROPS = 4  # 1.4 MB each
_CACHED_SPRITES = 384  # 5 KB for a tile, 100 KB for the largest card
_CACHED_LABELS = 128  # apart, so that a thousand tables' names do not crowd out the tiles


class Sprite(Protocol):
    """An opaque rectangle whose look depends only on its value."""

    def __hash__(self) -> int: ...

    def draw(self) -> Image.Image: ...


Placed = tuple[Sprite, tuple[int, int]]


class Scene(NamedTuple):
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
        self._palette = Image.new("P", (1, 1))
        self._palette.putpalette([level for shade in _shades(edges) for level in shade])
        self._palette_lock = threading.Lock()  # Pillow fills a look-up table inside it
        self._backdrop = lru_cache(_CACHED_BACKDROPS)(self._indexed)
        self._sprite = lru_cache(_CACHED_SPRITES)(self._indexed)
        self._label = lru_cache(_CACHED_LABELS)(self._indexed)

    def png(self, scene: Scene) -> bytes:
        image = self._backdrop(scene.backdrop).copy()
        for sprite, corner in scene.pieces:
            cached = self._label if isinstance(sprite, TextSprite) else self._sprite
            image.paste(cached(sprite), corner)
        return indexed_png(image)

    def _indexed(self, sprite: Sprite) -> Image.Image:
        image = sprite.draw()
        with self._palette_lock:
            return image.quantize(palette=self._palette, dither=Image.Dither.NONE)


def _shades(edges: Sequence[tuple[Colour, Colour]]) -> Iterable[tuple[int, ...]]:
    yield from dict.fromkeys(colour for edge in edges for colour in edge)
    for start, end in edges:
        for step in range(1, _EDGE_STEPS):
            yield tuple(a + (b - a) * step // _EDGE_STEPS for a, b in zip(start, end, strict=True))
