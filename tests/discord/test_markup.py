import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.messages import Span, Style, plain
from bot.platforms.discord.markup import MAX_CONTENT, pinged, render, shorten
from tests.support.discord_reading import read_markdown

PIECES = [*"\\*_~|[]()<>#-+.:@/ \n1aľ😀", "https://x.example", "@everyone", "<@1>", "1. ", "-# "]
hostile = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
styles = st.sampled_from([Style.PLAIN, Style.BOLD, Style.ITALIC, Style.CODE])


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


@given(st.lists(st.builds(Span, hostile, styles), max_size=5))
def test_any_text_is_shown_as_it_is(spans):
    seen = read_markdown(render(tuple(spans)))
    assert seen.text == plain(spans)
    assert seen.bold == [s.text.strip() for s in spans if s.style is Style.BOLD and s.text.strip()]
    assert seen.code == [s.text for s in spans if s.style is Style.CODE and s.text.strip()]


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("# big", r"\# big"),
        ("a\n  > quote", "a\n  \\> quote"),
        ("-# small", r"\-# small"),
        ("12. place", r"12\. place"),
        ("||hidden|| `x`", r"\|\|hidden\|\| \`x\`"),
        ("[a](https://x.example/_)", r"\[a](https\://x.example/\_)"),
        ("@everyone <@&1> <#2>", r"\@everyone \<@&1> \<#2>"),
        (":smile:", r"\:smile:"),
        ("Anna: 3.5 - 2 (H8 → žaba)!", "Anna: 3.5 - 2 (H8 → žaba)!"),
    ],
)
def test_only_markup_is_escaped(text, content):
    assert render((Span(text),)) == content


def test_markup_cannot_form_across_spans():
    assert render((Span("https:"), Span("//x @"), Span("here"))) == r"https\://x \@here"


def test_a_rack_and_a_phrase_are_one_span_each():
    text = (Span("Á B ? Ž", Style.CODE), Span(" "), Span("kot w butach", Style.BOLD))
    assert render(text) == "`Á B ? Ž` **kot w butach**"


@pytest.mark.parametrize("style", [Style.CODE, Style.BLOCK])
def test_backticks_do_not_end_code(style):
    assert read_markdown(render((Span("a```**b**", style),))).code == ["aˋˋˋ**b**"]


def test_a_block_keeps_its_first_line():
    assert render((Span("py\n a", Style.BLOCK),)) == "```\npy\n a\n```"


def test_a_countdown_is_a_relative_time():
    assert render((Span("60 s", Style.COUNTDOWN, "1800000000.2"),)) == "<t:1800000000:R>"


def test_only_people_on_discord_are_pinged():
    text = (Span("Anna", Style.PING, "discord:7"), Span(" *Bo*", Style.PING, "telegram:8"))
    assert render(text) == r"<@7> \*Bo\*"
    assert pinged(text + text) == [7]


@pytest.mark.parametrize("style", [Style.PLAIN, Style.BOLD, Style.CODE, Style.BLOCK])
@pytest.mark.parametrize("letter", ["a", "*", "\\", "😀"])
def test_long_text_is_cut_with_its_markup_closed(style, letter):
    content = render((Span("Name: "), Span(letter * 4000, style), Span("end")))
    assert MAX_CONTENT - 2 <= utf16_length(content) <= MAX_CONTENT
    assert set(read_markdown(content).text.removeprefix("Name: ")[:-1]) == {letter}
    assert content.endswith("…")


def test_text_that_just_fits_is_whole():
    assert render((Span("a" * MAX_CONTENT),)) == "a" * MAX_CONTENT


def test_a_mention_is_never_cut_in_two():
    text = (Span("a" * 1995), Span("Anna", Style.PING, "discord:123456789"))
    assert render(text) == "a" * 1995 + "…"


def test_a_label_is_cut_between_characters():
    assert shorten("😀" * 9, 6) == "😀😀…"
    assert shorten("abcdef", 6) == "abcdef"
