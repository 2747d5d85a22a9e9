"""The squares and tiles of the Kris Kros board. Lengths are fractions of a square's side."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from bot.render import colours
from bot.render.colours import Colour
from bot.render.pen import Pen, Point, placed, star
from games.kriskros.equipment import Premium

# Paper and ink. For those who cannot tell red from green, a letter premium is also round.
PREMIUM_COLOURS = {
    Premium.DOUBLE_LETTER: (colours.LIGHT_RED, colours.DARK_RED),
    Premium.TRIPLE_LETTER: (colours.DARK_RED, colours.WHITE),
    Premium.DOUBLE_WORD: (colours.LIGHT_GREEN, colours.DARK_GREEN),
    Premium.TRIPLE_WORD: (colours.DARK_GREEN, colours.WHITE),
}

# The font's accents on capitals are too flat to tell apart on a phone, so these are drawn as
# strokes, measured from the middle of the letter.
_Strokes = Sequence[Sequence[Point]]
_ACCENTS: dict[str, _Strokes] = {
    "\N{COMBINING ACUTE ACCENT}": [[(-0.04, -0.33), (0.09, -0.43)]],
    "\N{COMBINING CARON}": [[(-0.11, -0.43), (0, -0.33), (0.11, -0.43)]],
    "\N{COMBINING CIRCUMFLEX ACCENT}": [[(-0.12, -0.33), (0, -0.43), (0.12, -0.33)]],
    "\N{COMBINING DIAERESIS}": [[(-0.09, -0.38), (-0.09, -0.34)], [(0.09, -0.38), (0.09, -0.34)]],
}
_OWN_ACCENTS: dict[str, _Strokes] = {
    "Ľ": [[(0.14, -0.29), (0.14, -0.2), (0.09, -0.1)]],
    "Ĺ": [[(-0.10, -0.33), (0.03, -0.43)]],
}


def draw_premium(pen: Pen, corner: Point, side: float, premium: Premium, label: str) -> None:
    paper, ink = PREMIUM_COLOURS[premium]
    left, top = corner
    middle = left + side / 2
    if premium.letter_factor > 1:
        pen.disc((middle, top + side / 2), side / 2 - 1, paper)
    else:
        pen.box((left + 1, top + 1, left + side - 1, top + side - 1), side * 0.08, paper)
    factor, _, word = label.partition("\n")
    if word:
        pen.text((middle, top + side * 0.35), factor, side * 0.42, ink, width=side * 0.8)
        pen.text((middle, top + side * 0.65), word, side * 0.24, ink, width=side * 0.78)
    else:
        pen.text((middle, top + side / 2), factor, side * 0.56, ink, width=side * 0.8)


class Mark(Struct, frozen=True):
    """The number of a place on offer or, without one, a square that it would cover."""

    number: str
    side: int

    def draw(self) -> Image.Image:
        side = self.side
        pen = Pen((side, side), colours.NIGHT if self.number else colours.WHITE)
        if self.number:
            pen.text((side / 2, side / 2), self.number, side * 0.9, colours.GOLD)
        else:
            pen.box((3, 3, side - 3, side - 3), side * 0.11, colours.BLUE)
        return pen.image


class Tile(Struct, frozen=True):
    """A joker, in lower case, has another ink and a star for its value. A `fresh` tile is blue."""

    letter: str
    points: int
    fresh: bool
    side: int

    def draw(self) -> Image.Image:
        side, joker = self.side, self.letter.islower()
        if self.fresh:
            edge, face, ink = colours.NIGHT, colours.BLUE, colours.GOLD if joker else colours.WHITE
        else:
            edge, face, ink = (
                colours.DARK_WOOD,
                colours.WOOD,
                colours.PURPLE if joker else colours.NIGHT,
            )
        pen = Pen((side, side), colours.GRID)
        pen.box((0, 0, side, side), side * 0.12, edge)
        pen.box((1, 1, side - 1, side * 0.95), side * 0.11, face)
        if joker:
            pen.polygon(star((side * 0.8, side * 0.76), side * 0.16), ink)
        else:
            value = str(self.points)
            size = side * (0.34 if len(value) == 1 else 0.28)
            pen.text((side * 0.95, side * 0.78), value, size, ink, width=side * 0.4, align="r")
        self._draw_letter(pen, ink)
        return pen.image

    def _draw_letter(self, pen: Pen, ink: Colour) -> None:
        side, letter = self.side, self.letter.upper()
        middle = side * 0.42, side * 0.54
        decomposed = unicodedata.normalize("NFD", letter)
        strokes = _OWN_ACCENTS.get(letter) or _ACCENTS.get(decomposed[1:], ())
        pen.text(middle, decomposed[0] if strokes else letter, side * 0.75, ink, width=side * 0.62)
        for stroke in strokes:
            pen.line(placed(stroke, middle, side), side * 0.085, ink)
