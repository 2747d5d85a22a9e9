"""The score chart and the animation of a game."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.kriskros.render.animation import paint_game
from bot.kriskros.render.board import paint_board
from bot.kriskros.views import board_picture
from bot.render import colours
from bot.render.chart import SIZE, Curve, ScoreChart, paint_chart
from bot.text.localizer import Localizer
from games.kriskros.board import Board
from games.kriskros.box import standard_equipment


def opened(data):
    return Image.open(io.BytesIO(data))


def board_with(count):
    tiles = {(7, column): "A" for column in range(count)}
    board = Board.blank(15).with_tiles(tiles)
    return board_picture(Localizer("en"), standard_equipment(), board, tuple(tiles), (), "")


def pixels_of(picture, colour):
    counts = picture.convert("RGB").getcolors(1 << 20)
    return sum(n for n, each in counts if sum(map(abs, map(int.__sub__, each, colour))) < 30)


def test_the_leader_ends_higher():
    curves = Curve("Ala", (0, 10, 200)), Curve("Bob", (0, 30, 40)), Curve("Cyril", (0, 5, 100))
    edge = opened(paint_chart(ScoreChart(curves, "turns"))).crop((1069, 0, 1070, SIZE[1]))
    column = [edge.getpixel((0, y)) for y in range(SIZE[1])]
    assert column.index(colours.GOLD) < column.index(colours.PINK)


@pytest.mark.parametrize("totals", [(0,), (-17,), (0, 0, 0), (0, 3, -40), range(0, 9000, 90)])
def test_any_scores_and_names_can_be_charted(totals):
    curves = tuple(Curve(name, tuple(totals)) for name in ("Ž" * 40, "🙂", "", "Ala"))
    picture = opened(paint_chart(ScoreChart(curves, "ťahy")))
    assert picture.size == SIZE
    assert pixels_of(picture, colours.GREEN)


def test_the_animation_shows_the_end_and_then_each_move():
    animation = opened(paint_game([board_with(count) for count in (2, 4, 6)]))
    blue = []
    for frame in range(animation.n_frames):
        animation.seek(frame)
        blue.append(pixels_of(animation, colours.BLUE))
    assert blue[1] < blue[2] < blue[3] == blue[0]


def test_a_puzzle_shows_its_rack():
    bare, racked = (replace(board_with(0), rack=rack) for rack in ("", "ŤAŽKÝ"))
    assert not pixels_of(opened(paint_board(bare)), colours.WOOD)
    assert pixels_of(opened(paint_board(racked)), colours.WOOD) > 20_000
