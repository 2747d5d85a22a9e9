import io
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace
from PIL import Image

from bot.kalambury.render.squares import TrackSquare
from bot.kalambury.render.track import Pawn, TrackPicture, paint_track, square_places
from bot.render import colours
from games.kalambury.deck import Category
from games.kalambury.track import Effect, standard_track

PAWNS = tuple(Pawn(team, f"Team {team}", "Ola, Jan", team * 5, 2, team == 1) for team in range(4))
GAME = TrackPicture(
    standard_track(), PAWNS, "14 tokens left", {key: key.title() for key in [*Category, *Effect]}
)


def colours_on(spec, index):
    """The colours of a square, commonest first."""
    (left, top), (width, height) = square_places(len(spec.track))[index]
    image = Image.open(io.BytesIO(paint_track(spec))).convert("RGB")
    counts = image.crop((left, top, left + width, top + height)).getcolors()
    return [colour for count, colour in sorted(counts, reverse=True) if count > 100]


def test_the_picture_is_small():
    png = paint_track(GAME)
    assert len(png) < 100 * 1024
    assert max(Image.open(io.BytesIO(png), formats=["PNG"]).size) <= 1280


def test_a_stored_spec_paints_the_same():
    stored = msgspec.json.decode(msgspec.json.encode(GAME), type=TrackPicture)
    assert paint_track(stored) == paint_track(GAME)


@pytest.mark.parametrize("count", range(12, 49, 2))
def test_squares_form_a_loop(count):
    places = square_places(count)
    assert len(set(places)) == count
    for ((x, y), (w, h)), ((next_x, next_y), (next_w, next_h)) in pairwise([*places, places[0]]):
        assert (next_x - x, next_y - y) in [(w, 0), (0, h), (-next_w, 0), (0, -next_h)]


def test_squares_have_their_colours():
    assert [colours_on(replace(GAME, pawns=()), index)[0] for index in range(5)] == [
        colours.BLUE,
        colours.PINK,
        colours.YELLOW,
        colours.VIOLET,
        colours.GREEN,
    ]


def test_each_kind_of_square_has_its_own_symbols():
    kinds = set(standard_track())
    shapes = {
        TrackSquare(square, (130, 130)).draw().convert("L").point(lambda grey: grey < 150).tobytes()
        for square in kinds
    }
    assert len(shapes) == len(kinds)


@pytest.mark.parametrize(("teams", "length"), [(1, 12), (2, 32), (3, 32), (4, 48)])
def test_pawns_share_a_square(teams, length):
    pawns = tuple(replace(pawn, square=2) for pawn in PAWNS[:teams])
    spec = replace(GAME, track=(GAME.track * 2)[:length], pawns=pawns)
    assert set(colours_on(spec, 2)) & set(colours.TEAMS) == set(colours.TEAMS[:teams])
    assert not set(colours_on(spec, 1)) & set(colours.TEAMS)


@pytest.mark.parametrize(
    "change", [{"tokens": 3}, {"square": 1}, {"active": True}, {"name": ""}, {"members": "Ola"}]
)
def test_the_caches_hide_no_change(change):
    pawns = (replace(PAWNS[0], **change), *PAWNS[1:])
    assert paint_track(replace(GAME, pawns=pawns)) != paint_track(GAME)


def test_the_legend_follows_the_labels():
    assert paint_track(replace(GAME, labels={**GAME.labels, "swap": "Inna"})) != paint_track(GAME)


def test_a_member_with_nothing_to_draw_is_left_out():
    pawns = (replace(PAWNS[0], members="Ola, 😀, Jan"), *PAWNS[1:])
    assert paint_track(replace(GAME, pawns=pawns)) == paint_track(GAME)
