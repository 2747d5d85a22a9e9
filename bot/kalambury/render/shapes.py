"""What a drawing is made of. Stored drawings hold these, so the palette may only grow."""

import math
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

SIDE = 2400  # the paper is a square of this many units on every screen
MARGIN = 100  # wider than any brush's reach, so a stroke can leave the paper and come back
WIDTHS = (19, 35, 69, 151)  # odd, since Pillow draws an even width off centre
BLEED = 5  # a fill's outline is drawn this wide, to leave no gap beside the lines around it
PALETTE = {
    "white": "#ffffff",
    "silver": "#b8bec8",
    "red": "#ef2f2f",
    "orange": "#ff8a1e",
    "yellow": "#ffdd2e",
    "lime": "#6fd43c",
    "sky": "#62c8ff",
    "lilac": "#b88cf5",
    "pink": "#ff9ec7",
    "beige": "#f7cfa4",
    "black": "#16181d",
    "grey": "#626a78",
    "maroon": "#911b27",
    "brown": "#7d4a21",
    "ochre": "#d9a012",
    "green": "#14863f",
    "blue": "#1f5fe0",
    "purple": "#6b2fba",
    "magenta": "#e02d96",
    "teal": "#12a5a0",
}
PAPER = 0  # the colour of a blank sheet and of the eraser

MAX_LINE_POINTS = 500
MAX_FILL_POINTS = 6000

Swatch = Annotated[int, Meta(ge=0, lt=len(PALETTE))]
Coordinate = Annotated[int, Meta(ge=-MARGIN, le=SIDE + MARGIN)]
Point = tuple[Coordinate, Coordinate]
Path = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_LINE_POINTS)]
Ring = Annotated[tuple[Point, ...], Meta(min_length=3)]


class Line(Struct, frozen=True, array_like=True, tag="line"):
    """Straight pieces with round ends and joints; the drawer's page has smoothed them."""

    colour: Swatch
    brush: Annotated[int, Meta(ge=0, lt=len(WIDTHS))]
    points: Path


class Fill(Struct, frozen=True, array_like=True, tag="fill"):
    """An outline, then its holes.

    The drawer's page finds the area, so a fill cannot leak on one screen and hold on another.
    """

    colour: Swatch
    rings: Annotated[tuple[Ring, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if sum(map(len, self.rings)) > MAX_FILL_POINTS:
            raise ValueError("too many points in a fill")


class Clear(Struct, frozen=True, array_like=True, tag="clear"):
    pass


Shape = Line | Fill | Clear
_POINT_INK = 200
_BASE_INK = {Line: 0, Fill: 100_000, Clear: 10_000}


def point_count(shape: Shape) -> int:
    return sum(map(len, _paths(shape)))


def length(shape: Shape) -> int:
    return round(sum(sum(map(math.dist, path, path[1:])) for path in _paths(shape)))


def ink(shape: Shape) -> int:
    """The work of painting a shape, counted as the length of line that takes as long."""
    return length(shape) + _POINT_INK * point_count(shape) + _BASE_INK[type(shape)]


def _paths(shape: Shape) -> Sequence[Sequence[Point]]:
    match shape:
        case Line():
            return [shape.points]
        case Fill():
            return [(*ring, ring[0]) for ring in shape.rings]
        case Clear():
            return []
