import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from bot.render.fonts import CAP_HEIGHT, drawable, fit, font
from bot.render.pen import Pen


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Ľubomír Żółć", "Ľubomír Żółć"),
        ("Иван", "Иван"),
        ("Ja\u0301n", "Ján"),
        ("🎲 Ema 👩\u200d👧", "Ema"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("李雷 مريم", ""),
        ("a\nb\t\u202ec\0", "a b c"),
        ("x" + "\u0336" * 50, "x"),
    ],
)
def test_only_what_the_font_has_is_drawn(text, shown):
    assert drawable(text) == shown


def test_text_shrinks_before_it_is_cut():
    text, face = fit("Małgorzata", 170, 40, 30)
    assert text == "Małgorzata"
    assert face.size < 40
    assert fit("Małgorzata" * 100, 170, 40, 30)[0].endswith("…")


@given(st.text(), st.integers(40, 400))
def test_any_text_fits(text, width):
    shown, face = fit(text, width, 40, 30)
    assert face.getlength(shown) <= width


@pytest.mark.parametrize("align", "lmr")
@pytest.mark.parametrize("text", ["AVATAR To", "Ľubomír, Żółć 12", "Иван"])
def test_cached_glyphs_look_like_the_line_that_pillow_draws(text, align):
    ink, paper, size = (250, 200, 10), (0, 0, 40), (800, 80)
    pen = Pen(size, paper)
    pen.text((400, 40), text, 38, ink, align=align)
    expected = Image.new("RGB", size, paper)
    baseline = 400, round(40 + 38 * CAP_HEIGHT / 2)
    ImageDraw.Draw(expected).text(baseline, text, ink, font(38), anchor=f"{align}s")
    assert pen.image.tobytes() == expected.tobytes()
