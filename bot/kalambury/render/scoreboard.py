"""The leaders of a game without teams."""

import io

from msgspec import Struct

from bot.render import colours
from bot.render.pen import Pen

MAX_ROWS = 10

_WIDTH, _MARGIN, _HEADING = 720, 24, 96
_ROW, _GAP = 60, 8


class ScoreRow(Struct, frozen=True, array_like=True):
    place: int
    name: str
    points: int
    active: bool


class ScoreboardPicture(Struct, frozen=True):
    status: str
    rows: tuple[ScoreRow, ...]


def paint_scoreboard(spec: ScoreboardPicture) -> bytes:
    pen = Pen((_WIDTH, _HEADING + len(spec.rows) * (_ROW + _GAP) + _MARGIN), colours.NIGHT)
    right = _WIDTH - _MARGIN
    pen.text((_WIDTH / 2, _HEADING / 2), spec.status, 40, colours.WHITE, width=right - _MARGIN)
    for number, row in enumerate(spec.rows):
        ink, paper = colours.card_colours(row.active)
        top = _HEADING + number * (_ROW + _GAP)
        middle = top + _ROW / 2
        pen.box((_MARGIN, top, right, top + _ROW), 14, paper)
        pen.text((_MARGIN + 70, middle), f"{row.place}.", 32, ink, align="r")
        pen.text((_MARGIN + 90, middle), row.name, 34, ink, width=430, align="l")
        pen.text((right - 20, middle), str(row.points), 34, ink, align="r")
    output = io.BytesIO()
    pen.image.save(output, "PNG")
    return output.getvalue()
