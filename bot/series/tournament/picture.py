"""The standings as a picture, which has to be readable on a phone."""

import io

from msgspec import Struct

from bot.render import colours
from bot.render.fonts import drawable
from bot.render.pen import Pen

PAINTER = "standings"
MAX_ROWS = 16

_WIDTH, _MARGIN, _HEAD, _ROW, _COLUMN = 1000, 24, 230, 76, 140


class PictureRow(Struct, frozen=True):
    place: int
    name: str
    figures: tuple[str, ...]
    lit: bool = False
    faint: bool = False


class StandingsPicture(Struct, frozen=True):
    """`more` stands below the rows, for those that are left out."""

    title: str
    status: str
    columns: tuple[str, ...]
    rows: tuple[PictureRow, ...]
    more: str = ""


def paint_standings(spec: StandingsPicture) -> bytes:
    bottom = _HEAD + _ROW * len(spec.rows)
    pen = Pen((_WIDTH, bottom + _MARGIN + (60 if spec.more else 0)), colours.NIGHT)
    left, right = 2 * _MARGIN, _WIDTH - 2 * _MARGIN
    pen.text((left, 62), spec.title, 56, colours.GOLD, width=right - left, align="l")
    pen.text((left, 130), spec.status, 44, colours.WHITE, width=right - left, align="l")
    edges = [right - _COLUMN * n for n in reversed(range(len(spec.columns)))]
    for edge, column in zip(edges, spec.columns, strict=True):
        pen.text((edge, _HEAD - 30), column, 34, colours.MIST, width=_COLUMN - 10, align="r")
    for index, row in enumerate(spec.rows):
        top = _HEAD + _ROW * index
        ink, paper = colours.card_colours(row.lit)
        if row.faint:
            ink, paper = colours.MIST, colours.NIGHT
        pen.box((_MARGIN, top + 3, _WIDTH - _MARGIN, top + _ROW - 3), 14, paper)
        y, name = top + _ROW / 2, drawable(row.name) or "?"
        pen.text((left + 50, y), str(row.place), 44, ink, width=64, align="r")
        pen.text((left + 80, y), name, 46, ink, width=edges[0] - left - 170, align="l")
        for n, (edge, figure) in enumerate(zip(edges, row.figures, strict=True)):
            pen.text((edge, y), figure, 38 if n else 48, ink, width=_COLUMN - 16, align="r")
    if spec.more:
        pen.text((_WIDTH / 2, bottom + 40), spec.more, 38, colours.MIST)
    output = io.BytesIO()
    pen.image.save(output, "PNG")
    return output.getvalue()
