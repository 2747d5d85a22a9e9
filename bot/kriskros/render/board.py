"""The picture of a Kris Kros game."""

from collections.abc import Iterator
from string import ascii_uppercase

from msgspec import Struct
from PIL import Image

from bot.kriskros.render.tiles import PREMIUM_COLOURS, Mark, Tile, draw_premium
from bot.render import colours
from bot.render.colours import card_colours
from bot.render.fonts import drawable
from bot.render.pen import Pen
from bot.render.sprites import CANVAS, Compositor, Placed, Scene, TextSprite
from games.kriskros.equipment import Layout, Premium

EMPTY = "."

_WIDTH, _HEIGHT = CANVAS
_MARGIN = 14
_CARD_HEIGHT = 104
_GRID_SIDE = 1020
_GRID_TOP = 166
_RULER = 25  # from the grid's edge to the middle of a coordinate
_COORDINATE = 50  # 17 points on a phone
_FOOTER_HEIGHT = 52
_STATUS_WIDTH = 540


class ScoreLine(Struct, frozen=True):
    name: str
    points: int
    active: bool


class BoardPicture(Struct, frozen=True):
    """`rows` has "." for an empty square and lower case for a joker; squares are (row, column).

    `premium_labels` gives each `Premium` two lines: its factor, then what it multiplies.
    """

    layout: Layout
    rows: tuple[str, ...]
    values: dict[str, int]
    last_move: tuple[tuple[int, int], ...]
    scores: tuple[ScoreLine, ...]
    status: str
    premium_labels: dict[str, str]
    rack: str = ""  # a puzzle's, which has no scores to show
    # Numbers beside the places on offer; without a number, a tile that lies face down.
    marks: tuple[tuple[tuple[int, int], str], ...] = ()


def paint_board(spec: BoardPicture) -> bytes:
    return _COMPOSITOR.png(board_scene(spec))


def board_scene(spec: BoardPicture) -> Scene:
    labels = tuple((premium, spec.premium_labels.get(premium, "")) for premium in PREMIUM_COLOURS)
    grid = _Grid(spec.layout, labels)
    status = TextSprite(
        spec.status, (_STATUS_WIDTH, _FOOTER_HEIGHT), 38, colours.WHITE, colours.NIGHT, "l"
    )
    status_corner = (_WIDTH - _GRID_SIDE) // 2, _HEIGHT - _FOOTER_HEIGHT
    header = _rack(spec) if spec.rack else _score_cards(spec.scores)
    return Scene(grid, [*_tiles(spec, grid), *header, (status, status_corner)])


class _Grid(Struct, frozen=True):
    """The empty board with its coordinates and its legend."""

    layout: Layout
    labels: tuple[tuple[Premium, str], ...]

    @property
    def side(self) -> int:
        return _GRID_SIDE // self.layout.size

    def corner(self, row: int, column: int) -> tuple[int, int]:
        span = self.side * self.layout.size
        left, top = (_WIDTH - span) // 2, _GRID_TOP + (_GRID_SIDE - span) // 2
        return left + column * self.side, top + row * self.side

    def draw(self) -> Image.Image:
        pen = Pen(CANVAS, colours.NIGHT)
        self._draw_squares(pen)
        self._draw_coordinates(pen)
        self._draw_legend(pen)
        return pen.image

    def _draw_squares(self, pen: Pen) -> None:
        size, side, labels = self.layout.size, self.side, dict(self.labels)
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(size, size)
        pen.image.paste(colours.GRID, (left - 2, top - 2, right + 2, bottom + 2))
        for row in range(size):
            for column in range(size):
                x, y = self.corner(row, column)
                pen.image.paste(colours.SQUARE, (x + 1, y + 1, x + side - 1, y + side - 1))
                if (premium := self.layout.premium((row, column))) in labels:
                    draw_premium(pen, (x, y), side, premium, labels[premium])

    def _draw_coordinates(self, pen: Pen) -> None:
        size = self.layout.size
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(size, size)
        for index in range(size):
            along = (index + 0.5) * self.side
            for y in (top - _RULER, bottom + _RULER):
                pen.text((left + along, y), ascii_uppercase[index], _COORDINATE, colours.WHITE)
            for x in (left - _RULER - 1, right + _RULER + 1):
                pen.text(
                    (x, top + along),
                    str(index + 1),
                    _COORDINATE,
                    colours.WHITE,
                    width=2 * _RULER - 4,
                )

    def _draw_legend(self, pen: Pen) -> None:
        """Repeats the premiums' small print at a size that a phone can show."""
        side, top = 44, _HEIGHT - _FOOTER_HEIGHT + 3
        for left, pair in ((610, self.labels[:2]), (870, self.labels[2:])):
            for index, (premium, label) in enumerate(pair):
                draw_premium(pen, (left + index * side, top), side, premium, label.split("\n")[0])
            word = pair[0][1].partition("\n")[2]
            at = left + 2 * side + 10, top + side / 2
            pen.text(at, word, 34, colours.MIST, width=140, align="l")


