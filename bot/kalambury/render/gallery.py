"""A game's drawings on one sheet, each with its phrase and its drawer."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageOps

from bot.render.colours import MIST, NIGHT, SLATE, WHITE
from bot.render.fonts import Weight, drawable, font
from bot.render.pen import Pen

MAX_ITEMS = 12
MAX_SIDE = 1280

_GAP = 20
_WIDEST_CARD = 720
_CAPTION = 0.32  # this and the next three are parts of a card's width
_PHRASE = 0.105
_NAME = 0.078
_PADDING = 0.03


@dataclass(frozen=True)
class GalleryItem:
    picture: bytes  # PNG or JPEG
    phrase: str
    drawer: str


def paint_gallery(items: Sequence[GalleryItem]) -> bytes:
    """A PNG of 1 to `MAX_ITEMS` pictures, in reading order."""
    if not 1 <= len(items) <= MAX_ITEMS:
        raise ValueError(f"a gallery holds 1 to {MAX_ITEMS} pictures, not {len(items)}")
    columns = math.ceil(math.sqrt(len(items)))
    rows = math.ceil(len(items) / columns)
    width = min(_WIDEST_CARD, _share(columns), math.floor(_share(rows) / (1 + _CAPTION)))
    height = math.floor(width * (1 + _CAPTION))
    pen = Pen((_GAP + columns * (width + _GAP), _GAP + rows * (height + _GAP)), NIGHT)
    for index, item in enumerate(items):
        row, column = divmod(index, columns)
        missing = max(0, (row + 1) * columns - len(items))  # a short last row is centred
        left = _GAP + (2 * column + missing) * (width + _GAP) // 2
        _card(pen, item, left, _GAP + row * (height + _GAP), width, height)
    output = io.BytesIO()
    pen.image.save(output, "PNG")
    return output.getvalue()


def _share(cards: int) -> int:
    return (MAX_SIDE - _GAP) // cards - _GAP


def _card(pen: Pen, item: GalleryItem, left: int, top: int, width: int, height: int) -> None:
    padding = round(width * _PADDING)
    inner = width - 2 * padding
    pen.box((left, top, left + width, top + height), 2 * padding, SLATE)
    pen.box((left, top, left + width, top + width), 2 * padding, WHITE)
    pen.box((left, top + 2 * padding, left + width, top + width), 0, WHITE)
    picture = _thumbnail(item.picture, inner)
    corner = left + (width - picture.width) // 2, top + (width - picture.height) // 2
    pen.image.paste(picture, corner, picture)

    size = width * _PHRASE
    lines = _wrap(item.phrase, inner, round(size))
    if len(lines) > 1:
        size *= 0.85
    middle = left + width / 2
    y = top + width + (height - width - len(lines) * size - width * _NAME) / 2
    for line in lines:
        pen.text((middle, y + size * 0.45), line, size, WHITE, width=inner)
        y += size
    name_at = middle, y + width * _NAME * 0.6
    pen.text(name_at, item.drawer, width * _NAME, MIST, width=inner, weight=Weight.SEMIBOLD)


def _thumbnail(data: bytes, side: int) -> Image.Image:
    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as source:
        return ImageOps.contain(source.convert("RGBA"), (side, side), Image.Resampling.LANCZOS)


def _wrap(phrase: str, width: int, size: int) -> list[str]:
    """One line if it fits, or else the two that are most alike in length."""
    words = drawable(phrase).split()
    measure = font(size).getlength
    if len(words) < 2 or measure(" ".join(words)) <= width:
        return [phrase]
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(measure, lines)))
