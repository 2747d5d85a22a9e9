"""Paints an evening's recap, to be read at the width of a phone."""

import io
import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from PIL import Image, ImageOps

from bot.render.colours import GOLD, MIST, NIGHT, SLATE, WHITE, card_colours
from bot.render.fonts import Weight, drawable
from bot.render.pen import Pen, star

MAX_ROWS = 8
MAX_DRAWINGS = 6

_WIDTH, _MARGIN, _GAP = 780, 24, 12
_INNER = _WIDTH - 2 * _MARGIN
_HEAD, _ROW, _HIGHLIGHT, _CAPTION = 230, 58, 150, 76
_COLUMNS = 3
_CARD = (_INNER - (_COLUMNS - 1) * _GAP) // _COLUMNS


class Highlight(Struct, frozen=True):
    title: str
    name: str
    feat: str


class RecapSheet(Struct, frozen=True):
    """A row is a place, a name and points."""

    heading: str
    crown: str
    winners: tuple[str, ...]
    rows: tuple[tuple[int, str, int], ...]
    highlights: tuple[Highlight, ...]


class RecapDrawing(NamedTuple):
    picture: bytes  # PNG or JPEG
    caption: str
    author: str


def paint_recap(sheet: RecapSheet, drawings: Sequence[RecapDrawing]) -> bytes:
    columns = 1 if len(sheet.rows) <= MAX_ROWS // 2 else 2
    lines = math.ceil(len(sheet.rows) / columns)
    highlights_top = _HEAD + lines * (_ROW + _GAP) + _GAP
    drawings_top = highlights_top + (_HIGHLIGHT + 2 * _GAP) * bool(sheet.highlights)
    bottom = drawings_top + math.ceil(len(drawings) / _COLUMNS) * (_CARD + _CAPTION + _GAP)
    pen = Pen((_WIDTH, bottom + _GAP * bool(drawings)), NIGHT)
    _draw_head(pen, sheet)
    for number, row in enumerate(sheet.rows):
        column, line = divmod(number, lines)
        _draw_row(pen, row, *_column(column, columns), _HEAD + line * (_ROW + _GAP))
    for number, highlight in enumerate(sheet.highlights):
        _draw_highlight(pen, highlight, *_column(number, len(sheet.highlights)), highlights_top)
    for number, drawing in enumerate(drawings):
        line, column = divmod(number, _COLUMNS)
        missing = max(0, (line + 1) * _COLUMNS - len(drawings))  # a short last line is centred
        left = _MARGIN + (2 * column + missing) * (_CARD + _GAP) // 2
        _draw_drawing(pen, drawing, left, drawings_top + line * (_CARD + _CAPTION + _GAP))
    pen.image.save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def _column(number: int, count: int) -> tuple[float, float]:
    """Its left and right edge."""
    step = (_INNER + _GAP) / count
    return _MARGIN + number * step, _MARGIN + (number + 1) * step - _GAP


def _legible(name: str) -> str:
    """The message's words have the names that the typeface lacks."""
    return drawable(name) or "?"


def _draw_head(pen: Pen, sheet: RecapSheet) -> None:
    middle = _WIDTH / 2
    pen.text((middle, 46), sheet.heading, 32, MIST, width=_INNER, weight=Weight.SEMIBOLD)
    pen.text((middle, 108), sheet.crown, 34, WHITE, width=_INNER)
    names = ", ".join(map(_legible, sheet.winners))
    pen.text((middle, 170), names, 72 if len(names) < 20 else 46, GOLD, width=_INNER - 130)
    for x in (_MARGIN + 30, _WIDTH - _MARGIN - 30):
        pen.polygon(star((x, 170), 28), GOLD)


def _draw_row(pen: Pen, row: tuple[int, str, int], left: float, right: float, top: int) -> None:
    place, name, points = row
    ink, paper = card_colours(place == 1)
    middle = top + _ROW / 2
    pen.box((left, top, right, top + _ROW), 14, paper)
    pen.text((left + 42, middle), f"{place}.", 32, ink, align="r")
    pen.text((left + 56, middle), _legible(name), 34, ink, width=right - left - 124, align="l")
    pen.text((right - 16, middle), str(points), 34, ink, align="r")


def _draw_highlight(pen: Pen, highlight: Highlight, left: float, right: float, top: int) -> None:
    middle, width = (left + right) / 2, right - left - 2 * _GAP
    pen.box((left, top, right, top + _HIGHLIGHT), 14, SLATE)
    pen.text((middle, top + 28), highlight.title, 28, MIST, width=width, weight=Weight.SEMIBOLD)
    pen.text((middle, top + 74), highlight.feat, 40, GOLD, width=width)
    pen.text((middle, top + 120), _legible(highlight.name), 32, WHITE, width=width)


def _draw_drawing(pen: Pen, drawing: RecapDrawing, left: int, top: int) -> None:
    inner, middle = _CARD - _GAP, left + _CARD / 2
    pen.box((left, top, left + _CARD, top + _CARD + _CAPTION), 14, SLATE)
    pen.box((left, top, left + _CARD, top + _CARD), 14, WHITE)
    with Image.open(io.BytesIO(drawing.picture), formats=("PNG", "JPEG")) as source:
        small = ImageOps.contain(source.convert("RGBA"), (inner, inner), Image.Resampling.LANCZOS)
    corner = left + (_CARD - small.width) // 2, top + (_CARD - small.height) // 2
    pen.image.paste(small, corner, small)
    pen.text((middle, top + _CARD + 22), drawing.caption, 28, WHITE, width=inner)
    author = _legible(drawing.author)
    pen.text((middle, top + _CARD + 54), author, 26, MIST, width=inner, weight=Weight.SEMIBOLD)
