"""A chart of how scores or ratings went."""

import io
from collections.abc import Callable
from itertools import count, pairwise

from msgspec import Struct

from bot.render import colours
from bot.render.colours import Colour
from bot.render.fonts import drawable
from bot.render.pen import Pen, Point, placed, star

SIZE = 1120, 900

_LEFT, _TOP, _RIGHT, _BOTTOM = 120, 170, 1070, 770
_MOST_STEPS = 6, 10  # between the lines of points, and between the numbers of turns
# Each curve has its own marker as well, for those who cannot tell the colours apart.
_INKS = (colours.GOLD, (104, 196, 255), colours.PINK, colours.GREEN)
_MARKERS: tuple[list[Point], ...] = (
    [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    [(0, -1.2), (1.1, 0.8), (-1.1, 0.8)],
    [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    star((0, 0), 1.4),
)


class Curve(Struct, frozen=True):
    """`totals` begin before the first turn."""

    name: str
    totals: tuple[int, ...]


class ScoreChart(Struct, frozen=True):
    """Up to four curves. `axis` says what is counted from left to right."""

    curves: tuple[Curve, ...]
    axis: str
    from_zero: bool = True


def paint_chart(spec: ScoreChart) -> bytes:
    totals = [total for curve in spec.curves for total in curve.totals]
    low = min(0, *totals) if spec.from_zero else min(totals)
    levels = _ticks(low, max(low + 1, *totals), _MOST_STEPS[0])
    turns = max(1, *(len(curve.totals) - 1 for curve in spec.curves))

    def at(turn: int, total: int) -> Point:
        height = (total - levels[0]) / (levels[-1] - levels[0])
        return _LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM - (_BOTTOM - _TOP) * height

    pen = Pen(SIZE, colours.NIGHT)
    _draw_axes(pen, at, levels, turns, spec.axis)
    for seat, curve in enumerate(spec.curves):
        points = [at(turn, total) for turn, total in enumerate(curve.totals)]
        for piece in pairwise(points):
            pen.line(piece, 7, _INKS[seat])
        for point in points[1:]:
            pen.polygon(placed(_MARKERS[seat], point, 12), _INKS[seat])
        _draw_key(pen, seat, curve, _INKS[seat])
    output = io.BytesIO()
    pen.image.save(output, "PNG")
    return output.getvalue()


def _ticks(low: int, high: int, most_steps: int) -> range:
    """Round numbers from `low` or below to `high` or above."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high - low <= each * most_steps)
    return range(low // step * step, high + step, step)


def _draw_axes(
    pen: Pen, at: Callable[[int, int], Point], levels: range, turns: int, axis: str
) -> None:
    for level in levels:
        y = at(0, level)[1]
        pen.line([(_LEFT, y), (_RIGHT, y)], 3, colours.SLATE if level else colours.MIST)
        pen.text((_LEFT - 20, y), str(level), 38, colours.MIST, width=_LEFT - 26, align="r")
    for turn in _ticks(0, turns, _MOST_STEPS[1]):
        if 0 < turn <= turns:
            pen.text((at(turn, 0)[0], _BOTTOM + 42), str(turn), 38, colours.MIST)
    pen.text(((_LEFT + _RIGHT) / 2, _BOTTOM + 95), axis, 38, colours.MIST)


def _draw_key(pen: Pen, seat: int, curve: Curve, ink: Colour) -> None:
    row, column = divmod(seat, 2)
    left, y = 50 + column * 540, 48 + row * 62
    pen.polygon(placed(_MARKERS[seat], (left, y), 16), ink)
    pen.text((left + 130, y), str(curve.totals[-1]), 46, ink, width=100, align="r")
    name = drawable(curve.name) or f"#{seat + 1}"
    pen.text((left + 150, y), name, 44, colours.WHITE, width=350, align="l")
