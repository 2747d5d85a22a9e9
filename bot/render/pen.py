"""Smooth shapes and fitted text. Pillow's own shapes have jagged edges."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageDraw

from bot.render.colours import Colour
from bot.render.fonts import CAP_HEIGHT, Weight, fit, glyph, length

SUPERSAMPLING = 4
_SMALLEST_TEXT = 0.75  # of the size asked for
_LEFT_OF_ANCHOR = {"l": 0, "m": 0.5, "r": 1}  # of a line's length

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Size = tuple[int, int]


def star(centre: Point, radius: float) -> list[Point]:
    reaches = [radius, radius * 0.48] * 5
    angles = [step * math.pi / 5 for step in range(10)]
    return [
        (centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle))
        for reach, angle in zip(reaches, angles, strict=True)
    ]


def placed(points: Sequence[Point], origin: Point, scale: float) -> list[Point]:
    return [(origin[0] + x * scale, origin[1] + y * scale) for x, y in points]


class Pen:
    """Draws on a new RGB image."""

    def __init__(self, size: Size, background: Colour) -> None:
        self.image = Image.new("RGB", size, background)

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        with self._stencil([box[:2], box[2:]], 0, colour) as (draw, (start, end)):
            corners = (start, (end[0] - 1, end[1] - 1))
            draw.rounded_rectangle(corners, round(radius * SUPERSAMPLING), fill=255)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        with self._stencil([centre], radius, colour) as (draw, (middle,)):
            draw.circle(middle, radius * SUPERSAMPLING, fill=255)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        with self._stencil(points, 0, colour) as (draw, corners):
            draw.polygon(corners, fill=255)

    def line(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        """With round ends and joints, so a single point is a dot."""
        with self._stencil(points, width, colour) as (draw, joints):
            draw.line(joints, fill=255, width=round(width * SUPERSAMPLING))
            for joint in joints:
                draw.circle(joint, width * SUPERSAMPLING / 2 - 0.5, fill=255)

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: Colour,
        *,
        width: float = math.inf,
        align: str = "m",
        weight: Weight = Weight.BOLD,
    ) -> None:
        """`at` is halfway up the capitals, at their left, middle or right ("l", "m", "r")."""
        text, face = fit(text, width, round(size), round(size * _SMALLEST_TEXT), weight)
        x = round(at[0]) - math.ceil(length(text, face) * _LEFT_OF_ANCHOR[align])
        baseline = round(at[1] + face.size * CAP_HEIGHT / 2)
        draw = ImageDraw.Draw(self.image)
        for character in text:
            mask, left, top, advance = glyph(character, face)
            draw.bitmap((x + left, baseline + top), mask, colour)
            x += advance

    @contextmanager
    def _stencil(
        self, points: Sequence[Point], margin: float, colour: Colour
    ) -> Iterator[tuple[ImageDraw.ImageDraw, list[Point]]]:
        """Yields an enlarged mask and the points on it, then paints through the mask."""
        xs, ys = zip(*points, strict=True)
        left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
        width, height = math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top
        mask = Image.new("L", (width * SUPERSAMPLING, height * SUPERSAMPLING))
        origin = -left * SUPERSAMPLING, -top * SUPERSAMPLING
        yield ImageDraw.Draw(mask), placed(points, origin, SUPERSAMPLING)
        self.image.paste(colour, (left, top), mask.reduce(SUPERSAMPLING))