def _tiles(spec: BoardPicture, grid: _Grid) -> Iterator[Placed]:
    side, (left, top) = grid.side, grid.corner(0, 0)
    for row, letters in enumerate(spec.rows):
        for column, letter in enumerate(letters):
            if letter != EMPTY:
                fresh = (row, column) in spec.last_move
                tile = Tile(letter, spec.values.get(letter, 0), fresh, side)
                yield tile, (left + column * side, top + row * side)
    for square, number in spec.marks:
        yield Mark(number, side), grid.corner(*square)


def _rack(spec: BoardPicture) -> Iterator[Placed]:
    left = (_WIDTH - _CARD_HEIGHT * len(spec.rack)) // 2
    for place, letter in enumerate(spec.rack):
        tile = Tile(letter, spec.values.get(letter, 0), False, _CARD_HEIGHT)
        yield tile, (left + place * _CARD_HEIGHT, _MARGIN)


class _Card(Struct, frozen=True):
    active: bool
    width: int

    def draw(self) -> Image.Image:
        ink, paper = card_colours(self.active)
        pen = Pen((self.width, _CARD_HEIGHT), colours.NIGHT)
        pen.box((0, 0, self.width, _CARD_HEIGHT), 16, paper)
        if self.active:
            left = self.width / 2 - 96
            pen.polygon([(left, 60), (left + 26, 76), (left, 92)], ink)
        return pen.image


def _score_cards(scores: tuple[ScoreLine, ...]) -> Iterator[Placed]:
    for seat, score in enumerate(scores):
        pitch = (_WIDTH - _MARGIN) // len(scores)
        left = _MARGIN + seat * pitch
        card, (ink, paper) = _Card(score.active, pitch - _MARGIN), card_colours(score.active)
        name = TextSprite(
            drawable(score.name) or f"#{seat + 1}", (card.width - 24, 48), 38, ink, paper
        )
        points = TextSprite(str(score.points), (128, 46), 54, ink, paper)
        yield card, (left, _MARGIN)
        yield name, (left + 12, _MARGIN + 5)
        yield points, (left + card.width // 2 - 64, _MARGIN + 53)


_COMPOSITOR = Compositor(
    [
        *PREMIUM_COLOURS.values(),
        *((paper, colours.SQUARE) for paper, _ in PREMIUM_COLOURS.values()),
        *((paper, colours.NIGHT) for paper, _ in PREMIUM_COLOURS.values()),
        (colours.NIGHT, colours.MIST),
        (colours.NIGHT, colours.GOLD),
        (colours.NIGHT, colours.WOOD),
        (colours.NIGHT, colours.BLUE),
        (colours.SLATE, colours.WHITE),
        (colours.BLUE, colours.WHITE),
        (colours.BLUE, colours.GOLD),
        (colours.PURPLE, colours.WOOD),
        (colours.DARK_WOOD, colours.WOOD),
        (colours.DARK_WOOD, colours.GRID),
    ]
)
