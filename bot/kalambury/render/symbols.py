"""The symbols of the Kalambury track, each drawn within a square from -1 to 1."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.render import colours
from bot.render.colours import Colour
from bot.render.pen import Pen, Point, placed, star
from games.kalambury.deck import Category
from games.kalambury.track import Effect


@dataclass(frozen=True)
class Stamp:
    """A place for a symbol. Shapes are in `ink`, and `cut` ones in `paper`."""

    pen: Pen
    centre: Point
    radius: float
    ink: Colour
    paper: Colour

    def polygon(self, *points: Point) -> None:
        self.pen.polygon(placed(points, self.centre, self.radius), self.ink)

    def line(self, width: float, *points: Point, cut: bool = False) -> None:
        colour = self.paper if cut else self.ink
        self.pen.line(placed(points, self.centre, self.radius), width * self.radius, colour)

    def dot(self, width: float, point: Point, *, cut: bool = False) -> None:
        self.line(width, point, cut=cut)

    def box(self, start: Point, end: Point, rounding: float) -> None:
        start, end = placed((start, end), self.centre, self.radius)
        self.pen.box((*start, *end), rounding * self.radius, self.ink)

    def text(self, text: str, size: float) -> None:
        self.pen.text(self.centre, text, size * self.radius, self.ink)


def _runner(stamp: Stamp) -> None:
    stamp.dot(0.46, (0.38, -0.78))
    stamp.line(0.36, (0.16, -0.32), (-0.1, 0.18))
    stamp.line(0.22, (-0.62, -0.14), (-0.34, -0.44), (0.16, -0.38), (0.44, -0.04), (0.8, -0.1))
    stamp.line(0.25, (-0.82, 0.62), (-0.34, 0.6), (-0.1, 0.18), (0.34, 0.46), (0.24, 0.92))


def _cube(stamp: Stamp) -> None:
    stamp.polygon((0, -0.95), (0.76, -0.55), (0, -0.13), (-0.76, -0.55))
    stamp.polygon((-0.85, -0.41), (-0.08, 0.01), (-0.08, 0.95), (-0.85, 0.5))
    stamp.polygon((0.85, -0.41), (0.08, 0.01), (0.08, 0.95), (0.85, 0.5))


def _speech_bubble(stamp: Stamp) -> None:
    stamp.box((-0.95, -0.78), (0.95, 0.48), 0.36)
    stamp.polygon((-0.52, 0.4), (-0.58, 0.95), (0.1, 0.4))
    for x in (-0.46, 0, 0.46):
        stamp.dot(0.28, (x, -0.15), cut=True)


def _bust(stamp: Stamp) -> None:
    stamp.dot(0.88, (0, -0.48))
    stamp.box((-0.78, 0.08), (0.78, 0.9), 0.4)
    stamp.box((-0.78, 0.5), (0.78, 0.9), 0.08)


def _arrow(stamp: Stamp) -> None:
    stamp.line(0.36, (-0.8, 0), (0.7, 0))
    stamp.line(0.36, (0.15, -0.65), (0.8, 0), (0.15, 0.65))


def _hourglass(stamp: Stamp) -> None:
    for flip in (-1, 1):
        stamp.line(0.22, (-0.62, 0.86 * flip), (0.62, 0.86 * flip))
        stamp.polygon(
            (-0.52, 0.66 * flip), (0.52, 0.66 * flip), (0.44, 0.36 * flip), (0, -0.1 * flip),
            (-0.44, 0.36 * flip),
        )  # fmt: skip


def _opposite_arrows(stamp: Stamp) -> None:
    for flip in (-1, 1):
        y = -0.42 * flip
        stamp.line(0.24, (-0.7 * flip, y), (0.4 * flip, y))
        stamp.polygon((0.25 * flip, y - 0.42), (0.95 * flip, y), (0.25 * flip, y + 0.42))


SYMBOLS: dict[Category | Effect, Callable[[Stamp], None]] = {
    Category.ACTION: _runner,
    Category.OBJECT: _cube,
    Category.SAYING: _speech_bubble,
    Category.PERSON: _bust,
    Effect.START: _arrow,
    Effect.PENALTY: lambda stamp: stamp.text("−1", 2),
    Effect.TWO_TOKENS: lambda stamp: stamp.text("+2", 2),
    Effect.DOUBLE_TIME: _hourglass,
    Effect.FREE_CHOICE: lambda stamp: stamp.polygon(*star((0, 0.08), 1.1)),
    Effect.SWAP: _opposite_arrows,
}


def draw_token(pen: Pen, centre: Point, radius: float) -> None:
    pen.disc(centre, radius, colours.DARK_WOOD)
    pen.disc(centre, radius * 0.86, colours.GOLD)
    pen.disc(centre, radius * 0.62, colours.DARK_WOOD)
    pen.disc(centre, radius * 0.52, colours.GOLD)
