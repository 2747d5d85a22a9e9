"""Used phrases do not return until the deck is used up."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from games.core import Skip
from games.kalambury import events
from games.kalambury.actions import SwapCard
from games.kalambury.deck import Category, Deck, Phrase
from games.kalambury.track import Effect, Square
from tests.kalambury.tabletop import PLAIN, Table, deck

SWAP = Square(Effect.SWAP, Category.PERSON)
SQUARES = [PLAIN, SWAP, Square(Effect.FREE_CHOICE), Square(Effect.PINK_OR_YELLOW)]


def cards_seen(table, count):
    """Skips turns, and swaps where it may."""
    cards = []
    for _ in range(count):
        cards.append([phrase.text for phrase in table.state.turn.card])
        table.act(SwapCard(table.drawer) if table.state.turn.may_swap else Skip())
    return cards


@given(
    st.lists(st.sampled_from([*Category, None]), min_size=1, max_size=25),
    st.sampled_from(SQUARES),
    st.integers(0, 3),
)
def test_no_phrase_repeats_though_it_was_only_seen(categories, square, favoured):
    phrases = tuple(Phrase(str(n), category) for n, category in enumerate(categories))
    cards = cards_seen(Table(square=square, cards=Deck("pl", phrases, favoured)), len(phrases))
    seen = [text for card in cards for text in card]
    assert len(set(seen[: len(phrases)])) == len(phrases)


@pytest.mark.parametrize("square", SQUARES)
@pytest.mark.parametrize("size", range(1, 6))
def test_a_tiny_deck_deals_on_and_no_card_has_a_phrase_twice(size, square):
    for card in cards_seen(Table(square=square, cards=deck(size)), 15):
        assert len(set(card)) == len(card) == min(size, len(square.categories))


def test_the_squares_category_is_dealt_while_it_lasts():
    table = Table(cards=deck(12))
    assert {text for (text,) in cards_seen(table, 3)} == {"phrase 1", "phrase 5", "phrase 9"}


def test_phrases_of_earlier_games_wait_for_the_reshuffle():
    table = Table(cards=deck(8), seen=range(6))
    assert sorted(cards_seen(table, 2)) == [["phrase 6"], ["phrase 7"]]
    assert table.saw(events.Reshuffled)
    assert sorted(cards_seen(table, 6)) == [[f"phrase {n}"] for n in range(6)]


def test_a_few_favoured_phrases_do_not_drown_among_many():
    cards = cards_seen(Table(cards=replace(deck(2000), favoured=80)), 20)
    assert 5 <= sum(int(text.split()[1]) < 80 for (text,) in cards) <= 15
