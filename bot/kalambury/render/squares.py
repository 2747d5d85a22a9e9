"""The squares and pawns of the Kalambury track."""

from functools import lru_cache

from msgspec import Struct
from PIL import Image

from bot.kalambury.render.symbols import SYMBOLS, Stamp
from bot.render import colours
from bot.render.pen import Pen, Point, Size
from games.kalambury.deck import Category
from games.kalambury.track import PINK_OR_YELLOW, Effect, Square

# Paper and ink. The symbols are quiet so that the pawns stand out.
CATEGORY_COLOURS = {
    Category.ACTION: (colours.PINK, colours.DEEP_PINK),
    Category.OBJECT: (colours.YELLOW, colours.DEEP_YELLOW),
    Category.SAYING: (colours.GREEN, colours.DEEP_GREEN),
    Category.PERSON: (colours.VIOLET, colours.DEEP_VIOLET),
}
_EFFECT_COLOURS = {Effect.START: colours.BLUE, Effect.PENALTY: colours.SLATE}
_GAP = 3
_FRAME = 9
_CACHED_OUTLINES = 16

# Centres, measured from the square's middle, and a radius: all in the square's shorter side.
_Spots = tuple[tuple[Point, ...], float]

# The spots of one or two symbols, on a free square and behind pawns.
_SYMBOL_SPOTS: tuple[_Spots, ...] = ((((0, 0),), 0.29), (((-0.2, -0.2), (0.2, 0.2)), 0.19))
_CORNER_SPOTS: tuple[_Spots, ...] = ((((-0.3, -0.3),), 0.125), (((-0.3, -0.3), (0.3, -0.3)), 0.125))

# The spots of one to four pawns.
_CROWDS: tuple[_Spots, ...] = (
    (((0, 0.09),), 0.36),
    (((-0.22, 0.15), (0.22, 0.15)), 0.27),
    (((0, -0.21), (-0.23, 0.21), (0.23, 0.21)), 0.26),
    (((-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23)), 0.255),
)


def draw_pawn(pen: Pen, centre: Point, radius: float, team: int) -> None:
    pen.disc(centre, radius, colours.NIGHT)
    pen.disc(centre, radius * 0.92, colours.WHITE)
    pen.disc(centre, radius * 0.76, colours.TEAMS[team])
    pen.text(centre, str(team + 1), radius * 1.3, colours.WHITE)


@lru_cache(_CACHED_OUTLINES)
def _outline(size: Size, gap: int, rounding: float) -> Image.Image:
    pen = Pen(size, (0, 0, 0))
    pen.box((gap, gap, size[0] - gap, size[1] - gap), rounding, colours.WHITE)
    return pen.image.convert("L")


class TrackSquare(Struct, frozen=True):
    """`teams` have their pawns here. The square of the team on turn is `active`, and framed."""

    square: Square
    size: Size
    teams: tuple[int, ...] = ()
    active: bool = False

    def draw(self) -> Image.Image:
        pen = Pen(self.size, colours.NIGHT)
        self._draw_ground(pen)
        if len(self.teams) <= 2:
            self._draw_symbols(pen)
        if self.teams:
            spots, radius = _CROWDS[len(self.teams) - 1]
            for team, spot in zip(self.teams, spots, strict=True):
                draw_pawn(pen, self._point(spot), radius * min(self.size), team)
        return pen.image

    def _point(self, spot: Point) -> Point:
        (width, height), unit = self.size, min(self.size)
        return width / 2 + spot[0] * unit, height / 2 + spot[1] * unit

    def _draw_ground(self, pen: Pen) -> None:
        (width, height), effect = self.size, self.square.effect
        papers = [CATEGORY_COLOURS[category][0] for category in self.square.categories]
        if effect in _EFFECT_COLOURS or not papers:
            papers = [_EFFECT_COLOURS.get(effect, colours.SLATE)]
        ground = Pen(self.size, papers[0])
        if effect is Effect.PINK_OR_YELLOW:
            ground.polygon([(width, 0), (width, height), (0, height)], papers[1])
        elif effect is Effect.FREE_CHOICE:
            for index, paper in enumerate(papers):
                left, top = index % 2 * width // 2, index // 2 * height // 2
                ground.image.paste(paper, (left, top, width, height))
        gap, rounding = _GAP, min(self.size) * 0.13
        if self.active:
            pen.box((0, 0, width, height), rounding + _GAP, colours.WHITE)
            gap, rounding = _FRAME, rounding / 2
        pen.image.paste(ground.image, mask=_outline(self.size, gap, rounding))

    def _draw_symbols(self, pen: Pen) -> None:
        effect, category = self.square.effect, self.square.category
        marks = PINK_OR_YELLOW if effect is Effect.PINK_OR_YELLOW else (category, effect)
        shown = [mark for mark in marks if mark is not None and mark in SYMBOLS]
        if not shown:
            return
        spots, radius = (_CORNER_SPOTS if self.teams else _SYMBOL_SPOTS)[len(shown) - 1]
        radius *= min(self.size)
        for mark, spot in zip(shown, spots, strict=True):
            centre = self._point(spot)
            if isinstance(mark, Category):
                paper, ink = CATEGORY_COLOURS[mark]
                stamp = Stamp(pen, centre, radius, ink, paper)
            elif mark in _EFFECT_COLOURS:
                stamp = Stamp(pen, centre, radius, colours.WHITE, _EFFECT_COLOURS[mark])
            else:
                pen.disc(centre, radius * 1.2, colours.SLATE)
                stamp = Stamp(pen, centre, radius * 0.85, colours.WHITE, colours.SLATE)
            SYMBOLS[mark](stamp)
