import io
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from benchmarks.board import LABELS, VALUES, paint_from_scratch, positions
from bot.kriskros.render.board import BoardPicture, ScoreLine, board_scene, paint_board
from bot.kriskros.render.tiles import Tile
from bot.render import colours
from games.kriskros.equipment import Layout

MID_GAME = list(positions())[-1]
SMALL = BoardPicture(
    Layout(("dtDT.", *["....."] * 4)),
    (".....",) * 5,
    VALUES,
    (),
    (ScoreLine("Ema", 3, True), ScoreLine("Ján", 5, False)),
    "9 tiles left",
    LABELS,
)


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGB")


def square_box(spec, row, column):
    grid = board_scene(spec).backdrop
    return (*grid.corner(row, column), *grid.corner(row + 1, column + 1))


def main_colour(spec, row, column):
    return max(opened(paint_board(spec)).crop(square_box(spec, row, column)).getcolors())[1]


def test_a_mid_game_board_is_small():
    assert len(paint_board(MID_GAME)) < 100 * 1024


def test_the_palette_keeps_the_picture():
    fast, full = opened(paint_board(MID_GAME)), opened(paint_from_scratch(MID_GAME))
    assert max(ImageStat.Stat(ImageChops.difference(fast, full)).mean) < 1.5


def test_a_stored_spec_paints_the_same():
    stored = msgspec.json.decode(msgspec.json.encode(MID_GAME), type=BoardPicture)
    assert paint_board(stored) == paint_board(MID_GAME)


@pytest.mark.parametrize(("size", "players"), [(5, 1), (8, 2), (16, 3), (21, 4)])
def test_every_size_fits(size, players):
    spec = replace(
        MID_GAME,
        layout=Layout(("." * size,) * size),
        rows=("A" * size,) * size,
        last_move=(),
        scores=MID_GAME.scores[:players],
    )
    assert max(opened(paint_board(spec)).size) <= 1280
    assert main_colour(spec, 0, 0) == main_colour(spec, size - 1, size - 1) == colours.WOOD


def test_premiums_have_the_rulebooks_colours():
    assert [main_colour(SMALL, 0, column) for column in range(5)] == [
        colours.LIGHT_RED,
        colours.DARK_RED,
        colours.LIGHT_GREEN,
        colours.DARK_GREEN,
        colours.SQUARE,
    ]


def test_only_letter_premiums_are_round():
    image = opened(paint_board(SMALL))
    corners = [square_box(SMALL, 0, column) for column in range(4)]
    bare = [image.getpixel((left + 15, top + 15)) == colours.SQUARE for left, top, _, _ in corners]
    assert bare == [True, True, False, False]


def test_a_tile_changes_its_own_square_only():
    laid = replace(SMALL, rows=(".....", "...A.", *SMALL.rows[2:]))
    change = ImageChops.difference(opened(paint_board(SMALL)), opened(paint_board(laid)))
    assert change.getbbox() == square_box(SMALL, 1, 3)


def test_the_last_move_is_highlighted():
    spec = replace(SMALL, rows=(".....", "..Aa.", "..A..", *SMALL.rows[3:]))
    spec = replace(spec, last_move=((1, 2), (1, 3)))
    assert main_colour(spec, 1, 2) == main_colour(spec, 1, 3) == colours.BLUE
    assert main_colour(spec, 2, 2) == colours.WOOD


@pytest.mark.parametrize("family", ["LĽĹ", "DĎ", "TŤ", "OÓÔ", "AÁÄĄ", "RŔ", "IÍ", "ZŽŹŻ", "Aa"])
def test_related_letters_differ_at_phone_size(family):
    tiles = [Tile(letter, 1, False, 68).draw().resize((24, 24)).convert("L") for letter in family]
    for index, tile in enumerate(tiles):
        for other in tiles[:index]:
            assert sum(ImageChops.difference(tile, other).histogram()[64:]) >= 3


@pytest.mark.parametrize(
    "change",
    [
        {"status": "8 tiles left"},
        {"scores": (ScoreLine("Ema", 4, True), ScoreLine("Ján", 5, False))},
        {"scores": (ScoreLine("Eva", 3, True), ScoreLine("Ján", 5, False))},
        {"scores": (ScoreLine("Ema", 3, False), ScoreLine("Ján", 5, True))},
        {"premium_labels": {**LABELS, "T": "3×\nword"}},
        {"values": {"A": 2}},
    ],
)
def test_the_caches_hide_no_change(change):
    spec = replace(SMALL, rows=("....A", *SMALL.rows[1:]))
    assert paint_board(spec) != paint_board(replace(spec, **change))


@pytest.mark.parametrize("name", ["", "😀", "李雷"])
def test_a_name_with_nothing_to_draw_shows_the_seat(name):
    def named(text):
        return paint_board(replace(SMALL, scores=(ScoreLine(text, 0, True),)))

    assert named(name) == named("#1")


def test_threads_paint_the_same():
    specs = list(positions(game=500))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(paint_board, specs)) == list(map(paint_board, specs))
