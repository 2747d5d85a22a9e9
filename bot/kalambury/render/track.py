"""The picture of a Kalambury game."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from msgspec import Struct
from PIL import Image

from bot.kalambury.render.squares import CATEGORY_COLOURS, TrackSquare, draw_pawn
from bot.kalambury.render.symbols import draw_token
from bot.render import colours
from bot.render.colours import card_colours
from bot.render.fonts import Weight, drawable
from bot.render.pen import Pen, Size
from bot.render.sprites import CANVAS, Compositor, Placed, Scene, TextSprite
from games.kalambury.deck import Category
from games.kalambury.track import Effect, Square, Track

_WIDTH, _HEIGHT = CANVAS
_MARGIN = 12
_LANE = 132  # the width of the loop; its squares stretch along it to suit their number
_PANEL_LEFT = _MARGIN + _LANE + 26
_PANEL_WIDTH = _WIDTH - 2 * _PANEL_LEFT
_STATUS_TOP = 162
_STATUS_HEIGHT = 70
_CARDS_TOP = 240
_CARDS_HEIGHT = 476
_CARD_SIZE = (_PANEL_WIDTH, 108)
_CARD_PITCH = 119
_WORDS_LEFT = 114  # within a card
_WORDS_WIDTH = _PANEL_WIDTH - 290
_LEGEND_TOP = 730
_LEGEND_PITCH = 64


class Pawn(Struct, frozen=True):
    """`team` is from 0 to 3, and `square` counts from the start."""

    team: int
    name: str
    members: str
    square: int
    tokens: int
    active: bool


class TrackPicture(Struct, frozen=True):
    """`labels` names each `Category` and `Effect` for the legend."""

    track: Track
    pawns: tuple[Pawn, ...]
    status: str
    labels: dict[str, str]


def paint_track(spec: TrackPicture) -> bytes:
    return _COMPOSITOR.png(track_scene(spec))


def track_scene(spec: TrackPicture) -> Scene:
    status = TextSprite(
        spec.status, (_PANEL_WIDTH, _STATUS_HEIGHT), 48, colours.WHITE, colours.NIGHT
    )
    return Scene(
        _Loop(spec.track, tuple(_legend(spec))),
        [*_occupied_squares(spec), *_team_cards(spec.pawns), (status, (_PANEL_LEFT, _STATUS_TOP))],
    )


def square_places(count: int) -> list[tuple[tuple[int, int], Size]]:
    """The corner and size of each square, clockwise from the top left. `count` is even."""
    between_corners = count // 2 - 2
    across = round(between_corners * 0.45)
    columns, rows = _divide(_WIDTH, across), _divide(_HEIGHT, between_corners - across)
    cells = [
        *((column, rows[0]) for column in columns[:-1]),
        *((columns[-1], row) for row in rows[:-1]),
        *((column, rows[-1]) for column in columns[:0:-1]),
        *((columns[0], row) for row in rows[:0:-1]),
    ]
    return [((left, top), (right - left, bottom - top)) for (left, right), (top, bottom) in cells]


def _divide(length: int, between_corners: int) -> list[tuple[int, int]]:
    start = _MARGIN + _LANE
    span = length - 2 * start
    inner = [start + span * step // between_corners for step in range(between_corners + 1)]
    return list(pairwise([_MARGIN, *inner, length - _MARGIN]))


def _legend(spec: TrackPicture) -> Iterator[tuple[Square, str]]:
    for category in Category:
        yield Square(category=category), spec.labels.get(category, "")
    on_track = {square.effect for square in spec.track} - {Effect.NONE}
    for effect in Effect:
        if effect in on_track:
            yield Square(effect), spec.labels.get(effect, "")


class _Loop(Struct, frozen=True):
    """The empty track with its legend."""

    track: Track
    legend: tuple[tuple[Square, str], ...]

    def draw(self) -> Image.Image:
        pen = Pen(CANVAS, colours.NIGHT)
        drawn = cache(TrackSquare.draw)  # most squares have their like
        for square, (corner, size) in zip(self.track, square_places(len(self.track)), strict=True):
            pen.image.paste(drawn(TrackSquare(square, size)), corner)
        column_width, rows = _PANEL_WIDTH // 2, (len(self.legend) + 1) // 2
        for index, (square, label) in enumerate(self.legend):
            column, row = divmod(index, rows)
            left, top = _PANEL_LEFT + column * column_width, _LEGEND_TOP + row * _LEGEND_PITCH
            pen.image.paste(TrackSquare(square, (_LEGEND_PITCH,) * 2).draw(), (left, top))
            at, width = (left + 74, top + _LEGEND_PITCH / 2), column_width - 90
            pen.text(at, label, 36, colours.MIST, width=width, align="l", weight=Weight.SEMIBOLD)
        return pen.image


def _occupied_squares(spec: TrackPicture) -> Iterator[Placed]:
    places = square_places(len(spec.track))
    for index in {pawn.square for pawn in spec.pawns}:
        corner, size = places[index]
        here = [pawn for pawn in spec.pawns if pawn.square == index]
        teams, active = tuple(pawn.team for pawn in here), any(pawn.active for pawn in here)
        yield TrackSquare(spec.track[index], size, teams, active), corner


class _TeamCard(Struct, frozen=True):
    team: int
    name: str
    active: bool

    def draw(self) -> Image.Image:
        (width, height), (ink, paper) = _CARD_SIZE, card_colours(self.active)
        pen = Pen(_CARD_SIZE, colours.NIGHT)
        pen.box((0, 0, width, height), 18, paper)
        draw_pawn(pen, (56, height / 2), 42, self.team)
        pen.text((_WORDS_LEFT, 33), self.name, 44, ink, width=_WORDS_WIDTH, align="l")
        draw_token(pen, (width - 48, height / 2), 28)
        return pen.image


def _team_cards(pawns: tuple[Pawn, ...]) -> Iterator[Placed]:
    first = _CARDS_TOP + (_CARDS_HEIGHT - len(pawns) * _CARD_PITCH) // 2
    for index, pawn in enumerate(pawns):
        top = first + index * _CARD_PITCH
        # A name with nothing to draw would leave its comma behind.
        members = ", ".join(filter(None, map(drawable, pawn.members.split(", "))))
        ink, paper = card_colours(pawn.active)
        names = TextSprite(members, (_WORDS_WIDTH, 42), 35, ink, paper, "l", Weight.SEMIBOLD)
        tokens = TextSprite(str(pawn.tokens), (84, 68), 72, ink, paper, "r")
        yield _TeamCard(pawn.team, pawn.name, pawn.active), (_PANEL_LEFT, top)
        yield names, (_PANEL_LEFT + _WORDS_LEFT, top + 57)
        yield tokens, (_PANEL_LEFT + _PANEL_WIDTH - 172, top + 20)


_COMPOSITOR = Compositor(
    [
        *((colours.NIGHT, paper) for paper, _ in CATEGORY_COLOURS.values()),
        *CATEGORY_COLOURS.values(),
        *((colours.WHITE, colour) for colour in colours.TEAMS),
        (colours.NIGHT, colours.WHITE),
        (colours.NIGHT, colours.MIST),
        (colours.NIGHT, colours.GOLD),
        (colours.NIGHT, colours.BLUE),
        (colours.SLATE, colours.WHITE),
        (colours.PINK, colours.YELLOW),
        (colours.DARK_WOOD, colours.GOLD),
    ]
)
