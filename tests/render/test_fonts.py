import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.fonts import drawable, fit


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
