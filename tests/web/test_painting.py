import io
import random

import pytest
from PIL import Image

from bot.kalambury.canvas.sketch import ImpossibleStep, More, Redo, Sketch, Undo
from bot.kalambury.render import drawing
from bot.kalambury.render.drawing import FRAME_SIDE, REPLAY_FRAMES, StrokePainter, paint_replay
from bot.kalambury.render.gallery import MAX_ITEMS, MAX_SIDE, GalleryItem, paint_gallery
from bot.kalambury.render.shapes import PAPER, SIDE, WIDTHS, Clear, Fill, Line
from tests.web.fake_game import COLOUR, rgb

BLACK, RED = COLOUR["black"], COLOUR["red"]
SLASH = Line(BLACK, 1, ((200, 300), (2200, 1900)))


def opened(data):
    return Image.open(io.BytesIO(data)).convert("RGB")


def square(start, end):
    return ((start, start), (end, start), (end, end), (start, end))


@pytest.mark.parametrize("shapes", [[], [SLASH, Clear()], [SLASH, Line(PAPER, 3, SLASH.points)]])
def test_blank_paper_has_no_frame(shapes):
    assert StrokePainter().frame(shapes) is None


def test_edges_are_smooth():
    assert len(opened(StrokePainter().frame([SLASH])).getcolors()) > 6


@pytest.mark.parametrize("brush", range(len(WIDTHS)))
def test_a_line_is_as_wide_as_its_brush(brush):
    picture = opened(StrokePainter().frame([Line(BLACK, brush, ((0, 1200), (SIDE, 1200)))]))
    darkness = sum(255 - picture.getpixel((400, y))[0] for y in range(FRAME_SIDE))
    pixels = darkness / (255 - rgb("black")[0])
    assert pixels == pytest.approx(WIDTHS[brush] * FRAME_SIDE / SIDE, abs=0.1)


def test_every_colour_comes_out_exactly():
    lines = [
        Line(index, 2, ((60 + 120 * index, 0), (2300 - 90 * index, SIDE))) for index in range(20)
    ]
    picture = opened(StrokePainter().frame(lines))
    assert [picture.getpixel((20 + 40 * index, 0)) for index in range(20)] == list(map(rgb, COLOUR))


def test_a_fill_leaves_what_is_in_its_holes():
    dot = Line(BLACK, 3, ((1200, 1200),))
    picture = opened(
        StrokePainter().frame([dot, Fill(RED, (square(300, 2100), square(900, 1500)))])
    )
    colours = [picture.getpixel((x, 400)) for x in (50, 200, 330, 400)]
    assert colours == [rgb("white"), rgb("red"), rgb("white"), rgb("black")]


def test_frames_from_checkpoints_equal_frames_from_scratch(monkeypatch):
    monkeypatch.setattr(drawing, "_CHECKPOINT_INK", 8000)
    chance = random.Random(4)

    def points():
        return tuple((chance.randrange(SIDE), chance.randrange(SIDE)) for _ in range(3))

    sketch, painter = Sketch(), StrokePainter()
    for _ in range(8):
        for _ in range(8):
            colour = chance.randrange(1, 20)
            steps = [Line(colour, 2, points()), More(points()), Fill(colour, (points(),))]
            (step,) = chance.choices([*steps, Undo(), Redo(), Clear()], [8, 8, 2, 8, 4, 1])
            try:
                sketch.apply(step)
            except ImpossibleStep:
                continue
        assert painter.frame(sketch.shapes) == StrokePainter().frame(sketch.shapes)


def test_a_frame_does_not_paint_a_long_drawing_again(monkeypatch):
    shapes = [Line(BLACK, 0, ((0, y), (SIDE, y))) for y in range(1500)]
    painter = StrokePainter()
    painter.frame(shapes)
    traced = []
    monkeypatch.setattr(drawing, "_trace", lambda *arguments: traced.append(arguments))
    painter.frame([*shapes[:-20], SLASH])
    assert 0 < len(traced) < 250


def test_a_replay_is_short_and_opens_with_the_finished_picture():
    shapes = [Line(RED, 3, ((x, 1200), (x + 20, 1200))) for x in range(0, SIDE, 20)]
    replay = Image.open(io.BytesIO(paint_replay(shapes)))
    ends = []
    for index in range(replay.n_frames):
        replay.seek(index)
        ends.append(replay.convert("RGB").getpixel((replay.width - 2, replay.height // 2)))
    assert ends == [rgb("red")] + [rgb("white")] * (REPLAY_FRAMES - 1) + [rgb("red")]


@pytest.mark.parametrize("shapes", [[], [Clear()]])
def test_nothing_drawn_has_no_replay(shapes):
    assert paint_replay(shapes) is None


def plain_picture(colour, size=(80, 80), kind="PNG"):
    output = io.BytesIO()
    Image.new("RGB", size, colour).save(output, kind)
    return output.getvalue()


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 10, MAX_ITEMS])
def test_a_gallery_shows_every_picture_large(count):
    colours = [(200, 20 * index, 7) for index in range(count)]
    items = [GalleryItem(plain_picture(colour), "wiązać krawat", "Ľubo") for colour in colours]
    sheet = opened(paint_gallery(items))
    areas = {colour: area for area, colour in sheet.getcolors(100_000)}
    assert max(sheet.size) <= MAX_SIDE
    assert all(areas[colour] > 260**2 for colour in colours)


@pytest.mark.parametrize("text", ["", "🎨", "x" * 500, "long words " * 50, "a\nb"], ids=len)
def test_a_caption_stays_on_its_card(text):
    def first_card(words):
        photo = plain_picture("teal", (400, 100), "JPEG")
        sheet = opened(
            paint_gallery([GalleryItem(photo, "a", "b"), GalleryItem(photo, words, words)])
        )
        return sheet.crop((0, 0, sheet.width // 2 + 5, sheet.height)).tobytes()

    assert first_card(text) == first_card("kot")


@pytest.mark.parametrize("count", [0, MAX_ITEMS + 1])
def test_a_gallery_names_its_limit(count):
    with pytest.raises(ValueError, match=f"1 to {MAX_ITEMS}"):
        paint_gallery([GalleryItem(plain_picture("red"), "", "")] * count)
