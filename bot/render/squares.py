"""The squares and pawns of the Kalambury track."""

from msgspec import Struct
from PIL import Image

from bot.render import colours
from bot.render.pen import Pen, Point, Size
from bot.render.symbols import SYMBOLS, Stamp
from games.kalambury.deck import Category
from games.kalambury.track import PINK_OR_YELLOW, Effect, Square

CATEGORY_COLOURS = {
    Category.ACTION: colours.PINK,
    Category.OBJECT: colours.YELLOW,
    Category.SAYING: colours.GREEN,
    Category.PERSON: colours.VIOLET,
}
_EFFECT_COLOURS = {Effect.START: colours.BLUE, Effect.PENALTY: colours.SLATE}
_GAP = 3

# Centres, measured from the square's middle, and a radius: all in the square's shorter side.
_Spots = tuple[tuple[Point, ...], float]

# The spots of one or two symbols, on a free square and behind pawns.
_SYMBOL_SPOTS: tuple[_Spots, ...] = ((((0, 0),), 0.29), (((-0.2, -0.2), (0.2, 0.2)), 0.19))
_CORNER_SPOTS: tuple[_Spots, ...] = ((((-0.3, -0.3),), 0.125), (((-0.3, -0.3), (0.3, -0.3)), 0.125))

# The spots of one to four pawns.
_CROWDS: tuple[_Spots, ...] = (
    (((0, 0.13),), 0.34),
    (((-0.23, 0.17), (0.23, 0.17)), 0.265),
    (((0, -0.21), (-0.23, 0.21), (0.23, 0.21)), 0.26),
    (((-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23)), 0.255),
)


def draw_pawn(pen: Pen, centre: Point, radius: float, team: int, *, active: bool = False) -> None:
    pen.disc(centre, radius, colours.NIGHT)
    pen.disc(centre, radius * 0.92, colours.GOLD if active else colours.WHITE)
    pen.disc(centre, radius * 0.76, colours.TEAMS[team])
    pen.text(centre, str(team + 1), radius * 1.3, colours.WHITE)


class TrackSquare(Struct, frozen=True):
    """`pawns` holds a team and whether it is on turn, for each team that stands here."""

    square: Square
    size: Size
    pawns: tuple[tuple[int, bool], ...] = ()

    def draw(self) -> Image.Image:
        pen = Pen(self.size, colours.NIGHT)
        self._draw_ground(pen)
        if len(self.pawns) <= 2:
            self._draw_symbols(pen)
        if self.pawns:
            spots, radius = _CROWDS[len(self.pawns) - 1]
            for (team, active), spot in zip(self.pawns, spots, strict=True):
                draw_pawn(pen, self._point(spot), radius * min(self.size), team, active=active)
        return pen.image

    def _point(self, spot: Point) -> Point:
        (width, height), unit = self.size, min(self.size)
        return width / 2 + spot[0] * unit, height / 2 + spot[1] * unit

    def _draw_ground(self, pen: Pen) -> None:
        (width, height), effect = self.size, self.square.effect
        right, bottom, rounding = width - _GAP, height - _GAP, min(self.size) * 0.13
        papers = [CATEGORY_COLOURS[category] for category in self.square.categories]
        if effect in _EFFECT_COLOURS or not papers:
            papers = [_EFFECT_COLOURS.get(effect, colours.SLATE)]
        ground = Pen(self.size, papers[0])
        if effect is Effect.PINK_OR_YELLOW:
            ground.polygon([(width, 0), (width, height), (0, height)], papers[1])
        elif effect is Effect.FREE_CHOICE:
            for index, paper in enumerate(papers):
                left, top = index % 2 * width // 2, index // 2 * height // 2
                ground.image.paste(paper, (left, top, width, height))
        outline = Pen(self.size, (0, 0, 0))
        outline.box((_GAP, _GAP, right, bottom), rounding, colours.WHITE)
        pen.image.paste(ground.image, mask=outline.image.convert("L"))

    def _draw_symbols(self, pen: Pen) -> None:
        effect, category = self.square.effect, self.square.category
        marks = PINK_OR_YELLOW if effect is Effect.PINK_OR_YELLOW else (category, effect)
        shown = [mark for mark in marks if mark is not None and mark in SYMBOLS]
        if not shown:
            return
        spots, radius = (_CORNER_SPOTS if self.pawns else _SYMBOL_SPOTS)[len(shown) - 1]
        radius *= min(self.size)
        for mark, spot in zip(shown, spots, strict=True):
            centre = self._point(spot)
            if isinstance(mark, Category):
                stamp = Stamp(pen, centre, radius, colours.NIGHT, CATEGORY_COLOURS[mark])
            elif mark in _EFFECT_COLOURS:
                stamp = Stamp(pen, centre, radius, colours.WHITE, _EFFECT_COLOURS[mark])
            else:
                pen.disc(centre, radius * 1.25, colours.NIGHT)
                stamp = Stamp(pen, centre, radius * 0.85, colours.WHITE, colours.NIGHT)
            SYMBOLS[mark](stamp)
