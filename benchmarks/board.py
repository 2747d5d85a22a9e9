"""How much the cached sprites and the palette save on a board: `python -m benchmarks.board`."""

import io
import statistics
import time
from collections.abc import Callable, Iterator
from unittest.mock import patch

from bot.kriskros.render.board import EMPTY, BoardPicture, ScoreLine, board_scene, paint_board
from games.kriskros.box import standard_equipment

LAYOUT = standard_equipment().layout
LABELS = {"d": "2×\npísmeno", "t": "3×\npísmeno", "D": "2×\nslovo", "T": "3×\nslovo"}
VALUES = {kind.letter: kind.points for kind in standard_equipment().tiles}
PLAYERS = ("Zuzana", "Ľubomír", "Małgorzata", "Ján")
MOVES = (  # row, column, whether across, word
    (7, 3, True, "ZMRZLINA"),
    (4, 5, False, "VETRÍK"),
    (4, 5, True, "VŔBA"),
    (7, 9, False, "NOHaVICE"),
    (9, 9, True, "HRÔZA"),
    (1, 1, True, "ĽALIA"),
    (1, 2, False, "ALEJ"),
    (12, 1, True, "MÄSO"),
    (1, 12, False, "ĎATEĽ"),
    (12, 3, False, "SÚD"),
    (3, 10, True, "ŠaTY"),
    (14, 7, True, "PLEŤ"),
)
GAMES = 3


def positions(game: int = 0) -> Iterator[BoardPicture]:
    """The board after each move. Every game has other scores, which are not in the cache."""
    grid = [[EMPTY] * LAYOUT.size for _ in range(LAYOUT.size)]
    points = [game] * len(PLAYERS)
    in_bag = 67
    for turn, (row, column, across, word) in enumerate(MOVES):
        squares = [(row, column + i) if across else (row + i, column) for i in range(len(word))]
        laid = tuple((r, c) for r, c in squares if grid[r][c] == EMPTY)
        for (r, c), letter in zip(squares, word, strict=True):
            grid[r][c] = letter
        points[turn % len(PLAYERS)] += 2 * sum(VALUES.get(letter, 0) for letter in word)
        in_bag -= len(laid)
        scores = tuple(
            ScoreLine(name, points[seat], seat == (turn + 1) % len(PLAYERS))
            for seat, name in enumerate(PLAYERS)
        )
        rows = tuple(map("".join, grid))
        yield BoardPicture(LAYOUT, rows, VALUES, laid, scores, f"Vo vrecku: {in_bag}", LABELS)


def paint_from_scratch(spec: BoardPicture) -> bytes:
    """The same drawing code in full colour, with no sprite kept, saved with Pillow's defaults."""
    backdrop, pieces = board_scene(spec)
    image = backdrop.draw()
    for sprite, corner in pieces:
        image.paste(sprite.draw(), corner)
    output = io.BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def paint_jagged_from_scratch(spec: BoardPicture) -> bytes:
    """A harder baseline, which spends nothing on smoothing its shapes."""
    with patch("bot.render.pen.SUPERSAMPLING", 1):
        return paint_from_scratch(spec)


def measure(paint: Callable[[BoardPicture], bytes], spec: BoardPicture) -> tuple[float, float]:
    """Milliseconds of processor time, and KiB."""
    start = time.process_time()
    png = paint(spec)
    return (time.process_time() - start) * 1000, len(png) / 1024


def main() -> None:
    first, _ = measure(paint_board, next(positions()))
    specs = [spec for game in range(GAMES) for spec in positions(game)]
    print(f"{len(specs)} boards; the first, with empty caches, took {first:.0f} ms")
    painters = paint_board, paint_from_scratch, paint_jagged_from_scratch
    # The painters take turns, so that a busy machine slows them alike.
    results = [[measure(paint, spec) for paint in painters] for spec in specs]
    fastest = statistics.median(result[0][0] for result in results)
    for paint, runs in zip(painters, zip(*results, strict=True), strict=True):
        median = statistics.median(taken for taken, _ in runs)
        largest = max(size for _, size in runs)
        print(f"{paint.__name__:26}{median:6.1f} ms {median / fastest:5.1f}x {largest:4.0f} KiB")


if __name__ == "__main__":
    main()
